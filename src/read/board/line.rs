//! What one line is, taken by itself.

use super::alphabet::{is_cell, is_punctuation, is_quote, is_separator};
use super::text::{self, Glyph, Span};
use super::typo::Typo;

#[derive(Debug)]
pub enum Line {
    /// Nothing, empty fields, or a code fence.
    Blank,
    /// The rule under the head of a Markdown table, which does not part rows.
    Rule,
    Numbers(Vec<Number>),
    Row {
        cells: Vec<Glyph>,
        /// If tabs separate the cells: the tabs before the first and after the last.
        outer_tabs: Option<[usize; 2]>,
    },
    /// A title, or a row with a mistake.
    Other(Typo),
}

#[derive(Clone, Debug)]
pub struct Number {
    /// Saturated.
    pub value: usize,
    pub span: Span,
}

impl Number {
    pub fn parse(digits: &[Glyph]) -> Option<Self> {
        let add = |value: usize, glyph: &Glyph| {
            Some(value.saturating_mul(10).saturating_add(glyph.char.to_digit(10)? as usize))
        };
        let value = digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())?;
        Some(Self { value, span: text::span_of(digits) })
    }
}

pub fn classify(line: &[Glyph]) -> Line {
    let content = &line[line.iter().take_while(|glyph| is_margin(glyph.char)).count()..];
    let content = trim(content, |c| c.is_ascii_whitespace());
    if content.iter().all(|glyph| is_punctuation(glyph.char)) || is_fence(content) {
        return Line::Blank;
    }
    if content[0].char == '|'
        && content.iter().all(|glyph| matches!(glyph.char, '|' | '-' | ':' | ' '))
    {
        return Line::Rule;
    }
    // Nobody pads a count with zeros, but `0001` could be a row.
    if let Some(numbers) = numbers(content).filter(|_| content[0].char != '0' || content.len() < 3)
    {
        return Line::Numbers(numbers);
    }
    let outer_tabs = [leading_tabs(line.iter()), leading_tabs(line.iter().rev())];
    match cells(bare_row(content)) {
        // One cell and tabs after it: a spreadsheet row whose other cells were left empty.
        Ok(cells) if cells.len() == 1 && outer_tabs[1] > 0 => {
            Line::Other(Typo::EmptyField(cells[0].span.clone()))
        }
        Ok(cells) => {
            let tabbed = cells.len() == 1 || content.iter().any(|glyph| glyph.char == '\t');
            Line::Row { cells, outer_tabs: tabbed.then_some(outer_tabs) }
        }
        Err(typo) => Line::Other(typo),
    }
}

/// Whether `c` can indent or quote a line.
pub fn is_margin(c: char) -> bool {
    c.is_ascii_whitespace() || c == '>'
}

fn leading_tabs<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> usize {
    let margin = glyphs.take_while(|glyph| glyph.char.is_ascii_whitespace());
    margin.filter(|glyph| glyph.char == '\t').count()
}

pub fn is_fence(content: &[Glyph]) -> bool {
    let marks = content.iter().take_while(|glyph| matches!(glyph.char, '`' | '~')).count();
    // A longer run of tildes may be a row, with `~` for water.
    (marks == 3 || marks > 3 && content[0].char == '`')
        && content[marks..]
            .iter()
            .all(|glyph| glyph.char.is_alphanumeric() || " +-".contains(glyph.char))
}

/// A count or a size: `2`, `"2",,,`, `5 7` or `5x7`.
fn numbers(content: &[Glyph]) -> Option<Vec<Number>> {
    let fields =
        content.split(|glyph| is_punctuation(glyph.char)).filter(|field| !field.is_empty());
    fields
        .flat_map(|field| field.split(|glyph| matches!(glyph.char, 'x' | '×')))
        .map(Number::parse)
        .collect()
}

fn trim(glyphs: &[Glyph], unwanted: impl Fn(char) -> bool) -> &[Glyph] {
    let rest = &glyphs[glyphs.iter().take_while(|glyph| unwanted(glyph.char)).count()..];
    &rest[..rest.len() - rest.iter().rev().take_while(|glyph| unwanted(glyph.char)).count()]
}

/// Strips what encloses a whole row: quotes, the brackets of a list, the bars of a table.
fn bare_row(row: &[Glyph]) -> &[Glyph] {
    let row = trim(row, |c| c == ' ');
    let item = match row {
        [item @ .., comma] if comma.char == ',' => item,
        _ => row,
    };
    let [first, inner @ .., last] = item else { return row };
    let encloses = match (first.char, last.char) {
        ('[', ']') => true,
        ('|', '|') => return trim(inner, |c| c == ' '),
        (open, close) => {
            open == close && is_quote(open) && inner.iter().all(|glyph| glyph.char != open)
        }
    };
    if encloses && !inner.is_empty() { bare_item(inner) } else { row }
}

/// Within brackets there may be quotes, as in `["K..."]`, but nothing deeper.
fn bare_item(inner: &[Glyph]) -> &[Glyph] {
    let inner = trim(inner, |c| c == ' ');
    let bare = unquote(inner);
    if bare.iter().any(|glyph| is_quote(glyph.char)) { inner } else { bare }
}

fn unquote(field: &[Glyph]) -> &[Glyph] {
    match field {
        [first, inner @ .., last] if first.char == last.char && is_quote(first.char) => {
            trim(inner, |c| c == ' ')
        }
        _ => field,
    }
}

/// Among cells that spaces separate, a gap with room for one more.
fn missing_column(row: &[Glyph]) -> Option<Span> {
    let gaps = || row.split(|glyph| glyph.char != ' ').filter(|gap| !gap.is_empty());
    let usual = gaps().map(<[_]>::len).min()?;
    gaps().find(|gap| gap.len() > 2 * usual).map(text::span_of)
}

fn cells(row: &[Glyph]) -> Result<Vec<Glyph>, Typo> {
    let check = |glyph: &Glyph| {
        if is_cell(glyph.char) { Ok(glyph.clone()) } else { Err(Typo::Stray(glyph.clone())) }
    };
    let separated = row.iter().any(|glyph| is_separator(glyph.char));
    if !separated && row.iter().all(|glyph| glyph.char != ' ') && !row.is_empty() {
        return row.iter().map(check).collect();
    }
    if let Some(gap) = missing_column(row).filter(|_| !separated) {
        return Err(Typo::EmptyField(gap));
    }
    let parts =
        |glyph: &Glyph| if separated { is_separator(glyph.char) } else { glyph.char == ' ' };
    let mut cells = Vec::new();
    let mut start = 0;
    for field in row.split(parts) {
        // The separator after the field, or before it at the end of the row.
        let beside = row.get(start + field.len()).or(row.last());
        start += field.len() + 1;
        match unquote(trim(field, |c| c == ' ')) {
            [] if field.is_empty() && !separated && !row.is_empty() => {}
            [] => return Err(Typo::EmptyField(beside.map_or(0..0, |glyph| glyph.span.clone()))),
            [cell] => cells.push(check(cell)?),
            several => {
                several
                    .iter()
                    .filter(|glyph| glyph.char != ' ')
                    .try_for_each(|glyph| check(glyph).map(drop))?;
                return Err(Typo::LongField(several.to_vec()));
            }
        }
    }
    Ok(cells)
}
