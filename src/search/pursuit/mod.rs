//! Chases and duels, by retrograde analysis: from the captures backwards, a ply at a time.
//!
//! Each side that can win is the hunter of a [`Region`], and the other side is its prey. A state
//! with the hunter to move joins the region once some successor is in it, and a state with the
//! prey to move once all are. The ply at which it joins is the length of best play.

mod confined;
mod cops;
mod counters;
mod dense;
mod sparse;

pub use self::confined::refuge;
pub use self::cops::{Cops, Team};
use self::counters::Counters;
use self::dense::Dense;
use self::sparse::Sparse;
use crate::budget::Budget;
use crate::error::{Error, Resource, Result};
use crate::puzzle::{Puzzle, Side};
use crate::space::{Motion, Space, State};

/// Who wins from a state, and after how many plies of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// The side that can force a win.
    pub winner: Side,
    /// The moves of both sides until the capture.
    pub plies: u32,
}

/// The states that one side wins.
trait Region: Send {
    /// Adds the states won in exactly `plies`, and counts them. Called with 0, 1, 2 and so on.
    fn grow(&mut self, space: &Space, plies: u32, budget: &mut Budget) -> Result<u64>;

    fn plies(&self, space: &Space, state: State) -> Option<u32>;
}

/// The turns of a region's two sides.
#[derive(Clone, Copy, Debug)]
struct Roles {
    hunter: usize,
    prey: usize,
}

impl Roles {
    fn new(hunter: Side) -> Self {
        Self { hunter: hunter.turn(), prey: hunter.other().turn() }
    }

    /// The turns in which a capture is the hunter's win.
    fn winning_turns(self, puzzle: &Puzzle) -> impl Iterator<Item = usize> {
        let is_won = move |to_move: &Side| puzzle.goal().winner(*to_move).turn() == self.hunter;
        Side::BOTH.into_iter().filter(is_won).map(Side::turn)
    }

    /// The prey is always a single piece: only in a duel is the first side hunted.
    fn prey_motion(self, space: &Space) -> &Motion {
        &space.turns()[self.prey][0][0]
    }
}

struct Hunt {
    hunter: Side,
    region: Box<dyn Region>,
    states: u64,
}

/// The values of a pursuit's states, worked out only as deep as has been asked.
pub struct Pursuit {
    hunts: Vec<Hunt>,
    next_plies: u32,
    complete: bool,
    budget: Budget,
    /// The budget for starting again with bit matrices, if sorted sets prove the costlier way.
    fallback: Option<Budget>,
    /// Whether the matrices would not fit, so that only the memory limit ends the work.
    is_unbounded: bool,
}

impl Pursuit {
    /// Analysis on the stored graph.
    pub(super) fn on_graph(space: &Space, budget: Budget) -> Result<Self> {
        Self::new(space, budget, |roles, budget| Counters::new(space, roles, budget))
    }

    /// Analysis without stored edges. The cost follows the won region while that is small, and
    /// the states once it is not.
    pub(super) fn implicit(space: &Space, budget: &Budget) -> Result<Self> {
        let sparse =
            |budget| Self::new(space, budget, |roles, budget| Sparse::new(space, roles, budget));
        let mut fallback = budget.clone();
        let charge = |&hunter| Dense::charge(space, Roles::new(hunter), &mut fallback);
        if Self::hunters(space).iter().try_for_each(charge).is_err() {
            return Ok(Self { is_unbounded: true, ..sparse(budget.clone())? });
        }
        /// Once sorted sets take more memory than this for each bit of a matrix, those are faster.
        const BYTES_A_BIT: f64 = 0.1;
        match sparse(budget.capped(Dense::matrix_bits(space) * BYTES_A_BIT)) {
            Ok(pursuit) => Ok(Self { fallback: Some(fallback), ..pursuit }),
            Err(_) => Self::dense(space, fallback),
        }
    }

    fn dense(space: &Space, budget: Budget) -> Result<Self> {
        Self::new(space, budget, |roles, budget| Dense::new(space, roles, budget))
    }

