//! Boards: a rectangle of open, bad and wall squares.

mod square;

pub use square::{Square, file_name};

use crate::error::{Error, Result};

/// The most rows or columns that a board can have.
pub const MAX_SIDE: usize = 4096;

/// What a square is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// An ordinary square, written `.`.
    Open,
    /// Pieces cross it and stand on it, but sharing it counts for nothing. Written `#`.
    Bad,
    /// Nothing lands on it: leapers jump over, and riders stop before it. Written `X`.
    Wall,
}

impl Cell {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Bad => '#',
            Self::Wall => 'X',
        }
    }
}

/// A rectangle of [`Cell`]s, without pieces.
///
/// ```
/// use jointgraph::{Board, Cell};
///
/// let mut board = Board::new(8, 8)?;
/// board.set("c3".parse()?, Cell::Bad)?;
/// assert_eq!(board.squares().filter(|&s| board.get(s) == Some(Cell::Open)).count(), 63);
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u16,
    cols: u16,
    /// In reading order: the top row first.
    cells: Vec<Cell>,
}

impl Board {
    /// A board of open squares.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over 4096.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::check_size(rows, cols)?;
        Ok(Self::from_cells(cols, vec![Cell::Open; rows * cols]))
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
        if rows == 0 || cols == 0 {
            return Err(Error::input("a board needs at least one row and one column"));
        }
        if rows.max(cols) > MAX_SIDE {
            let message = format!("a {rows}x{cols} board is over the limit of {MAX_SIDE} a side");
            return Err(Error::limit(message));
        }
        Ok(())
    }

    /// `cells` are whole rows in reading order, of a size that [`Self::check_size`] accepts.
    pub(crate) fn from_cells(cols: usize, cells: Vec<Cell>) -> Self {
        Self { rows: (cells.len() / cols) as u16, cols: cols as u16, cells }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// The cell on `square`, or `None` off the board.
    pub fn get(&self, square: Square) -> Option<Cell> {
        self.index(square).map(|index| self.cells[index])
    }

    /// Changes the cell on `square`.
    ///
    /// # Errors
    ///
    /// If `square` is off the board.
    pub fn set(&mut self, square: Square, cell: Cell) -> Result<()> {
        let index = self.index(square).ok_or_else(|| self.off_board(square))?;
        self.cells[index] = cell;
        Ok(())
    }

    /// Every square, walls too, in reading order: the top row first, left to right.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (rows, cols) = (self.rows, self.cols);
        (0..rows).rev().flat_map(move |rank| (0..cols).map(move |file| Square::new(file, rank)))
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The squares that hold `cell`, in reading order.
    pub(crate) fn squares_of(&self, cell: Cell) -> impl Iterator<Item = Square> {
        self.squares().zip(&self.cells).filter(move |&(_, &c)| c == cell).map(|(square, _)| square)
    }

    pub(crate) fn is_open(&self, square: Square) -> bool {
        self.get(square) == Some(Cell::Open)
    }

    pub(crate) fn top_right(&self) -> Square {
        Square::new(self.cols - 1, self.rows - 1)
    }

    /// The same board with every bad square turned into `cell`.
    pub(crate) fn with_bad_as(&self, cell: Cell) -> Self {
        let cells = self.cells.iter().map(|&old| if old == Cell::Bad { cell } else { old });
        Self { cells: cells.collect(), ..*self }
    }

    /// Whether pieces move alike on both boards: only bad squares may differ.
    pub(crate) fn has_walls_of(&self, other: &Self) -> bool {
        // A fold without an early exit compiles to vector instructions.
        let agree = |all, (&a, &b)| all & ((a == Cell::Wall) == (b == Cell::Wall));
        (self.rows, self.cols) == (other.rows, other.cols)
            && self.cells.iter().zip(&other.cells).fold(true, agree)
    }

    /// Copies the cells of a board of the same size.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
    }

    pub(crate) fn off_board(&self, square: Square) -> Error {
        Error::input(format!("{square} is off the {}x{} board", self.rows, self.cols))
            .with_help(format!("its squares run from a1 to {}", self.top_right()))
    }

    fn index(&self, square: Square) -> Option<usize> {
        let row = (self.rows - 1).checked_sub(square.rank())?;
        (square.file() < self.cols)
            .then(|| usize::from(row) * self.cols() + usize::from(square.file()))
    }
}
