//! Takes off what people draw around a board: frames, rank numbers and file letters.
//!
//! The decoration is overwritten with an invisible byte in a copy of the text. Every offset stays
//! as it was, so the rows are read from the copy and errors are shown in the original.

mod figure;
mod frame;
mod labels;
mod strip;

use super::line::{self, Line};
use super::positions::Pieces;
use super::sheet;
use super::text::{self, Glyph, INVISIBLE, Span};
use crate::error::{Error, Result};
use crate::prose;
use strip::Strip;

/// A text without its decoration.
#[derive(Debug, Default)]
pub struct Bare {
    /// As long as the original.
    pub text: String,
    pub notes: Vec<String>,
    /// Whether lines that are now hidden showed that each blank line ends a board.
    pub is_single_spaced: bool,
}

/// Whether a text that reads as it stands may still hold file letters, which pass for pieces.
pub fn may_hide_letters(text: &str) -> bool {
    let has_a = |text: &str| text.contains('a') || text.contains('ａ');
    let is_letters = |line| Strip::new(text, line).is_ok_and(|strip| strip.spells_files());
    has_a(text) && text::lines(text).filter(|line| has_a(&text[line.clone()])).any(is_letters)
}

/// For a text that does not read as it stands: takes off all its decoration.
pub fn undecorate(text: &str, pieces: Pieces) -> Result<Bare> {
    /// The tallest board with a rule under every row, and room to spare for labels and a title.
    const TALLEST_DIAGRAM: usize = 10_000;
    Eraser::new(text, pieces).each_block(TALLEST_DIAGRAM, figure::erase)
}

/// For a text that reads as it stands: takes off only file letters that were read as pieces.
pub fn unletter(text: &str, pieces: Pieces) -> Result<Bare> {
    Eraser::new(text, pieces).each_block(usize::MAX, |eraser, block| {
        let is_row = |strip: &&Strip| matches!(line::classify(&strip.glyphs), Line::Row { .. });
        let rows = Vec::from_iter(block.iter().filter(is_row));
        let is_lettered = |row: &Strip| row.spells_files() && row.is_lower_case();
        let Some(edge) =
            [rows.first(), rows.last()].into_iter().flatten().find(|row| is_lettered(row))
        else {
            return Ok(());
        };
        if rows.len() == 1 {
            eraser.doubt(Doubt::LettersAsPieces, edge.content());
        } else if eraser.takes_for_letters(edge) {
            // With a count and no blank lines, the rows may be those of several boards.
            let letters = rows.iter().filter(|row| is_lettered(row));
            letters.for_each(|row| eraser.hide_line(block, row));
        }
        Ok(())
    })
}

/// A doubt that the user should hear of, once in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    NumberedFromTop,
    NumberedFromZero,
    LettersAsPieces,
    PiecesAsLetters,
    Columns(usize),
}

struct Eraser<'a> {
    text: &'a str,
    pieces: Pieces,
    bare: Vec<u8>,
    doubts: Vec<(Doubt, Span)>,
    has_hidden_lines: bool,
}

impl<'a> Eraser<'a> {
    fn new(text: &'a str, pieces: Pieces) -> Self {
        Self { text, pieces, bare: text.into(), doubts: Vec::new(), has_hidden_lines: false }
    }

    /// Lets `erase` work on each block of lines that blank lines set apart, if it has at most
    /// `most_lines`.
    fn each_block(
        mut self,
        most_lines: usize,
        erase: impl Fn(&mut Self, &[Strip]) -> Result<()>,
    ) -> Result<Bare> {
        let text = self.text;
        let spacing = filled_lines(text).skip(1).map(|(gap, _)| gap).min().unwrap_or(0);
        let mut lines = filled_lines(text).peekable();
        while let Some((_, first)) = lines.next() {
            let rest = std::iter::from_fn(|| lines.next_if(|&(gap, _)| gap == spacing));
            let block = Vec::from_iter([first.clone()].into_iter().chain(rest.map(|line| line.1)));
            if block.len() > most_lines || block.iter().all(|line| is_plain(&text[line.clone()])) {
                continue;
            }
            let block = block.into_iter().map(|line| Strip::new(text, line));
            let erased = block.collect::<Result<Vec<_>>>().and_then(|all| erase(&mut self, &all));
            if let Err(error) = erased {
                return Err(self.mistake_before(first.start).unwrap_or(error));
            }
        }
        Ok(Bare {
            notes: self.doubts.iter().map(|doubt| self.note(doubt)).collect(),
            is_single_spaced: spacing == 0 && self.has_hidden_lines,
            text: String::from_utf8_lossy(&self.bare).into_owned(),
        })
    }

