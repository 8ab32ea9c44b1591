//! What a search finds, and which engine found it.

use std::fmt;

use crate::board::Square;

/// Where each piece stands, at the start and after each step.
pub(super) type Path = Vec<Vec<Square>>;

/// A way to search. All give the same answer, down to the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// [`Graph`](Self::Graph) for a small game, else [`Factored`](Self::Factored) where it is
    /// exact, else [`Implicit`](Self::Implicit).
    #[default]
    Auto,
    /// Stores the full product in petgraph. Time and memory follow the edges.
    Graph,
    /// Searches the joint states, 64 at a time, and stores no edges. Memory follows the states.
    Implicit,
    /// Searches each piece alone, which is exact only for some rules. Cost follows the squares.
    Factored,
}

impl Engine {
    pub(crate) const ALL: [Self; 4] = [Self::Auto, Self::Graph, Self::Implicit, Self::Factored];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Graph => "graph",
            Self::Implicit => "implicit",
            Self::Factored => "factored",
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One of the two sides of a chase or a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Every piece but the last. It moves first.
    First,
    /// The last piece.
    Second,
}

impl Side {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// The turn in which this side moves.
    pub(crate) fn turn(self) -> usize {
        self as usize
    }

    /// How many of the first `plies` plies are the first side's.
    pub(crate) fn first_moves(plies: u32) -> u32 {
        plies.div_ceil(2)
    }
}

/// The answer to a game, and the play that shows it.
///
/// ```
/// use jointgraph::{Board, Game, Play, Rules, Side, Solver};
///
/// let rules = Rules::new("edge-slider".parse()?).with_play(Play::Chase);
/// let game = Game::new(Board::new(3, 3)?, ["a3".parse()?, "b2".parse()?], rules)?;
/// let solution = Solver::new().solve(&game)?;
/// assert_eq!(solution.winner(), Some(Side::First));
/// assert_eq!((solution.moves(), solution.steps()), (Some(3), Some(5)));
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) path: Option<Path>,
    pub(super) winner: Option<Side>,
    pub(super) engine: Engine,
}

impl Solution {
    /// Whether the pieces can meet; in a pursuit, whether the first side wins.
    pub fn answer(&self) -> bool {
        self.moves().is_some()
    }

    /// The fewest steps to a meeting; in a pursuit, the first side's turns up to its win. `None`
    /// where the answer is no.
    pub fn moves(&self) -> Option<u32> {
        match self.winner {
            None => self.steps(),
            Some(Side::First) => self.steps().map(Side::first_moves),
            Some(Side::Second) => None,
        }
    }

    /// The number of steps on [`path`](Self::path). In a pursuit these are plies: the turns of
    /// both sides.
    pub fn steps(&self) -> Option<u32> {
        self.path.as_ref().map(|path| path.len() as u32 - 1)
    }

    /// Where the pieces stand at the start and after each step of a shortest meeting, or of best
    /// play. `None` where they cannot meet, or a pursuit is drawn.
    pub fn path(&self) -> Option<&[Vec<Square>]> {
        self.path.as_deref()
    }

    /// Who wins a pursuit. `None` for a draw, and where the pieces cooperate.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The engine that did the search: never [`Engine::Auto`].
    pub fn engine(&self) -> Engine {
        self.engine
    }
}
