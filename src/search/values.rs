//! The questions about a pursuit: who wins, how soon, and by which replies.

use std::sync::Arc;

use super::path::{Path, placements};
use super::pursuit::Pursuit;
use super::{Analysis, Engine, Value};
use crate::error::{Error, ErrorKind, Result};
use crate::graph::{Place, Placement};
use crate::puzzle::Side;
use crate::space::{Space, State};

/// A line of best play, and its winner.
pub(super) type Line = (Path, Side);

impl Analysis<'_> {
    /// Who wins a pursuit with the pieces on `at` and `to_move` about to move. `None` for a draw.
    ///
    /// ```
    /// use jointgraph::{Board, Game, Play, Rules, Side, Solver};
    ///
    /// let rules = Rules::new("king".parse()?).with_play(Play::Chase);
    /// let game = Game::new(Board::new(3, 3)?, ["a1".parse()?, "c3".parse()?], rules)?;
    /// let puzzle = game.puzzle();
    /// let mut solver = Solver::new();
    /// let mut analysis = solver.analyse(puzzle);
    ///
    /// let value = analysis.value(puzzle.start(), Side::First)?.unwrap();
    /// assert_eq!((value.winner, value.plies), (Side::First, 3));
    /// let replies = analysis.best_replies(puzzle.start(), Side::First)?;
    /// assert_eq!(puzzle.arena().names(&replies[0]), ["b2", "c3"]);
    /// # Ok::<(), jointgraph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if this is no pursuit, or the pieces cannot stand on `at`.
    pub fn value(&mut self, at: &[Place], to_move: Side) -> Result<Option<Value>> {
        let (space, state) = self.pursuit_state(at, to_move)?;
        Ok(self.pursuit(Some(state))?.value(&space, state))
    }

    /// Where the pieces may stand after a best move of `to_move`: the winner hurries, the loser
    /// stalls, and a draw is kept. Empty once play has ended.
    ///
    /// # Errors
    ///
    /// As [`value`](Self::value).
    pub fn best_replies(&mut self, at: &[Place], to_move: Side) -> Result<Vec<Placement>> {
        let (space, state) = self.pursuit_state(at, to_move)?;
        Ok(placements(&space, self.pursuit(Some(state))?.best_replies(&space, state)))
    }

    fn pursuit_state(&mut self, at: &[Place], to_move: Side) -> Result<(Arc<Space>, State)> {
        if !self.puzzle().goal().is_contested() {
            return Err(Error::input("only the states of a chase or a duel have values"));
        }
        let space = self.space()?;
        let state = space.state(at, to_move.turn());
        Ok((space, state.ok_or_else(|| Error::input("the pieces cannot stand on these places"))?))
    }

    /// `None` if the pursuit is drawn.
    pub(super) fn best_play(&mut self) -> Result<Option<Line>> {
        if self.known.has_pursuit() {
            return self.best_play_within(u32::MAX);
        }
        if self.known.starts_nearby > self.plan.most_starts_nearby() {
            match self.best_play_within(u32::MAX) {
                Err(error) if error.kind() == ErrorKind::Limit => {
                    self.known.starts_nearby = f64::NEG_INFINITY;
                }
                solved => return solved,
            }
        }
        self.known.starts_nearby += 1.0;
        self.play_nearby()?.map_or_else(|| self.best_play_within(u32::MAX), Ok)
    }

    /// `None` unless the pursuit ends within so many `plies`.
    pub(super) fn best_play_within(&mut self, plies: u32) -> Result<Option<Line>> {
        let space = self.space()?;
        let start = space.start();
        let pursuit = self.pursuit_within(Some(start), plies)?;
        Ok(pursuit.value(&space, start).map(|value| {
            // Nobody has moved yet, so even a duel that starts in a capture goes to the first side.
            let winner = if value.plies == 0 { Side::First } else { value.winner };
            (placements(&space, pursuit.line(&space, start)), winner)
        }))
    }

    /// The values of a pursuit, settled for one state or for all.
    pub(crate) fn pursuit(&mut self, state: Option<State>) -> Result<&Pursuit> {
        self.pursuit_within(state, u32::MAX)
    }

    /// The same, but no deeper than so many `plies`.
    fn pursuit_within(&mut self, state: Option<State>, plies: u32) -> Result<&Pursuit> {
        let engine = self.engine()?;
        let space = self.space()?;
        // Taken out, so that a table left half done by an error is not used again.
        let mut pursuit = match self.known.pursuit.take() {
            Some(pursuit) => pursuit,
            None if engine == Engine::Graph => Pursuit::on_graph(&space, self.budget())?,
            None => Pursuit::implicit(&space, &self.budget())?,
        };
        while pursuit.is_unsettled(&space, state, plies) {
            if self.plan.is_optional {
                pursuit.check_pace()?;
            }
            pursuit.deepen(&space)?;
        }
        Ok(self.known.pursuit.insert(pursuit))
    }
}
