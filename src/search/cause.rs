//! Why pieces cannot meet, found from their graphs.

use super::reach::Scope;
use super::walks::Walks;
use super::{Engine, Solver};
use crate::board::Square;
use crate::error::{Result, affordable};
use crate::game::{Game, Moves, Play, Sites};

/// Each of these alone is enough to keep the pieces from meeting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This piece has no move, and the rules need one from it.
    Stuck(usize),
    /// No square can be reached by every piece. Holds how many squares each one reaches.
    Apart(Vec<usize>),
    /// On each of so many squares that all can reach, one piece can stand only after an even
    /// number of moves and another only after an odd number.
    Parity(usize),
    /// They gather on these squares, all of them bad.
    OnlyBad(Vec<Square>),
    /// None of the reachable states is a meeting. Holds their number, if it can be afforded.
    Exhausted(Option<u64>),
}

impl Solver {
    /// The cause for a cooperative game whose answer is no.
    pub(crate) fn cause(&mut self, game: &Game) -> Result<Cause> {
        if let Some(cause) = self.cause_in_move_graphs(game)? {
            return Ok(cause);
        }
        let squares = self.gathering_squares(game)?;
        if !squares.is_empty() {
            return Ok(Cause::OnlyBad(squares));
        }
        let reach =
            (self.engine() != Engine::Factored).then(|| self.reach(game, Scope::LayerSizes));
        Ok(Cause::Exhausted(affordable(reach.transpose())?.flatten().map(|reach| reach.len())))
    }

    fn cause_in_move_graphs(&self, game: &Game) -> Result<Option<Cause>> {
        let budget = &mut self.budget();
        let sites = Sites::new(game.board(), budget)?;
        let walks = Walks::of_each_piece(game, &sites, budget)?;
        let shared =
            || sites.all().filter(|&site| walks.iter().all(|walks| walks.shortest(site).is_some()));
        let in_step = |site| {
            (0..2)
                .any(|parity| walks.iter().all(|w| w.shortest_with_parity(site, parity).is_some()))
        };

        let together = game.play() == Play::Meet(Moves::Together);
        let stuck = walks.iter().position(|walks| !walks.can_move);
        // Taking turns, the pieces before a stuck one do get a move.
        let stuck = stuck
            .filter(|&piece| together || piece == 0 && game.play() == Play::Meet(Moves::Alternate));
        Ok(if let Some(piece) = stuck {
            Some(Cause::Stuck(piece))
        } else if shared().next().is_none() {
            let reached =
                |walks: &Walks| sites.all().filter_map(|site| walks.shortest(site)).count();
            Some(Cause::Apart(walks.iter().map(reached).collect()))
        } else if together && !shared().any(in_step) {
            Some(Cause::Parity(shared().count()))
        } else {
            None
        })
    }
}
