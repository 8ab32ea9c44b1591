//! graph6, a graph a line: <https://users.cecs.anu.edu.au/~bdm/data/formats.txt>.
//!
//! Each character is a digit of six bits. A line holds the number of vertices, and then the upper
//! triangle of the adjacency matrix, column by column.

use std::ops::RangeInclusive;

use super::numbered::Numbering;
use crate::error::{Error, Location, Result};
use crate::graph::{Graph, GraphBuilder, Site};
use crate::prose;
use crate::read::Reading;
use crate::read::text::{self, Span};
#[cfg(feature = "cli")]
use crate::{budget::Budget, graph::MoveTable, graph::Outline, read::GraphFormat};

const HEADER: &str = ">>graph6<<";
const ZERO: u8 = b'?';
const DIGITS: RangeInclusive<char> = '?'..='~';
const BITS_A_DIGIT: u32 = 6;

/// A format of the same family, which is not read.
struct Relative {
    name: &'static str,
    /// What its lines start with.
    mark: char,
    header: &'static str,
    help: &'static str,
}

const RELATIVES: [Relative; 2] = [
    Relative {
        name: "sparse6",
        mark: ':',
        header: ">>sparse6<<",
        help: "convert it to graph6 with nauty's `copyg -g`",
    },
    Relative {
        name: "digraph6",
        mark: '&',
        header: ">>digraph6<<",
        help: "list its edges with nauty's `showg -e`, and put each on a line of its own",
    },
];

/// Every graph of `text`. If `directed`, edges lead from the lower vertex to the higher.
pub fn read(text: &str, directed: bool) -> Result<Reading<Graph>> {
    let graphs = (1..)
        .zip(text::lines(text))
        .filter(|(_, line)| has_graph(&text[line.clone()]))
        .map(|(number, line)| Line::new(&text[line], number).graph(directed))
        .collect::<Result<Vec<_>>>()?;
    if graphs.is_empty() {
        return Err(no_graph());
    }
    Ok(Reading { items: graphs, notes: Vec::new() })
}

pub fn no_graph() -> Error {
    Error::input("there is no graph here")
        .with_help("graph6 has a graph on each line, such as `Bw` for a triangle")
}

/// Whether `line` is more than spaces, a header or one of nauty's reports.
pub fn has_graph(line: &str) -> bool {
    !code_span(line).is_empty()
}

/// Whether any of some whole `lines` [has a graph](has_graph).
#[cfg(feature = "cli")]
pub fn has_graphs(lines: &[u8]) -> bool {
    String::from_utf8_lossy(lines).lines().any(has_graph)
}

/// Whether an input that starts with these whole `lines` is graph6 that can be cut at any line feed.
#[cfg(feature = "cli")]
pub fn can_stream(lines: &[u8], format: Option<GraphFormat>) -> bool {
    let (text, encoding, _) = encoding_rs::UTF_8.decode(lines);
    let format = format.or_else(|| GraphFormat::of_text(&text));
    encoding == encoding_rs::UTF_8 && format == Some(GraphFormat::Graph6)
}

/// A line that [has a graph](has_graph), or a mistake.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    text: &'a str,
    /// From 1, for errors.
    number: usize,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, number: usize) -> Self {
        Self { text, number }
    }

    pub fn graph(self, directed: bool) -> Result<Graph> {
        self.matrix()?.graph(directed).map_err(|error| self.blame(error, code_span(self.text)))
    }

    /// The graph's moves alone, without names.
    #[cfg(feature = "cli")]
    pub fn table(self, directed: bool, budget: &mut Budget) -> Result<MoveTable> {
        let matrix = self.matrix()?;
        let outline = Outline {
            sites: matrix.vertices as usize,
            most_moves: if directed { matrix.edge_count() } else { 2 * matrix.edge_count() },
            is_reversible: !directed,
        };
        MoveTable::build(outline, budget, |from, row| {
            // Each vertex is written and only a neighbour kept, which beats a branch on a coin toss.
            row.resize(outline.sites, 0);
            let mut kept = 0;
            for to in if directed { from } else { 0 }..matrix.vertices {
                row[kept] = to;
                kept += usize::from(to != from && matrix.joins(from.min(to), from.max(to)));
            }
            row.truncate(kept);
        })
    }

    fn matrix(self) -> Result<Matrix<'a>> {
        let span = code_span(self.text);
        let code = &self.text[span.clone()];
        if let Some(Relative { name, help, .. }) = relative(code) {
            let error = Error::input(format!("this is {name}, and only graph6 can be read"));
            return Err(self.blame(error.with_help(*help), span));
        }
        if let Some((offset, stray)) = code.match_indices(|c| !DIGITS.contains(&c)).next() {
            let error = Error::input(format!("{} is no part of graph6", prose::quoted(stray)))
                .with_help("a line holds one graph, in the characters from `?` to `~`");
            let start = span.start + offset;
            return Err(self.blame(error, start..start + stray.len()));
        }
        Matrix::parse(code).and_then(Matrix::checked).map_err(|error| self.blame(error, span))
    }

    fn blame(self, error: Error, span: Span) -> Error {
        let within_line = text::locate(self.text, span);
        error.at(Location::new(self.number, within_line.text(), within_line.span()))
    }
}

