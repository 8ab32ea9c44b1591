//! The questions that can be asked of one puzzle.

use std::fmt;
use std::sync::Arc;

use super::factored::Factored;
use super::gatherings::Gathering;
use super::guided::Bound;
use super::known::Known;
use super::plan::{Method, Plan};
use super::walks::Walks;
use super::{Answer, Engine, Reach, Scope, bits, queue, stored};
use crate::budget::Budget;
use crate::error::{Result, affordable};
use crate::puzzle::{MoveGraph, Puzzle};
use crate::space::{JointGraph, Space, StoredGraph};

/// A [`Puzzle`] open for questions, from [`Solver::analyse`](crate::Solver::analyse). What one
/// question builds serves the next. Any of them fails if it needs more memory than the solver
/// allows, or if the solver's [`Engine`] cannot answer it.
///
/// ```
/// use jointgraph::{Board, Cause, Game, Rules, Solver};
///
/// let game = Game::new(Board::new(8, 8)?, ["a1".parse()?, "c3".parse()?], Rules::default())?;
/// let mut solver = Solver::new();
/// let mut analysis = solver.analyse(game.puzzle());
///
/// assert_eq!(analysis.moves()?, None);
/// assert_eq!(analysis.cause()?, Some(Cause::Parity { shared: 8 }));
/// assert_eq!(analysis.stats()?.components, 128);
/// # Ok::<(), jointgraph::Error>(())
/// ```
pub struct Analysis<'a> {
    pub(super) plan: Plan<'a>,
    pub(super) known: &'a mut Known,
}

impl fmt::Debug for Analysis<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("puzzle", self.puzzle()).finish_non_exhaustive()
    }
}

impl<'a> Analysis<'a> {
    pub(super) fn new(plan: Plan<'a>, known: &'a mut Known) -> Self {
        Self { plan, known }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.plan.puzzle
    }

    /// The answer, with a shortest path to the goal or a line of best play.
    ///
    /// # Errors
    ///
    /// Also if the puzzle has no goal.
    pub fn answer(&mut self) -> Result<Answer> {
        let puzzle = self.puzzle();
        puzzle.check_goal()?;
        let engine = self.engine()?;
        if puzzle.goal().is_contested() {
            let (path, winner) = self.best_play()?.unzip();
            return Ok(Answer { path, winner, engine });
        }
        Ok(Answer { path: self.shortest_path(engine)?, winner: None, engine })
    }

    /// The [`moves`](Answer::moves) of the [`answer`](Self::answer) alone, with no path built. Over
    /// many meetings on one small graph this is much faster, because each start is searched only once.
    ///
    /// # Errors
    ///
    /// As [`answer`](Self::answer).
    pub fn moves(&mut self) -> Result<Option<u32>> {
        let puzzle = self.puzzle();
        let nearest = |gatherings: &[Gathering]| {
            let meeting = gatherings.iter().find(|found| !puzzle.arena().is_bad(found.place));
            meeting.map(|found| found.steps)
        };
        if puzzle.goal().is_gathering() {
            if let Some(gatherings) = self.known.gatherings(puzzle.start_placement()) {
                return Ok(nearest(gatherings));
            }
            if self.engine()? == Engine::Graph {
                let gatherings = self.gatherings(u32::MAX)?;
                let moves = nearest(&gatherings);
                self.known.remember(puzzle.start_placement(), gatherings);
                return Ok(moves);
            }
        }
        if puzzle.goal().is_contested() {
            return Ok(self.answer()?.moves());
        }
        puzzle.check_goal()?;
        let engine = self.engine()?;
        self.fewest_steps(engine)
    }

    /// The full product graph, in petgraph. O(states + edges).
    ///
    /// # Errors
    ///
    /// Also if the start is a forbidden state.
    pub fn graph(&mut self) -> Result<JointGraph> {
        self.puzzle().check_start()?;
        StoredGraph::check_nodes_fit(self.puzzle(), &self.allowance())?;
        JointGraph::new(self.space()?, &mut self.budget())
    }

    /// Asks a `question` that the caller can do without: `None` if it is past a limit, or drags on.
    pub(crate) fn optionally<T>(
        &mut self,
        question: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let was_optional = std::mem::replace(&mut self.plan.is_optional, true);
        let result = question(self);
        self.plan.is_optional = was_optional;
        affordable(result)
    }

    pub(super) fn engine(&mut self) -> Result<Engine> {
        self.plan.engine(self.known)
    }

    /// The whole allowance, for a check that comes before anything is built.
    pub(crate) fn allowance(&self) -> Budget {
        self.known.allowance.clone()
    }

    /// What is left of the allowance beside all that has been built, a solved pursuit aside.
    pub(crate) fn budget(&self) -> Budget {
        self.known.budget.clone()
    }

    pub(crate) fn move_graphs(&mut self) -> Result<Arc<[Arc<MoveGraph>]>> {
        self.known.move_graphs()
    }

    pub(crate) fn space(&mut self) -> Result<Arc<Space>> {
        self.known.space(self.plan.puzzle)
    }

    /// Where each piece can be by itself.
    pub(crate) fn walks(&mut self) -> Result<Vec<Walks>> {
        Walks::from_starts(self.puzzle(), &self.move_graphs()?, &mut self.budget())
    }

    pub(super) fn factored(&mut self) -> Result<Factored<'a>> {
        Factored::new(self.puzzle(), &self.move_graphs()?, self.budget())
    }

    /// Searches the joint graph from the start.
    pub(crate) fn reach(&mut self, scope: Scope) -> Result<Reach> {
        self.puzzle().check_start()?;
        let method = self.plan.method(self.known, scope)?;
        let space = self.space()?;
        match method {
            Method::Stored => Ok(stored::search(&space, self.known.stored(&space)?, scope)),
            Method::Bits => bits::search(&space, scope, &mut self.budget()),
            Method::Queue => queue::search(&space, scope, &mut self.budget()),
        }
    }

    /// Whether joint states may be listed from each piece's own walks. The factored engine, if it
    /// is asked for by name, promises never to see them.
    pub(super) fn may_factor_ways(&mut self) -> Result<bool> {
        Ok(self.plan.wanted == Engine::Auto && self.engine()? == Engine::Factored)
    }

    /// A search that holds at least the states on every way to a goal in `steps`.
    pub(crate) fn reach_towards_goal(&mut self, steps: u32, mut most_steps: f64) -> Result<Reach> {
        self.puzzle().check_start()?;
        if steps > 0 && self.may_factor_ways()? {
            let space = self.space()?;
            return self.factored()?.all_ways(&space, most_steps);
        }
        let scope = Scope::Within { steps, states: u64::MAX };
        match (self.puzzle().targets(), self.plan.method(self.known, scope)?) {
            (Some(targets), Method::Queue) => {
                let space = self.space()?;
                let mut budget = self.budget();
                let bound = Bound::new(&space, &self.move_graphs()?, targets, &mut budget)?;
                let is_in_time = |state, depth| {
                    bound.estimate(&space, state).is_some_and(|left| depth + left.steps <= steps)
                };
                queue::search_pruned(&space, scope, is_in_time, &mut most_steps, &mut budget)
            }
            _ => self.reach(scope),
        }
    }
}

/// Asks one `question` of a puzzle that stands in for another, and keeps nothing of the search.
pub(super) fn ask_of<T>(
    puzzle: &Puzzle,
    engine: Engine,
    budget: Budget,
    question: impl FnOnce(&mut Analysis) -> Result<T>,
) -> Result<T> {
    question(&mut Analysis::new(Plan::new(puzzle, engine), &mut Known::new(puzzle, budget)))
}
