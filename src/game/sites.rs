//! A dense numbering of the squares on which a piece can stand.

use crate::board::{Board, Cell, Square};
use crate::budget::Budget;
use crate::error::Result;

/// The number of a square that is not a wall. Searches know squares by this alone.
pub type Site = u32;

const WALL: Site = Site::MAX;

/// The squares that are not walls, numbered in reading order.
#[derive(Debug)]
pub struct Sites {
    rows: usize,
    cols: usize,
    squares: Vec<Square>,
    /// For each cell in reading order.
    by_cell: Vec<Site>,
}

impl Sites {
    pub fn new(board: &Board, budget: &mut Budget) -> Result<Self> {
        let cells = board.cells();
        // The two tables, and the board itself in a few copies.
        budget.charge(13.0 * cells.len() as f64, || "numbering the squares".to_owned())?;
        let (mut squares, mut by_cell) = (Vec::with_capacity(cells.len()), vec![WALL; cells.len()]);
        board.squares().enumerate().filter(|&(cell, _)| cells[cell] != Cell::Wall).for_each(
            |(cell, square)| {
                by_cell[cell] = squares.len() as Site;
                squares.push(square);
            },
        );
        Ok(Self { rows: board.rows(), cols: board.cols(), squares, by_cell })
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn all(&self) -> std::ops::Range<Site> {
        0..self.len() as Site
    }

    pub fn square(&self, site: Site) -> Square {
        self.squares[site as usize]
    }

    /// The site of `square`, which must be one: the start of a game, or a square on a path.
    pub fn site(&self, square: Square) -> Site {
        self.at(square.file().into(), square.rank().into()).expect("pieces stand on sites")
    }

    /// The site at a place that may be a wall, or off the board.
    pub(super) fn at(&self, file: i32, rank: i32) -> Option<Site> {
        let (file, rank) = (usize::try_from(file).ok()?, usize::try_from(rank).ok()?);
        let row = (self.rows - 1).checked_sub(rank).filter(|_| file < self.cols)?;
        Some(self.by_cell[row * self.cols + file]).filter(|&site| site != WALL)
    }
}
