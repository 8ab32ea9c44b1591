//! The one error type.

use std::ops::Range;
use std::{fmt, io};

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A board, a piece or a combination of rules makes no sense.
    Input,
    /// The work is past a limit on size, memory or edges.
    Limit,
    /// Reading or writing failed.
    Io,
}

/// What went wrong, where, and what to do about it.
///
/// ```
/// use jointgraph::{ErrorKind, Piece};
///
/// let error = "knigt".parse::<Piece>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert_eq!(error.help(), Some("did you mean `knight`?"));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    file: Option<String>,
    place: Option<Place>,
    source: Option<io::Error>,
}

/// A stretch of one line of the user's text.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    /// Bytes of `text`.
    pub span: Range<usize>,
}

impl Error {
    fn new(kind: ErrorKind, message: String, source: Option<io::Error>) -> Self {
        Self(Box::new(Details { kind, message, help: None, file: None, place: None, source }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message.into(), None)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message.into(), None)
    }

    pub(crate) fn io(message: impl Into<String>, source: io::Error) -> Self {
        Self::new(ErrorKind::Io, message.into(), Some(source))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        self.0.message = reword(&self.0.message);
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(name.to_owned());
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The likely fix, where one is known.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(crate) fn io_error(&self) -> Option<&io::Error> {
        self.0.source.as_ref()
    }
}

/// For a result that the caller can do without: `None` if it is past a limit.
pub(crate) fn affordable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, text, span }) = self.place() {
            let column = text[..span.start].chars().count() + 1;
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io_error().map(|error| error as _)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::io("cannot write the output", error)
    }
}
