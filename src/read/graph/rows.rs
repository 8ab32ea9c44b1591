//! The lines of a list, parted into fields as a person or a spreadsheet meant them.

use std::borrow::Cow;

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::read::text::{self, Span, is_gap};

/// What may part names besides spaces. One that comes earlier is less often part of a name.
const MARKS: [char; 3] = ['\t', ';', ','];
/// How many lines tell what parts the names of a file.
const SAMPLE: usize = 100;

/// The fields of a line, empty ones included.
pub struct Row<'a> {
    pub span: Span,
    pub fields: Vec<Cow<'a, str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parting {
    Spaces,
    Mark(char),
}

impl Parting {
    /// What parts the names on the most of `lines`.
    fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let outlines: Vec<_> = lines.map(outline).collect();
        let votes = |parting: &Self| outlines.iter().filter(|line| parting.parts(line)).count();
        // Of those that tie, the last wins.
        let marks = MARKS.into_iter().rev().map(Self::Mark).filter(|mark| votes(mark) > 0);
        std::iter::once(Self::Spaces).chain(marks).max_by_key(votes).unwrap_or(Self::Spaces)
    }

    fn parts(self, outline: &str) -> bool {
        match self {
            Self::Mark(mark) => {
                let names = outline.split(mark).filter(|name| !trimmed(name).is_empty());
                names.count() > 1 && !is_spaced_despite_marks(outline)
            }
            Self::Spaces => {
                outline.contains(' ') && !MARKS.iter().any(|&mark| Self::Mark(mark).parts(outline))
            }
        }
    }

    fn is_separator(self, c: char) -> bool {
        match self {
            Self::Spaces => c.is_whitespace(),
            Self::Mark(mark) => c == mark,
        }
    }
}

/// A line without what says nothing of its parting: the inside of quotes and of a tuple, a
/// comment, and the attributes that NetworkX writes in braces.
fn outline(line: &str) -> String {
    let mut outline = String::new();
    let mut closer = None;
    for c in line.trim().chars() {
        match (closer, c) {
            (Some(awaited), _) => closer = (c != awaited).then_some(awaited),
            (None, '{' | '#') if outline.ends_with(' ') && outline.trim().contains(' ') => break,
            (None, _) => {
                outline.push(c);
                closer =
                    [('"', '"'), ('(', ')')].iter().find(|pair| pair.0 == c).map(|pair| pair.1);
            }
        }
    }
    outline
}

/// For `1 2<tab>0.5`, `0,1 0,2` and `a b 0,5`.
fn is_spaced_despite_marks(outline: &str) -> bool {
    let is_number = |word: &str| {
        let is_digit = |c: char| c.is_ascii_digit();
        word.starts_with(is_digit)
            && word.ends_with(is_digit)
            && word.chars().all(|c| is_digit(c) || ".,\t".contains(c))
    };
    let words: Vec<_> = outline.split(' ').filter(|word| !word.is_empty()).collect();
    match words[..] {
        [first, second] => is_number(first) && is_number(second),
        [first, second, weight] => {
            !first.contains(MARKS) && !second.contains(MARKS) && is_number(weight)
        }
        _ => false,
    }
}

/// Also drops the mark that may end a line, as in `a b;`.
fn trimmed(name: &str) -> &str {
    name.trim_start_matches(is_gap).trim_end_matches(|c| is_gap(c) || MARKS.contains(&c))
}

fn is_comment(text: &str) -> bool {
    // The id of a state may start with one of these.
    const ESCAPES: [&str; 6] = ["%25", "%2B", "%2D", "%3D", "%40", "%5F"];
    text.starts_with(['#', '%']) && !ESCAPES.iter().any(|escape| text.starts_with(escape))
}

fn has_content(line: &str) -> bool {
    let line = trimmed(line);
    let is_markdown_fence = line.starts_with("```");
    !line.is_empty() && !is_comment(line) && !is_markdown_fence
}

/// The lines that are neither blank nor comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = Span> {
    text::lines(text).filter(|line| has_content(&text[line.clone()]))
}

/// The words of a line, each with its place.
pub fn words(text: &str, line: Span) -> impl Iterator<Item = (&str, Span)> {
    let words = text[line].split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| (word, super::span_in(text, word)))
}

