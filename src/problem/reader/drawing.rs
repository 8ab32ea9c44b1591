//! A board in a problem's own characters, built up cell by cell.

use std::ops::Range;

use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::graph::{MOST_PIECES, Place};
use crate::problem::cells::Symbol;
use crate::problem::{Cells, End, Ends};
use crate::prose;
use crate::read::text;

pub struct Drawn {
    pub board: Board,
    /// As far as the last piece that has a mark.
    pub pieces: Vec<Ends>,
}

/// A character, and the byte of the text at which it stands.
pub type Written = (usize, char);

pub struct Drawing<'a> {
    text: &'a str,
    alphabet: &'a Cells,
    cells: Vec<Cell>,
    pieces: Vec<Ends>,
}

/// The characters of a stretch of `text`.
pub fn written(text: &str, span: Range<usize>) -> impl Iterator<Item = Written> + Clone {
    text[span.clone()].char_indices().map(move |(offset, c)| (span.start + offset, c))
}

impl<'a> Drawing<'a> {
    pub fn new(text: &'a str, alphabet: &'a Cells) -> Self {
        Self { text, alphabet, cells: Vec::new(), pieces: Vec::new() }
    }

    pub fn finish(self, cols: usize) -> Drawn {
        Drawn { board: Board::from_cells(cols, self.cells), pieces: self.pieces }
    }

    /// Adds the `symbols` of `line`. Editors drop spaces at the end of a line, so where a space is
    /// a cell, a short row is filled up with them.
    pub fn add_row(
        &mut self,
        line: Range<usize>,
        symbols: impl Iterator<Item = Written> + Clone,
        width: usize,
    ) -> Result<()> {
        let padding = self.alphabet.meaning(' ').map(|_| (line.end, ' ')).into_iter().cycle();
        let end = self.cells.len() + width;
        for (offset, symbol) in symbols.clone().chain(padding).take(width) {
            let span = offset..offset + symbol.len_utf8();
            self.add_cell(symbol).map_err(|error| error.at(text::locate(self.text, span)))?;
        }
        let found = symbols.count();
        if self.cells.len() < end || found > width {
            let found = prose::count(found, "cell");
            let message = format!("this row has {found}, where its board has {width} a row");
            return Err(Error::input(message).at(text::locate(self.text, line)));
        }
        Ok(())
    }

    fn add_cell(&mut self, symbol: char) -> Result<()> {
        let meaning = self.alphabet.meaning(symbol).ok_or_else(|| {
            Error::input(format!("{} is not a cell", prose::quoted(&symbol.to_string()))).with_help(
                format!(
                    "the cells are {}, and no label or frame is skipped",
                    self.alphabet.listed()
                ),
            )
        })?;
        let cell = match meaning {
            Symbol::Ground(cell) => cell,
            Symbol::Mark(end, index) => self.mark(end, index).map(|()| Cell::Open)?,
        };
        self.cells.push(cell);
        Ok(())
    }

    /// Puts a piece or a target on the cell that comes next.
    fn mark(&mut self, end: End, index: usize) -> Result<()> {
        let symbols = self.alphabet.symbols(end);
        let is_shared = end == End::Start && symbols.len() == 1;
        let piece = if is_shared {
            self.pieces.iter().filter(|ends| ends.start.is_some()).count()
        } else {
            index
        };
        if piece >= MOST_PIECES {
            return Err(Error::input(format!("this board has more than {MOST_PIECES} pieces")));
        }
        self.pieces.resize(self.pieces.len().max(piece + 1), Ends::default());
        match self.pieces[piece].get_mut(end).replace(Place::new(self.cells.len())) {
            Some(_) => Err(Error::input(format!("this board has a second `{}`", symbols[index]))),
            None => Ok(()),
        }
    }
}
