//! The pieces written on one board, put in order.

use super::matches;
use crate::error::Error;
use crate::graph::MOST_PIECES;
use crate::puzzle::letter;

/// A piece as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// Its place on its board, in reading order.
    pub cell: usize,
    symbol: char,
}

/// A mistake, with the marker that shows it.
type Mistake = (Marker, Error);

impl Marker {
    pub fn is_letter(self) -> bool {
        self.symbol <= 'H'
    }
}

/// The pieces among the symbols of a board, in reading order.
pub fn find(symbols: &[u8]) -> impl Iterator<Item = Marker> {
    matches::indices(symbols, |symbol| (b'A'..=b'P').contains(&symbol))
        .map(|cell| Marker { cell, symbol: symbols[cell].into() })
}

/// Fills `lineup` with the markers of a board, first piece first. `how_to_part` is the help
/// where they may be those of several boards.
pub fn line_up(symbols: &[u8], lineup: &mut Vec<Marker>, how_to_part: &str) -> Result<(), Mistake> {
    lineup.clear();
    for marker in find(symbols) {
        let symbol = marker.symbol;
        let first = *lineup.first().unwrap_or(&marker);
        let mistake = |message: String, help| Err((marker, Error::input(message).with_help(help)));
        if marker.is_letter() != first.is_letter() {
            let help = "write all pieces as `K`, or as `A`, `B`, ... if order matters";
            return mistake(format!("this board mixes `{}` with `{symbol}`", first.symbol), help);
        }
        if marker.is_letter() && lineup.iter().any(|earlier| earlier.symbol == symbol) {
            return mistake(format!("this board has a second `{symbol}`"), how_to_part);
        }
        if lineup.len() == MOST_PIECES {
            return mistake(format!("this board has more than {MOST_PIECES} pieces"), how_to_part);
        }
        lineup.push(marker);
    }
    if lineup.first().is_some_and(|first| first.is_letter()) {
        lineup.sort_unstable_by_key(|marker| marker.symbol);
    }
    Ok(())
}

/// Checks that no letter is left out of a lineup.
pub fn check_letters(lineup: &[Marker]) -> Result<(), Mistake> {
    let Some(&last) = lineup.last().filter(|last| last.is_letter()) else { return Ok(()) };
    let mut letters = lineup.iter().zip((0..).map(letter));
    letters.find(|&(marker, letter)| marker.symbol != letter).map_or(Ok(()), |(_, missing)| {
        let error = Error::input(format!("this board has `{}` but no `{missing}`", last.symbol));
        Err((last, error.with_help("letter the pieces in order, from `A`")))
    })
}
