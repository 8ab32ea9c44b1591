//! Errors and notes, on stderr.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::advice::Given;
use crate::error::{Error, ErrorKind};
use crate::explain::BOLD;

const BAD_INPUT: u8 = 2;
const OVER_A_LIMIT: u8 = 3;

pub fn note(text: &str) {
    emit(&format!("{BOLD}note:{BOLD:#} {text}"));
}

/// Reports `error`, and gives the exit status for it.
pub fn fail(error: &Error, given: Given) -> ExitCode {
    let message = match error.io_error() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(cause) => format!("{}: {cause}", error.message()),
        None => error.message().to_owned(),
    };
    let mut report = Group::with_title(Level::ERROR.primary_title(&message));
    if let Some(location) = error.location() {
        let snippet =
            Snippet::source(location.text()).line_start(location.line()).path(error.file());
        report = report.element(snippet.annotation(AnnotationKind::Primary.span(location.span())));
    } else if let Some(file) = error.file() {
        report = report.element(annotate_snippets::Origin::path(file));
    }
    let advice = error.advice(|remedy| given.advice(remedy));
    let help = advice.iter().flat_map(|advice| advice.lines());
    let help = help.map(|help| Group::with_title(Level::HELP.primary_title(help)));
    for group in std::iter::once(report).chain(help) {
        emit(&Renderer::styled().render(&[group]));
    }
    ExitCode::from(if error.kind() == ErrorKind::Limit { OVER_A_LIMIT } else { BAD_INPUT })
}

fn emit(text: &str) {
    // If stderr is closed, there is nowhere left to complain.
    _ = writeln!(anstream::stderr(), "{text}");
}