    fn hunters(space: &Space) -> &'static [Side] {
        space.puzzle().goal().hunters()
    }

    fn new<R: Region + 'static>(
        space: &Space,
        mut budget: Budget,
        region: impl Fn(Roles, &mut Budget) -> Result<R>,
    ) -> Result<Self> {
        let hunt = |&hunter| {
            Ok(Hunt {
                hunter,
                region: Box::new(region(Roles::new(hunter), &mut budget)?),
                states: 0,
            })
        };
        let hunts = Self::hunters(space).iter().map(hunt).collect::<Result<_>>()?;
        Ok(Self {
            hunts,
            next_plies: 0,
            complete: false,
            budget,
            fallback: None,
            is_unbounded: false,
        })
    }

    /// Whether more work could give `state` a value of at most so many `plies`. With no `state`,
    /// whether it could give any state one.
    pub fn is_unsettled(&self, space: &Space, state: Option<State>, plies: u32) -> bool {
        let has_value = state.is_some_and(|state| self.value(space, state).is_some());
        !self.complete && !has_value && self.next_plies <= plies
    }

    /// Refuses to go on where sorted sets are large and still growing, with no end in sight.
    pub fn check_pace(&self) -> Result<()> {
        const MANY_PLIES: u32 = 64;
        const MANY_STATES: u64 = 8_000_000;
        let states: u64 = self.hunts.iter().map(|hunt| hunt.states).sum();
        if self.is_unbounded && self.next_plies > MANY_PLIES && states > MANY_STATES {
            let limit = Resource::States.past(MANY_STATES as f64);
            return Err(Error::over(limit, "this pursuit takes too long to solve"));
        }
        Ok(())
    }

    /// Settles the states of one more ply. After an error, the table is of no use.
    pub fn deepen(&mut self, space: &Space) -> Result<()> {
        let mut added = 0;
        for hunt in &mut self.hunts {
            let fresh = match hunt.region.grow(space, self.next_plies, &mut self.budget) {
                Ok(fresh) => fresh,
                Err(error) => {
                    let budget = self.fallback.take().ok_or(error)?;
                    self.hunts.clear();
                    *self = Self::dense(space, budget)?;
                    return Ok(());
                }
            };
            hunt.states += fresh;
            added += fresh;
        }
        self.budget.progress.advance(added);
        self.next_plies += 1;
        self.complete = added == 0;
        Ok(())
    }

    /// `None` for a draw, or a state not yet settled.
    pub fn value(&self, space: &Space, state: State) -> Option<Value> {
        let value = |hunt: &Hunt| {
            Some(Value { winner: hunt.hunter, plies: hunt.region.plies(space, state)? })
        };
        self.hunts.iter().find_map(value)
    }

    /// The number of settled states that `side` wins.
    pub fn wins(&self, side: Side) -> u64 {
        self.hunts.iter().filter(|hunt| hunt.hunter == side).map(|hunt| hunt.states).sum()
    }

    /// The successors that best play may choose, ascending. From a won state they are one ply
    /// nearer the end, whoever moves; from a drawn state they are drawn.
    pub fn best_replies(&self, space: &Space, state: State) -> Vec<State> {
        let wanted = self
            .value(space, state)
            .map(|value| Value { plies: value.plies.saturating_sub(1), ..value });
        let mut replies = Vec::new();
        space.successors(state, |next| {
            if self.value(space, next) == wanted {
                replies.push(next);
            }
        });
        replies
    }

    /// A line of best play from a settled state. It ends unless the state is drawn.
    pub fn line(&self, space: &Space, start: State) -> impl Iterator<Item = State> {
        std::iter::successors(Some(start), |&state| {
            self.best_replies(space, state).first().copied()
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Progress;
    use crate::{Board, Cell, Game, Piece, Play, Rules};

    fn pursuits() -> impl Strategy<Value = Game> {
        let cells = prop::sample::select(&[
            Cell::Open,
            Cell::Open,
            Cell::Open,
            Cell::Open,
            Cell::Bad,
            Cell::Wall,
        ]);
        let pieces =
            prop::collection::vec(prop::sample::select(Piece::named().collect::<Vec<_>>()), 2..=3);
        (1..=9usize, 1..=9usize, prop::collection::vec(cells, 81), pieces, any::<[bool; 2]>())
            .prop_map(|(rows, cols, mut cells, pieces, [duel, wait])| {
                let side = if pieces.len() == 2 { 9 } else { 4 };
                cells.truncate(rows.min(side) * cols.min(side));
                cells[0] = Cell::Open;
                let board = Board::from_cells(cols.min(side), cells);
                let start = vec![board.squares().next().unwrap(); pieces.len()];
                let play = if duel && pieces.len() == 2 { Play::Duel } else { Play::Chase };
                Game::new(board, start, Rules::mixed(pieces).with_play(play).with_wait(wait))
                    .unwrap()
            })
    }

    fn seeded() -> ProptestConfig {
        let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
        ProptestConfig { cases: 150, rng_seed, failure_persistence: None, ..Default::default() }
    }

    #[proptest::property_test(config = seeded())]
    fn the_three_methods_give_the_same_table(#[strategy = pursuits()] game: Game) {
        let mut budget = Budget::new(Budget::DEFAULT_LIMIT, Progress::default());
        let graphs = game.puzzle().move_graphs(&mut budget).unwrap();
        let space = Space::new(game.puzzle(), &graphs, &mut budget).unwrap();
        let tables = [
            Pursuit::on_graph(&space, budget.clone()),
            Pursuit::dense(&space, budget.clone()),
            Pursuit::new(&space, budget, |roles, budget| Sparse::new(&space, roles, budget)),
        ];
        let [counters, dense, sparse] = tables.map(|pursuit| {
            let mut pursuit = pursuit.unwrap();
            while pursuit.is_unsettled(&space, None, u32::MAX) {
                pursuit.deepen(&space).unwrap();
            }
            let values: Vec<_> =
                (0..space.len()).map(|state| pursuit.value(&space, state)).collect();
            (values, pursuit.wins(Side::First), pursuit.wins(Side::Second))
        });
        prop_assert!(counters == dense && counters == sparse);
    }
}
