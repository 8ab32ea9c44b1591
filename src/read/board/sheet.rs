//! A file as a count or size, if it has one, and then rows with blank lines between them.

use super::alphabet;
use super::line::{self, Line, Number};
use super::matches;
use super::text::{self, Glyph, Span};
use super::typo::{Likeness, Typo};
use crate::error::{Error, Remedy, Result};
use crate::prose;

/// Rows of one width that follow each other directly.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub rows: u32,
    pub width: u32,
    /// The blank lines before the first row.
    pub gap: u32,
}

#[derive(Debug, Default)]
pub struct Sheet {
    /// The one or two numbers before the first row.
    pub header: Vec<Number>,
    pub runs: Vec<Run>,
    /// The cells of all rows as they are written, in capitals.
    pub symbols: Vec<u8>,
    pub notes: Vec<String>,
    /// Whether the blank line after each row was taken to end no board.
    pub is_double_spaced: bool,
}

struct Scanner<'a> {
    text: &'a str,
    sheet: Sheet,
    gap: u32,
    /// The titles so far, and the last if no number has followed it.
    titles: Vec<Span>,
    last_title: Option<(Likeness, Typo)>,
    outer_tabs: Option<[usize; 2]>,
}

/// Reads `bare`, which is `text` without its decoration, and shows mistakes in `text`.
pub fn scan(text: &str, bare: &str) -> Result<Sheet> {
    let sheet = Sheet { symbols: Vec::with_capacity(text.len()), ..Sheet::default() };
    let mut scanner =
        Scanner { text, sheet, gap: 0, titles: Vec::new(), last_title: None, outer_tabs: None };
    let mut start = 0;
    let mut stops = matches::indices(bare.as_bytes(), |byte| !alphabet::is_symbol(byte));
    while start < text.len() {
        // Nearly all lines of a large file are as a judge writes them, and need no clean-up.
        let stop = stops.find(|&stop| stop >= start).unwrap_or(text.len());
        if let [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] = &bare.as_bytes()[stop..] {
            scanner.add_row(&bare.as_bytes()[start..stop])?;
            start = text.len() - after.len();
        } else {
            let (line, next) = text::line_at(bare, start);
            let hidden = bare[line.clone()].bytes().take_while(|&byte| byte == text::INVISIBLE);
            scanner.add_line(&text::line_glyphs(bare, start + hidden.count()..line.end)?)?;
            start = next;
        }
    }
    scanner.finish()
}

impl Scanner<'_> {
    /// A row of no width is a blank line.
    #[inline(always)]
    fn add_row(&mut self, symbols: &[u8]) -> Result<()> {
        let width = symbols.len() as u32;
        self.sheet.symbols.extend_from_slice(symbols);
        match self.sheet.runs.last_mut() {
            _ if width == 0 => self.gap += 1,
            Some(run) if self.gap == 0 && run.width == width => run.rows += 1,
            _ => self.start_run(width)?,
        }
        Ok(())
    }

    fn start_run(&mut self, width: u32) -> Result<()> {
        if let Some((title, typo)) = self.last_title.take()
            && title.could_top(width as usize)
        {
            let error = typo.into_error(self.text);
            let fix = error.help().unwrap_or_default();
            let help = format!("{fix}\nif this line is a title, end it with a colon");
            return Err(error.with_help(help));
        }
        self.sheet.runs.push(Run { rows: 1, width, gap: std::mem::take(&mut self.gap) });
        Ok(())
    }

    fn add_line(&mut self, glyphs: &[Glyph]) -> Result<()> {
        match line::classify(glyphs) {
            Line::Blank => self.add_row(&[]),
            Line::Rule => Ok(()),
            Line::Numbers(numbers) => self.add_numbers(numbers, text::span_of(glyphs)),
            Line::Row { cells, outer_tabs } => {
                // Outer tabs are a margin if all rows have the same, and else empty fields.
                if outer_tabs.is_some_and(|tabs| *self.outer_tabs.get_or_insert(tabs) != tabs) {
                    return Err(Typo::EmptyField(text::span_of(glyphs)).into_error(self.text));
                }
                self.add_row(text::string_of(&cells).to_uppercase().as_bytes())
            }
            Line::Other(typo) => self.add_text(glyphs, typo),
        }
    }

    fn add_numbers(&mut self, numbers: Vec<Number>, span: Span) -> Result<()> {
        let error = if !self.sheet.runs.is_empty() {
            Error::input("a number among the boards")
                .with_help("a file has one count, on its first line; write `.` for an open square")
        } else if !self.sheet.header.is_empty() || numbers.len() > 2 {
            Error::input("expected a board, and found more numbers")
                .with_remedies([Remedy::ReadEdgeChase])
        } else {
            self.sheet.header = numbers;
            self.last_title = None;
            return Ok(());
        };
        Err(error.at(text::locate(self.text, span)))
    }

    fn add_text(&mut self, glyphs: &[Glyph], typo: Typo) -> Result<()> {
        let likeness = Likeness::of(glyphs);
        let span = text::whole(self.text, text::span_of(glyphs));
        match self.sheet.runs.last() {
            _ if likeness.is_mostly_cells() => Err(typo.into_error(self.text)),
            Some(run) if likeness.could_top(run.width as usize) => Err(typo.into_error(self.text)),
            Some(_) => Err(Error::input(format!(
                "{} is not a row of cells",
                prose::quoted(self.text[span.clone()].trim())
            ))
            .with_help("only a title before the first board is skipped: remove all other text")
            .at(text::locate(self.text, span))),
            None => {
                self.titles.push(span);
                self.last_title = Some((likeness, typo));
                Ok(())
            }
        }
    }

    fn finish(mut self) -> Result<Sheet> {
        if self.sheet.runs.is_empty() {
            let error = Error::input("the input holds no board");
            return Err(match self.last_title {
                Some((_, typo)) => {
                    let typo = typo.into_error(self.text);
                    typo.reworded(|cause| format!("{}: {cause}", error.message()))
                }
                None => error.with_remedies([Remedy::EmptyBoard]),
            });
        }
        self.sheet.notes.extend(title_note(self.text, &self.titles));
        Ok(self.sheet)
    }
}

pub fn title_note(text: &str, titles: &[Span]) -> Option<String> {
    let first = titles.first()?.clone();
    let line = text::locate(text, first.clone()).line();
    let title = prose::quoted(text[first].trim());
    Some(match titles.len() {
        1 => format!("skipped the title {title} on line {line}"),
        lines => format!("skipped {lines} lines of title, from {title} on line {line}"),
    })
}

/// The cells of the file's `row`th row, found again for an error to point at.
pub fn row_cells(text: &str, row: usize) -> Vec<Glyph> {
    let mut rows =
        text::lines(text).filter_map(|line| match line::classify(&text::glyphs(text, line)) {
            Line::Row { cells, .. } => Some(cells),
            _ => None,
        });
    rows.nth(row).unwrap_or_default()
}

pub fn row_span(text: &str, row: usize) -> Span {
    text::span_of(&row_cells(text, row))
}