/// Whether `text` looks like graph6 or a relative. Most words are made of its digits, so the first
/// line must be a graph to the last bit, and the next few may not look like edges.
pub fn is_likely(text: &str) -> bool {
    const LINES_LOOKED_AT: usize = 16;
    let mut codes = text::lines(text)
        .map(|line| &text[line])
        .map(|line| &line[code_span(line)])
        .filter(|code| !code.is_empty())
        .take(LINES_LOOKED_AT);
    let Some(first) = codes.next() else { return text.starts_with(HEADER) };
    let is_graph = || is_digits(first) && Matrix::parse(first).is_ok_and(|m| m.has_clear_padding());
    text.starts_with(HEADER)
        || relative(first).is_some()
        || is_graph() && codes.all(|code| is_digits(code) || relative(code).is_some())
}

/// Where a line has its graph: without spaces or a header. It is empty for the reports `>A ...`
/// and `>Z ...`, which nauty's programs print around their graphs.
fn code_span(line: &str) -> Span {
    if line.starts_with(">A ") || line.starts_with(">Z ") {
        return 0..0;
    }
    let line = line.trim_end();
    let code = line.trim_start().trim_start_matches(HEADER);
    line.len() - code.len()..line.len()
}

fn relative(code: &str) -> Option<&'static Relative> {
    RELATIVES.iter().find(|relative| {
        code.starts_with(relative.header) || code.strip_prefix(relative.mark).is_some_and(is_digits)
    })
}

fn is_digits(code: &str) -> bool {
    !code.is_empty() && code.chars().all(|c| DIGITS.contains(&c))
}

/// The upper triangle of an adjacency matrix.
struct Matrix<'a> {
    vertices: Site,
    digits: &'a [u8],
}

impl<'a> Matrix<'a> {
    /// `code` has only [`DIGITS`].
    fn parse(code: &'a str) -> Result<Self> {
        const CUT_SHORT: &str = "see whether the line is cut short or wrapped";
        let size_and_digits = match code.as_bytes() {
            [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
            [b'~', rest @ ..] => rest.split_at_checked(3),
            code => code.split_at_checked(1),
        };
        let (size, digits) = size_and_digits.ok_or_else(|| {
            Error::input("this line ends within its number of vertices").with_help(CUT_SHORT)
        })?;
        let vertices = size.iter().fold(0, |n, digit| n << BITS_A_DIGIT | u64::from(digit - ZERO));
        GraphBuilder::check_size(vertices as f64, 0.0)?;

        let matrix = Self { vertices: vertices as Site, digits };
        let needed = matrix.pair_count().div_ceil(BITS_A_DIGIT.into());
        if digits.len() as u64 != needed {
            let message = format!(
                "a graph of {} takes {} after its size, but this line has {}",
                prose::count(vertices, "vertex"),
                prose::count(needed, "character"),
                prose::grouped(digits.len() as u64),
            );
            let is_short = (digits.len() as u64) < needed;
            let help = if is_short { CUT_SHORT } else { "put each graph on a line of its own" };
            return Err(Error::input(message).with_help(help));
        }
        Ok(matrix)
    }

    fn pair_count(&self) -> u64 {
        let vertices = u64::from(self.vertices);
        vertices * vertices.saturating_sub(1) / 2
    }

    /// Whether the bits that fill up the last digit are 0, as every program writes them.
    fn has_clear_padding(&self) -> bool {
        let padding = self.digits.len() as u64 * u64::from(BITS_A_DIGIT) - self.pair_count();
        self.digits.last().is_none_or(|last| u64::from((last - ZERO).trailing_zeros()) >= padding)
    }

    fn edge_count(&self) -> u64 {
        self.digits.iter().map(|digit| u64::from((digit - ZERO).count_ones())).sum()
    }

    /// Refuses a graph that is empty, or too large.
    fn checked(self) -> Result<Self> {
        GraphBuilder::check_has_vertices(self.vertices as usize)?;
        GraphBuilder::check_size(0.0, self.edge_count() as f64)?;
        Ok(self)
    }

    /// A digit's highest bit comes first.
    fn joins(&self, low: Site, high: Site) -> bool {
        let pair = u64::from(high) * u64::from(high - 1) / 2 + u64::from(low);
        let bits_a_digit = u64::from(BITS_A_DIGIT);
        let digit = self.digits[(pair / bits_a_digit) as usize] - ZERO;
        digit >> (bits_a_digit - 1 - pair % bits_a_digit) & 1 == 1
    }

    fn graph(&self, directed: bool) -> Result<Graph> {
        let mut builder = Numbering::new(0, self.vertices.into()).builder(directed)?;
        let pairs = (0..self.vertices).flat_map(|high| (0..high).map(move |low| (low, high)));
        for (low, high) in pairs.filter(|&(low, high)| self.joins(low, high)) {
            builder.edge(low, high, directed)?;
        }
        builder.finish()
    }
}
