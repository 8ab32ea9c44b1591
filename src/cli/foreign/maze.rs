//! Boards in an alphabet of their own, and a guess at the `--cells` that reads them.

use itertools::Itertools;

use crate::error::Error;
use crate::problem::{Cells, Wanted, literal};
use crate::prose;
use crate::read::{NOT_A_CELL, is_cell};

/// The usual characters for each key, the likeliest first.
const OPEN: &str = ".0_-oO·□⬜ ";
const WALL: &str = "#1Xx*█■▓⬛+@W%|";
const PIECES: &str = "SsPKAaMR@2";
const TARGETS: &str = "GgEeTtFfDZzB$39";

/// The value of `--cells` with which `text` reads, if it seems to be in an alphabet of its own.
pub fn cells_for(text: &str) -> Option<String> {
    let counts = count_symbols(text);
    let foreign = counts.iter().filter(|&&(symbol, _)| !is_cell(symbol));
    // One stray character is a typo, unless it is the start of a maze.
    let is_foreign = foreign.map(|&(_, count)| count).sum::<usize>() > 1
        || counts.iter().any(|&(symbol, _)| symbol == 'S');
    let cells = guess(counts).filter(|_| is_foreign)?;
    let is_plausible = cells.open == ' ' || cells.meaning(' ').is_none();
    let reads = is_plausible && literal::read(text.as_bytes(), &cells, Wanted::NOTHING).is_ok();
    reads.then(|| value_of(&cells))
}

/// An example of `--cells`, if `error` is about a character too common in `text` to be a typo.
pub fn example_for(error: &Error, text: &str) -> Option<String> {
    const MOST_TYPOS: usize = 2;
    let location = error.location()?;
    let culprit = location.text()[location.span()].chars().exactly_one().ok()?;
    let is_common = text.matches(culprit).nth(MOST_TYPOS).is_some();
    let is_stray = error.message().ends_with(NOT_A_CELL);
    (is_stray && is_common)
        .then(|| "with a value such as open=0,wall=1,pieces=S,targets=G".to_owned())
}

/// The characters that may be cells, each with its count, the commonest first.
fn count_symbols(text: &str) -> Vec<(char, usize)> {
    let mut lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let is_header = |line: &str, below: &str| {
        line.chars().all(|c| c.is_ascii_digit() || c == ' ')
            && line.split_whitespace().count() <= 2
            && (line.len() != below.len() || !below.contains(|c: char| c.is_ascii_digit()))
    };
    if matches!(lines[..], [first, second, ..] if is_header(first, second)) {
        lines.remove(0);
    }
    // Spaces only part the cells, unless two other characters touch.
    let is_gap = |c: char| c.is_whitespace() || ",;[]{}\"'".contains(c);
    let is_spaced = lines.iter().flat_map(|line| line.split(is_gap)).all(|w| w.chars().count() < 2);
    let has_spaces = !is_spaced && lines.iter().any(|line| line.trim().contains(' '));
    let symbols = lines.iter().flat_map(|line| line.chars());
    let counts = symbols.filter(|&c| !is_gap(c) || c == ' ' && has_spaces).counts();
    counts.into_iter().sorted_by_key(|&(symbol, count)| (usize::MAX - count, symbol)).collect()
}

/// A key for every character: by custom, or else by how common it is.
fn guess(mut counts: Vec<(char, usize)>) -> Option<Cells> {
    let mut take = |usual: &str| {
        let place = usual.chars().find_map(|c| counts.iter().position(|&(symbol, _)| symbol == c));
        Some(counts.remove(place?).0)
    };
    let [open, wall, piece, target] = [OPEN, WALL, PIECES, TARGETS].map(&mut take);
    let (rare, common): (Vec<_>, Vec<_>) = counts.into_iter().partition(|&(_, count)| count == 1);
    let [mut rare, mut common] =
        [rare, common].map(|all| all.into_iter().map(|(symbol, _)| symbol));
    let cells = Cells {
        open: open.or_else(|| common.next())?,
        wall: wall.or_else(|| common.next()),
        pieces: Vec::from_iter(piece.or_else(|| rare.next()).or_else(|| common.next())),
        targets: Vec::from_iter(target.or_else(|| rare.next())),
        ..Cells::default()
    };
    rare.chain(common).next().is_none().then_some(cells)
}

/// As it is typed in a shell.
fn value_of(cells: &Cells) -> String {
    let entries = [
        ("open", Some(&cells.open)),
        ("wall", cells.wall.as_ref()),
        ("pieces", cells.pieces.first()),
        ("targets", cells.targets.first()),
    ];
    let entries = entries.iter().filter_map(|&(key, symbol)| Some(format!("{key}={}", symbol?)));
    let value = prose::printable(&prose::join(entries, ","));
    let is_bare = value.chars().all(|c| c.is_alphanumeric() || "=,._-".contains(c));
    if is_bare { value } else { format!("'{value}'") }
}
