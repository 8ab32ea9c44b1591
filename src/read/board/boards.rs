//! Rows to boards: whether each is a rectangle, and where its pieces stand.

use super::diagram::{self, Bare};
use super::markers::{self, Marker};
use super::positions::{Entry, Origin, Pieces, Positions};
use super::sheet::{self, Run, Sheet};
use super::{parting, text};
use crate::board::Board;
use crate::error::{Error, Remedy, Result};
use crate::graph::Place;
use crate::prose;

/// A text that reads as it stands is spared the search for decoration, and so keeps its meaning
/// and its speed.
pub fn read(text: &str, pieces: Pieces) -> Result<Positions> {
    let bare = match read_rows(text, None, pieces) {
        // Rows that are more label than cell pass for titles, and leave the letters for a board.
        Ok(positions) if positions.is_titled_letters() => diagram::undecorate(text, pieces)?,
        Ok(positions) if !(positions.has_letters && diagram::may_hide_letters(text)) => {
            return Ok(positions);
        }
        Ok(_) => diagram::unletter(text, pieces)?,
        Err(_) => diagram::undecorate(text, pieces)?,
    };
    let mut positions = read_rows(text, Some(&bare), pieces)?;
    positions.notes.extend(bare.notes);
    Ok(Positions { bare: Some(bare.text), ..positions })
}

fn read_rows(text: &str, bare: Option<&Bare>, pieces: Pieces) -> Result<Positions> {
    let is_single_spaced = bare.is_some_and(|bare| bare.is_single_spaced);
    let bare = bare.map_or(text, |bare| &bare.text);
    let mut sheet = sheet::scan(text, bare)?;
    if !is_single_spaced {
        parting::close_double_spacing(&mut sheet);
    }
    parting::part(text, &mut sheet, pieces)?;
    let Sheet { runs, symbols, notes, is_double_spaced, .. } = sheet;
    let positions = Positions { symbols, notes, ..Positions::default() };
    let mut reader = Reader {
        text,
        bare,
        is_double_spaced,
        positions,
        lineup: Vec::new(),
        row: 0,
        cell: 0,
        crowded: 0,
    };
    for board in parting::boards(&runs) {
        reader.add_board(board, pieces)?;
    }
    Ok(reader.finish())
}

struct Reader<'a> {
    text: &'a str,
    /// The text without its decoration.
    bare: &'a str,
    is_double_spaced: bool,
    positions: Positions,
    /// The pieces of the board in hand.
    lineup: Vec<Marker>,
    /// Where the next board starts, counted over the whole file.
    row: usize,
    cell: usize,
    /// The boards with more than two unlettered pieces.
    crowded: usize,
}

impl Reader<'_> {
    fn add_board(&mut self, runs: &[Run], pieces: Pieces) -> Result<()> {
        let rows = parting::height(runs);
        let cols = runs[0].width as usize;
        if runs.iter().any(|run| run.width != runs[0].width) {
            return Err(self.ragged(runs));
        }
        Board::check_size(rows, cols).map_err(|error| self.at_row(0, error))?;
        self.add_pieces(rows, cols, pieces)?;
        self.positions.entries.push(Entry {
            rows: rows as u16,
            cols: cols as u16,
            origin: Origin::Drawn { row: self.row as u32, cell: self.cell as u32 },
            pieces_end: self.positions.pieces.len() as u32,
        });
        self.row += rows;
        self.cell += rows * cols;
        Ok(())
    }

    fn add_pieces(&mut self, rows: usize, cols: usize, wanted: Pieces) -> Result<()> {
        let at_marker = |(marker, error): (Marker, Error)| {
            let (row, column) = (marker.cell / cols, marker.cell % cols);
            let cells = sheet::row_cells(self.bare, self.row + row);
            error.at(text::locate(
                self.text,
                cells.get(column).map_or(0..0, |cell| cell.span.clone()),
            ))
        };
        let symbols = &self.positions.symbols[self.cell..][..rows * cols];
        let how_to_part = self.how_to_part();
        markers::line_up(symbols, &mut self.lineup, how_to_part).map_err(at_marker)?;
        let count = self.lineup.len();
        let is_lettered = self.lineup.first().is_some_and(|first| first.is_letter());
        self.positions.has_letters |= is_lettered;
        if wanted != Pieces::Optional {
            if count < wanted.fewest() {
                let board = self.positions.len() + 1;
                let found = prose::count(count, "piece");
                let error = Error::input(format!(
                    "board {board} has {found}, and a game needs at least {}",
                    wanted.fewest()
                ));
                let remedies = match count {
                    0 => &[Remedy::PlacePieces][..],
                    _ => &[Remedy::PlacePieces, Remedy::GiveTargets],
                };
                let end = if self.is_double_spaced { "a wider gap" } else { "a blank line" };
                let error = error.with_help(format!("{end} ends a board")).with_remedies(remedies);
                return Err(self.at_row(0, error));
            }
            markers::check_letters(&self.lineup).map_err(at_marker)?;
            self.crowded += usize::from(count > 2 && !is_lettered);
        }
        self.positions.pieces.extend(self.lineup.iter().map(|marker| Place::new(marker.cell)));
        Ok(())
    }

    fn how_to_part(&self) -> &'static str {
        if self.is_double_spaced {
            "a blank line follows every row, so the rows were joined; if they are several boards, \
             give their count on the first line"
        } else {
            "if these are several boards, put a blank line between them"
        }
    }

    /// Blames the first row that differs from most of the others.
    fn ragged(&self, runs: &[Run]) -> Error {
        let widths: Vec<_> =
            runs.iter().flat_map(|run| std::iter::repeat_n(run.width, run.rows as usize)).collect();
        let mut sorted = widths.clone();
        sorted.sort_unstable();
        let most =
            sorted.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), same[0] == widths[0]));
        let usual = most.map_or(widths[0], |same| same[0]);
        let row = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let fix = if widths[row] < usual { "add" } else { "remove" };
        let error = Error::input(format!(
            "this row has {}, where its board has {usual} a row",
            prose::count(widths[row], "cell")
        ));
        self.at_row(
            row,
            error.with_help(format!("{fix} {}", prose::count(widths[row].abs_diff(usual), "cell"))),
        )
    }

    fn at_row(&self, row: usize, error: Error) -> Error {
        error.at(text::locate(self.text, sheet::row_span(self.bare, self.row + row)))
    }

    fn finish(mut self) -> Positions {
        let how_to_part = self.how_to_part();
        let Positions { entries, notes, .. } = &mut self.positions;
        if self.crowded > 0 {
            notes.push(format!(
                "more than two pieces on {}; {how_to_part}",
                prose::count(self.crowded, "board")
            ));
        }
        let size = |entry: &Entry| (entry.rows, entry.cols);
        if let Some(other) = entries.iter().position(|entry| size(entry) != size(&entries[0])) {
            let [(a, b), (c, d)] = [size(&entries[0]), size(&entries[other])];
            notes.push(format!(
                "the boards differ in size: board 1 is {a}x{b}, and board {} is {c}x{d}",
                other + 1
            ));
        }
        self.positions
    }
}
