//! Joint-state game graphs: where two or more pieces can be, together, on a board.
//!
//! A [`Board`], some start [`Square`]s and [`Rules`] make a [`Game`]. Its joint graph has a node
//! for each placement of the pieces and an edge for each step. A [`Solver`] searches that graph to
//! tell whether the pieces can meet, or who wins a pursuit. It can also hand over the graph itself
//! as a [`JointGraph`], for [`petgraph`]'s algorithms. An [`Export`] writes it as data or as a
//! picture.
//!
//! ```
//! use jointgraph::{Board, Game, Rules, Solver};
//!
//! let start = ["a1".parse()?, "h8".parse()?];
//! let game = Game::new(Board::new(8, 8)?, start, Rules::new("knight".parse()?))?;
//! let solution = Solver::new().solve(&game)?;
//!
//! assert_eq!(solution.moves(), Some(3));
//! for squares in solution.path().unwrap_or_default() {
//!     println!("{squares:?}");
//! }
//! # Ok::<(), jointgraph::Error>(())
//! ```
//!
//! The default feature `cli` builds the `jointgraph` command. A library user can turn it off.

// Some crate-private helpers serve only the command. The default build checks that all are used.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod budget;
#[cfg(feature = "cli")]
mod cli;
mod describe;
mod error;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod explorer;
mod export;
mod game;
mod notation;
mod picture;
mod piece;
mod prose;
mod search;
mod space;
#[cfg(feature = "cli")]
mod verify;
mod view;

pub use petgraph;

pub use crate::board::{Board, Cell, Square};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use crate::cli::run_command;
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::export::{Export, Format};
pub use crate::game::{Game, Moves, Play, Rules};
pub use crate::notation::read_games;
pub use crate::picture::Labels;
pub use crate::piece::Piece;
pub use crate::search::{Engine, Side, Solution, Solver};
pub use crate::space::JointGraph;
pub use crate::view::View;
