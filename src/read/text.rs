//! Lines and characters, as plain as they can be made, with their places in the text.

use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use crate::board::MAX_SIDE;
use crate::error::{Error, Location, Resource, Result};

/// Bytes of the whole text.
pub type Span = Range<usize>;

/// Room for the widest board with every cell quoted, separated and full width.
const LONGEST_LINE: usize = 1 << 17;

/// The end-of-file mark of DOS, which is dropped like any invisible character.
pub const INVISIBLE: u8 = 0x1a;

/// A character after clean-up, and the one that it came from.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub char: char,
    pub span: Span,
}

/// Spaces, and what editors leave behind unseen: byte order marks and the end-of-file mark of DOS.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The line that starts at byte `start`, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (Span, usize) {
    let end = text[start..].find(is_line_end).map_or(text.len(), |length| start + length);
    let ending =
        ["\r\r\n", "\r\n"].into_iter().find(|ending| text[end..].starts_with(ending)).map(str::len);
    (
        start..end,
        end + ending.unwrap_or_else(|| text[end..].chars().next().map_or(0, char::len_utf8)),
    )
}

pub fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (line, next) = (start < text.len()).then(|| line_at(text, start))?;
        start = next;
        Some(line)
    })
}

/// Where a line starts, as the parsers of JSON and XML count lines: from 1, and by line feeds alone.
pub fn start_of_parsed_line(text: &str, number: usize) -> usize {
    text.split_inclusive('\n').take(number.saturating_sub(1)).map(str::len).sum()
}

/// The glyphs of a line, unless it is too long to be part of any board.
pub fn line_glyphs(text: &str, line: Span) -> Result<Vec<Glyph>> {
    if line.len() > LONGEST_LINE {
        let limit = Resource::Input.limit(line.len() as f64, LONGEST_LINE as f64);
        let message =
            format!("this line is too long for a board, whose limit is {MAX_SIDE} a side");
        return Err(Error::over(limit, message).at(locate(text, line.start..line.start)));
    }
    Ok(glyphs(text, line))
}

/// Drops invisible characters, and turns full-width ones, ellipses, curly quotes and unusual
/// spaces into their ASCII forms.
pub fn glyphs(text: &str, span: Span) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(span.len());
    for (offset, original) in text[span.clone()].char_indices() {
        let start = span.start + offset;
        plain(original, |char| {
            glyphs.push(Glyph { char, span: start..start + original.len_utf8() });
        });
    }
    glyphs
}

pub fn plain(c: char, mut emit: impl FnMut(char)) {
    match c {
        // The end-of-file mark of DOS, soft hyphens, joiners, direction marks and variation
        // selectors.
        '\x1a' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => {}
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' => {}
        _ if c.is_ascii() => emit(c),
        _ if c.is_whitespace() => emit(' '),
        // `3²` is not 32.
        _ if c.is_numeric() && !('０'..='９').contains(&c) => emit(c),
        '。' | '｡' => emit('.'),
        '⋯' => "...".chars().for_each(emit),
        '“' | '”' | '„' => emit('"'),
        '‘' | '’' => emit('\''),
        _ => {
            let mut form = String::new();
            decompose_compatible(c, |part| form.push(part));
            if form.is_ascii() { form.chars().for_each(emit) } else { emit(c) }
        }
    }
}

/// The span from the first of `glyphs` to the last.
pub fn span_of(glyphs: &[Glyph]) -> Span {
    glyphs.first().zip(glyphs.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

pub fn string_of(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.char).collect()
}

/// `span`, up to the end of its last character. One that was found in a copy without decoration may
/// stop short, where a single byte stands for a bar or a blank of several.
pub fn whole(text: &str, span: Span) -> Span {
    span.start..text.ceil_char_boundary(span.end)
}

/// The line on which `span` starts, for an error.
pub fn locate(text: &str, span: Span) -> Location {
    const CONTEXT: usize = 200;
    let span = whole(text, span);
    let (index, line) = lines(text)
        .enumerate()
        .take_while(|(_, line)| line.start <= span.start)
        .last()
        .unwrap_or((0, 0..0));
    let start = span.start.min(line.end);
    let end = text.floor_char_boundary(line.end.min(start + CONTEXT));
    let span = start - line.start..span.end.clamp(start, end) - line.start;
    Location::new(index + 1, &text[line.start..end], span)
}

/// [`locate`], for the one character that starts at `offset`, or for the end of the text.
pub fn locate_character(text: &str, offset: usize) -> Location {
    locate(text, offset..offset + 1)
}