/// The rows of a list. A quoted field may run over several lines.
pub struct Rows<'a> {
    text: &'a str,
    next_line: usize,
    usual: Parting,
    /// Then a line without the usual mark is one name, whatever spaces it has.
    has_spaced_names: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let sample = || {
            let lines = content_lines(text).take(SAMPLE).map(|line| &text[line]);
            lines.take_while_inclusive(|line| !ends_in_quotes(line))
        };
        let (first_line, second_start) = text::line_at(text, 0);
        // Excel's way to name the separator.
        let named = text[first_line].trim_matches('"').strip_prefix("sep=");
        let (usual, next_line) = match named.and_then(|mark| mark.parse().ok()) {
            Some(mark) => (Parting::Mark(mark), second_start),
            None => (Parting::of(sample()), 0),
        };
        let has_spaced_name = |line: &str| match usual {
            Parting::Spaces => false,
            Parting::Mark(mark) => {
                line.contains(mark)
                    && line.split(mark).take(2).any(|name| name.trim().contains(' '))
            }
        };
        Self { text, next_line, usual, has_spaced_names: sample().any(has_spaced_name) }
    }

    /// Whether the file is parted by tabs, commas or semicolons.
    pub fn is_table(&self) -> bool {
        self.usual != Parting::Spaces
    }

    fn parting_of(&self, line: &str) -> Parting {
        let is_usual = match self.usual {
            Parting::Spaces => line.trim().contains(' ') && !line.trim().contains('\t'),
            Parting::Mark(mark) => self.has_spaced_names || line.contains(mark),
        };
        if is_usual || ends_in_quotes(line) {
            self.usual
        } else {
            Parting::of(std::iter::once(line))
        }
    }

    fn row(&mut self, span: Span) -> Result<Row<'a>> {
        let parting = self.parting_of(&self.text[span.clone()]);
        let is_padding = |c| is_gap(c) && Parting::Mark(c) != parting;
        let mut fields = Vec::new();
        let mut rest = &self.text[span.clone()];
        loop {
            rest = rest.trim_start_matches(is_padding);
            if rest.is_empty() || parting == Parting::Spaces && is_comment(rest) {
                return Ok(Row { span, fields });
            }
            let (field, after) = if rest.starts_with('"') {
                self.quoted(rest, parting)?
            } else {
                let (name, after) = unquoted(rest, parting, fields.len());
                let name = match parting {
                    Parting::Spaces => trimmed(name),
                    Parting::Mark(_) => name.trim_matches(is_gap),
                };
                (Cow::Borrowed(name), after)
            };
            fields.push(field);
            rest = after.strip_prefix(|c| parting.is_separator(c)).unwrap_or(after);
        }
    }

    /// The quoted field at the start of `rest`, and what follows it on the line where it ends.
    fn quoted(&mut self, rest: &'a str, parting: Parting) -> Result<(Cow<'a, str>, &'a str)> {
        let text = self.text;
        let Span { start: opening, end: mut line_end } = super::span_in(text, rest);
        let fault = |message: &str| {
            Error::input(message)
                .with_help("put the whole name in quotes, and write a quote inside it twice")
                .at(text::locate_character(text, opening))
        };
        let closing =
            closing_quote(text, opening).ok_or_else(|| fault("this quote is never closed"))?;
        if closing > line_end {
            let (last_line, next_line) = text::line_at(text, closing);
            line_end = last_line.end;
            self.next_line = next_line;
        }
        let after = &text[closing + 1..line_end];
        let after = after
            .trim_start_matches(|c| (is_gap(c) || MARKS.contains(&c)) && !parting.is_separator(c));
        let after = if is_comment(after) { "" } else { after };
        if !after.is_empty() && !after.starts_with(|c| parting.is_separator(c)) {
            return Err(fault("a name goes on after the quote that this one opens"));
        }
        Ok((text[opening + 1..closing].replace("\"\"", "\"").into(), after))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.next_line < self.text.len() {
            let (line, next_line) = text::line_at(self.text, self.next_line);
            self.next_line = next_line;
            if has_content(&self.text[line.clone()]) {
                return Some(self.row(line));
            }
        }
        None
    }
}

/// Whether a field goes on in the next line, which is then no row of its own.
fn ends_in_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn closing_quote(text: &str, opening: usize) -> Option<usize> {
    let mut from = opening + 1;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

/// The field at the start of `rest`, and what follows it.
fn unquoted(rest: &str, parting: Parting, column: usize) -> (&str, &str) {
    // NetworkX writes the vertices of a grid as `(0, 1)`.
    let is_tuple = parting == Parting::Spaces && column < 2 && rest.starts_with('(');
    let tuple_end = if is_tuple { rest.find(')').unwrap_or(0) } else { 0 };
    let length = rest[tuple_end..].find(|c| parting.is_separator(c));
    let (field, after) = rest.split_at(length.map_or(rest.len(), |length| tuple_end + length));
    let has_attributes = parting == Parting::Spaces && column >= 2 && field.starts_with('{');
    let comment = field
        .match_indices(['#', '%'])
        .map(|(at, _)| at)
        .find(|&at| column > 0 && field[..at].ends_with(' ') && field[at + 1..].starts_with(' '));
    match comment {
        Some(start) => (&field[..start], ""),
        None if has_attributes => (field, ""),
        None => (field, after),
    }
}
