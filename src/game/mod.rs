//! A game, and each piece's moves in it.

mod mover;
mod rules;
mod sites;
mod table;

pub use mover::Mover;
pub use rules::{Moves, Play, Rules};
pub use sites::{Site, Sites};
pub use table::MoveTable;

use crate::board::{Board, Cell, Square};
use crate::error::{Error, Result};
use crate::piece::Piece;

/// A board, the squares on which the pieces start, and the rules, all checked against each other.
///
/// ```
/// use jointgraph::{Board, Game, Rules, Solver};
///
/// let start = ["a5".parse()?, "a1".parse()?];
/// let game = Game::new(Board::new(8, 8)?, start, Rules::default())?;
/// assert_eq!(Solver::new().solve(&game)?.moves(), Some(1));
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    start: Vec<Square>,
    rules: Rules,
}

impl Game {
    /// A game with one piece on each square of `start`. Pieces may share a square, or stand on a
    /// bad one.
    ///
    /// # Errors
    ///
    /// If there are not 2 to 8 pieces, one is off the board or on a wall, or the rules do not fit
    /// the pieces.
    pub fn new(board: Board, start: impl Into<Vec<Square>>, rules: Rules) -> Result<Self> {
        let start = start.into();
        rules.check(start.len())?;
        for &square in &start {
            match board.get(square) {
                None => return Err(board.off_board(square)),
                Some(Cell::Wall) => {
                    return Err(Error::input(format!(
                        "no piece can start on {square}: it is a wall"
                    )));
                }
                Some(_) => {}
            }
        }
        Ok(Self { board, start, rules })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where each piece starts.
    pub fn start(&self) -> &[Square] {
        &self.start
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn play(&self) -> Play {
        self.rules.play()
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        (0..self.start.len()).map(|index| self.rules.piece(index))
    }

    pub(crate) fn turns(&self) -> usize {
        self.rules.turns(self.start.len())
    }

    pub(crate) fn site_count(&self) -> usize {
        self.board.cells().iter().filter(|&&cell| cell != Cell::Wall).count()
    }

    /// The size of the joint graph, which can be past any integer type.
    pub(crate) fn state_count(&self) -> f64 {
        (self.site_count() as f64).powi(self.start.len() as i32) * self.turns() as f64
    }
}

/// The letter that stands for a piece: `A` for the first.
pub fn letter(piece: usize) -> char {
    char::from(b'A' + piece as u8)
}