    /// The first mistake of a file is the one to report, and it may be none of decoration.
    fn mistake_before(&self, offset: usize) -> Option<Error> {
        let line = text::locate(self.text, offset..offset).line();
        let error = sheet::scan(self.text, &String::from_utf8_lossy(&self.bare)).err()?;
        (error.location()?.line() < line).then_some(error)
    }

    fn hide(&mut self, span: Span) {
        self.bare[span].fill(INVISIBLE);
    }

    fn replace(&mut self, span: Span, symbol: u8) {
        self.hide(span.clone());
        self.bare[span.start] = symbol;
    }

    /// Hides a line of `block` with its line end, and with the blank lines of double spacing.
    fn hide_line(&mut self, block: &[Strip], strip: &Strip) {
        let index = block.partition_point(|other| other.span.start < strip.span.start);
        let is_shown = |other: &&Strip| self.bare.get(other.span.end) != Some(&INVISIBLE);
        let span = match (block[..index].iter().rfind(is_shown), block.get(index + 1)) {
            (Some(before), _) => before.next..strip.next,
            (None, Some(after)) => strip.span.start..after.span.start,
            (None, None) => strip.span.start..strip.next,
        };
        self.hide(span);
        self.has_hidden_lines = true;
    }

    /// What is left of a line.
    fn remains(&self, strip: &Strip) -> Line {
        let line = String::from_utf8_lossy(&self.bare[strip.span.clone()]);
        let mut glyphs = text::glyphs(&line, 0..line.len());
        for Glyph { span, .. } in &mut glyphs {
            *span = strip.span.start + span.start..strip.span.start + span.end;
        }
        line::classify(&glyphs)
    }

    /// Whether `abc`, which would do as a row of pieces, is file letters.
    fn takes_for_letters(&mut self, strip: &Strip) -> bool {
        /// `ab` is as likely two pieces.
        const FEWEST_LETTERS: usize = 3;
        if !strip.is_lower_case() {
            return false;
        }
        let is_letters = self.pieces == Pieces::Optional && strip.names().len() >= FEWEST_LETTERS;
        if !is_letters {
            self.doubt(Doubt::LettersAsPieces, strip.content());
        }
        is_letters
    }

    fn doubt(&mut self, doubt: Doubt, span: Span) {
        let kind = std::mem::discriminant;
        if self.doubts.iter().all(|(earlier, _)| kind(earlier) != kind(&doubt)) {
            self.doubts.push((doubt, span));
        }
    }

    fn note(&self, (doubt, span): &(Doubt, Span)) -> String {
        let line = text::locate(self.text, span.clone()).line();
        let quoted = prose::quoted(&self.text[span.clone()]);
        match doubt {
            Doubt::NumberedFromTop => {
                "the rows are numbered from the top, but `a1` is still bottom left".to_owned()
            }
            Doubt::NumberedFromZero => {
                "the rows are numbered from 0, but `a1` is still bottom left".to_owned()
            }
            Doubt::LettersAsPieces => format!(
                "took {quoted} on line {line} as a row of pieces; if it is file letters, remove it"
            ),
            Doubt::PiecesAsLetters => {
                format!("took {quoted} on line {line} as file letters, and not as pieces")
            }
            Doubt::Columns(columns) => format!(
                "took the frame around line {line} to hold {}, with blanks for open squares",
                prose::count(*columns, "column")
            ),
        }
    }

    fn blame(&self, error: Error, span: Span) -> Error {
        error.at(text::locate(self.text, span))
    }
}

/// The lines that are not blank, each with the number of blank lines before it.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, Span)> {
    let mut gap = 0;
    text::lines(text).filter_map(move |line| {
        let is_blank = line.is_empty()
            || !is_plain(&text[line.clone()]) && strip::is_blank(text, line.clone());
        gap += usize::from(is_blank);
        (!is_blank).then(|| (std::mem::take(&mut gap), line))
    })
}

/// Whether a line is as a judge writes it, with nothing that could be decoration.
fn is_plain(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'.' | b'#' | b'X' | b'K' | b'P'))
}
