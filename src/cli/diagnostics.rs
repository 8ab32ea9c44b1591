//! Errors and notes, on stderr.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::{Error, ErrorKind};
use crate::explain::BOLD;

pub fn note(text: &str) {
    emit(&format!("{BOLD}note:{BOLD:#} {text}"));
}

/// Reports `error`, and gives the exit status for it.
pub fn fail(error: &Error) -> ExitCode {
    let message = match error.io_error() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(cause) => format!("{}: {cause}", error.message()),
        None => error.message().to_owned(),
    };
    let mut report = Group::with_title(Level::ERROR.primary_title(&message));
    if let Some(place) = error.place() {
        let snippet = Snippet::source(&place.text).line_start(place.line).path(error.file());
        report =
            report.element(snippet.annotation(AnnotationKind::Primary.span(place.span.clone())));
    } else if let Some(file) = error.file() {
        report = report.element(annotate_snippets::Origin::path(file));
    }
    let help = error.help().into_iter().flat_map(str::lines);
    let help = help.map(|help| Group::with_title(Level::HELP.primary_title(help)));
    for group in std::iter::once(report).chain(help) {
        emit(&Renderer::styled().render(&[group]));
    }
    ExitCode::from(if error.kind() == ErrorKind::Limit { 3 } else { 2 })
}

fn emit(text: &str) {
    // If stderr is closed, there is nowhere left to complain.
    _ = writeln!(anstream::stderr(), "{text}");
}
