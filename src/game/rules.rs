//! Who moves, how, and to what end.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::piece::Piece;
use crate::prose;

/// What makes one step when the pieces cooperate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Every piece moves; if one cannot, there is no step. The tensor product of the move graphs.
    #[default]
    Together,
    /// Any one piece moves. The Cartesian product.
    One,
    /// The pieces take turns, the first piece first; if one cannot move, there is no step.
    Alternate,
    /// One leap is chosen, and each piece makes it or, if it cannot, stays.
    Lockstep,
}

impl Moves {
    pub(crate) const ALL: [Self; 4] = [Self::Together, Self::One, Self::Alternate, Self::Lockstep];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Together => "together",
            Self::One => "one",
            Self::Alternate => "alternate",
            Self::Lockstep => "lockstep",
        }
    }
}

/// What the pieces are trying to do.
///
/// In a chase or a duel two sides take turns. The last piece is the second side. The others are
/// the first side, which starts and moves all its pieces at once. A piece with no move stays. Play
/// ends when the last piece shares a square that is not bad with another piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// The pieces cooperate, to stand together on one square that is not bad.
    Meet(Moves),
    /// The first side wins when play ends, whoever moved.
    Chase,
    /// Two pieces: the side that moved last wins.
    Duel,
}

impl Play {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Meet(_) => "meet",
            Self::Chase => "chase",
            Self::Duel => "duel",
        }
    }

    pub(crate) fn is_pursuit(self) -> bool {
        !matches!(self, Self::Meet(_))
    }
}

/// The pieces and the kind of play. The default is Codeforces 362A: semiknights that move together.
///
/// ```
/// use jointgraph::{Play, Rules};
///
/// let knights = Rules::new("knight".parse()?);
/// let rook_hunts_king = Rules::mixed(["rook".parse()?, "king".parse()?]).with_play(Play::Chase);
/// assert_ne!(knights, rook_hunts_king);
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// One for all, or one each. Shared, because every board of a file holds the rules.
    pieces: Arc<Vec<Piece>>,
    play: Play,
    wait: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Piece::semiknight())
    }
}

impl Rules {
    pub(crate) const MOST_PIECES: usize = 8;

    /// Any number of pieces of one kind, which move together to meet.
    pub fn new(piece: Piece) -> Self {
        Self::mixed([piece])
    }

    /// One kind for each piece, in order. They move together to meet.
    pub fn mixed(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let pieces = Arc::new(pieces.into_iter().collect());
        Self { pieces, play: Play::Meet(Moves::Together), wait: false }
    }

    /// Sets what the pieces are trying to do.
    #[must_use]
    pub fn with_play(self, play: Play) -> Self {
        Self { play, ..self }
    }

    /// Sets whether a piece may stay where it is, as a move.
    #[must_use]
    pub fn with_wait(self, wait: bool) -> Self {
        Self { wait, ..self }
    }

    pub(crate) fn with_pieces(self, pieces: Vec<Piece>) -> Self {
        Self { pieces: Arc::new(pieces), ..self }
    }

    pub(crate) fn play(&self) -> Play {
        self.play
    }

    pub(crate) fn wait(&self) -> bool {
        self.wait
    }

    /// The kinds as given: one for all pieces, or one each.
    pub(crate) fn kinds(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn piece(&self, index: usize) -> &Piece {
        self.pieces.get(index).unwrap_or(&self.pieces[0])
    }

    pub(crate) fn pieces_are_alike(&self) -> bool {
        self.pieces.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Whether swapping two pieces can change an answer.
    pub(crate) fn order_matters(&self) -> bool {
        !self.pieces_are_alike() || self.turns(2) > 1
    }

    /// How many kinds of turn a state tells apart.
    pub(crate) fn turns(&self, pieces: usize) -> usize {
        match self.play {
            Play::Meet(Moves::Alternate) => pieces,
            Play::Meet(_) => 1,
            Play::Chase | Play::Duel => 2,
        }
    }

    /// Whether some step cannot be undone.
    pub(crate) fn is_directed(&self) -> bool {
        !matches!(self.play, Play::Meet(Moves::Together | Moves::One))
            || !self.pieces.iter().all(Piece::is_reversible)
    }

    /// Checks that the rules make sense for this many pieces.
    pub(crate) fn check(&self, pieces: usize) -> Result<()> {
        let found = || prose::count(pieces, "piece");
        if !(2..=Self::MOST_PIECES).contains(&pieces) {
            return Err(Error::input(format!(
                "a game has 2 to 8 pieces, and this one has {}",
                found()
            )));
        }
        if self.pieces.len() != 1 && self.pieces.len() != pieces {
            let message =
                format!("{} given for {}", prose::count(self.pieces.len(), "kind"), found());
            return Err(Error::input(message)
                .with_help("give --piece once for all, or once for each piece"));
        }
        match self.play {
            Play::Duel if pieces > 2 => {
                Err(Error::input(format!("a duel has two pieces, not {pieces}"))
                    .with_help("for several pursuers, use --game chase"))
            }
            Play::Meet(Moves::Lockstep) => self.check_lockstep(),
            _ => Ok(()),
        }
    }

    fn check_lockstep(&self) -> Result<()> {
        let reason = if self.wait {
            "there is no waiting".to_owned()
        } else if !self.pieces_are_alike() {
            "the pieces must be alike".to_owned()
        } else if !self.piece(0).is_leaper() {
            format!("the {} will not do: it rides or slides", self.piece(0).noun())
        } else {
            return Ok(());
        };
        Err(Error::input(format!("in lockstep every piece makes the same leap, so {reason}")))
    }
}
