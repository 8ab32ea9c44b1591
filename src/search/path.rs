//! The way to the goal for pieces that cooperate, by the cheapest method that settles it.

use super::guided::{self, Outcome};
use super::plan::objection_to_factoring;
use super::{Analysis, Engine, Scope, lockstep};
use crate::budget::Budget;
use crate::error::{Result, affordable};
use crate::graph::Placement;
use crate::prose;
use crate::space::{Space, State};

pub type Path = Vec<Placement>;

/// Up to this size, a search towards targets goes on to find the path that the other engines give.
pub const MOST_STATES_WITH_ONE_PATH: f64 = 600_000.0;

/// What the methods that seldom need the whole game made of it.
enum Shortcut {
    /// The lowest shortest path, or that there is none.
    Settled(Option<Path>),
    /// Some shortest path.
    Guided(Path),
    Unsettled,
}

impl Analysis<'_> {
    /// No path is kept that the search does not need for itself.
    pub(super) fn fewest_steps(&mut self, engine: Engine) -> Result<Option<u32>> {
        match self.shortcut(engine)? {
            Shortcut::Settled(path) => Ok(path.as_deref().map(steps_of)),
            Shortcut::Guided(path) => Ok(Some(steps_of(&path))),
            Shortcut::Unsettled if engine == Engine::Factored => {
                self.around_free_goal(|near| Ok(near.factored()?.fewest_steps()))
            }
            Shortcut::Unsettled => {
                if let Some(steps) = self.in_lockstep(|search| search.fewest_steps())? {
                    return Ok(steps);
                }
                let reach = self.reach(Scope::FirstGoal)?;
                Ok(reach.goal.and_then(|goal| reach.depth(goal)))
            }
        }
    }

    /// The path to the lowest of the nearest goals, through each state's lowest parent.
    pub(super) fn shortest_path(&mut self, engine: Engine) -> Result<Option<Path>> {
        let states = match self.shortcut(engine)? {
            Shortcut::Settled(path) => return Ok(path),
            Shortcut::Guided(path)
                if self.puzzle().numbered_states() > MOST_STATES_WITH_ONE_PATH =>
            {
                return Ok(Some(path));
            }
            Shortcut::Guided(path) => self.lowest_path(steps_of(&path))?,
            Shortcut::Unsettled if engine == Engine::Factored => {
                return self.free_path();
            }
            Shortcut::Unsettled => match self.in_lockstep(|search| search.shortest_path())? {
                Some(states) => states,
                None => self.path_by_layers()?,
            },
        };
        let Some(states) = states else { return Ok(None) };
        charge_path(states.len(), &mut self.budget())?;
        Ok(Some(placements(&*self.space()?, states)))
    }

    /// `None` unless that method serves, and has the memory.
    pub(super) fn in_lockstep<T>(
        &mut self,
        finish: impl FnOnce(lockstep::Search) -> Result<T>,
    ) -> Result<Option<T>> {
        if !lockstep::serves(self.puzzle()) || self.engine()? != Engine::Implicit {
            return Ok(None);
        }
        let Some(space) = affordable(self.space())? else { return Ok(None) };
        affordable(lockstep::Search::new(&space, self.budget()).and_then(finish))
    }

    /// The path of pieces that pass through each other.
    fn free_path(&mut self) -> Result<Option<Path>> {
        self.around_free_goal(|near| near.factored()?.shortest_path())
    }

    fn path_by_layers(&mut self) -> Result<Option<Vec<State>>> {
        let reach = self.reach(Scope::FirstGoal)?;
        let space = self.space()?;
        Ok(reach.goal.map(|goal| reach.path_to(&space, goal)))
    }

    /// The goal is known to be so many `steps` away.
    fn lowest_path(&mut self, steps: u32) -> Result<Option<Vec<State>>> {
        let reach = self.reach_towards_goal(steps, f64::INFINITY)?;
        let space = self.space()?;
        let end = reach.goals_at(&space, steps).into_iter().min();
        Ok(end.map(|end| reach.path_to(&space, end)))
    }

    fn shortcut(&mut self, engine: Engine) -> Result<Shortcut> {
        let puzzle = self.puzzle();
        if puzzle.clash_at_start().is_some() || puzzle.targets_clash() {
            return Ok(Shortcut::Settled(None));
        }
        if engine != Engine::Implicit {
            return Ok(Shortcut::Unsettled);
        }
        if let Some(path) = self.ignoring_constraints()? {
            return Ok(Shortcut::Settled(path));
        }
        // A search towards targets begins near the start by itself, but it needs the move tables.
        if puzzle.targets().is_some() && affordable(self.space())?.is_some() {
            return self.towards_targets();
        }
        Ok(self.path_nearby()?.map_or(Shortcut::Unsettled, Shortcut::Settled))
    }

    /// Constraints only take steps away. So a NO without them stands, and so does a shortest path
    /// that happens to keep to them.
    fn ignoring_constraints(&mut self) -> Result<Option<Option<Path>>> {
        let puzzle = self.puzzle();
        let free = puzzle.unconstrained();
        if puzzle.constraints().is_empty() || objection_to_factoring(&free).is_some() {
            return Ok(None);
        }
        let path = self.free_path()?;
        let is_allowed = |[before, after]: &[Placement; 2]| {
            puzzle.constraints().allow_step(before, after, puzzle.arena())
        };
        Ok(path.iter().flat_map(|path| path.array_windows()).all(is_allowed).then_some(path))
    }

    fn towards_targets(&mut self) -> Result<Shortcut> {
        let targets = self.puzzle().targets().unwrap_or_default();
        let most_steps = self.plan.patience(&self.allowance());
        let graphs = self.move_graphs()?;
        let space = self.space()?;
        Ok(match guided::search(&space, &graphs, targets, most_steps, &mut self.budget())? {
            Outcome::Path(states) => Shortcut::Guided(placements(&space, states)),
            Outcome::NoPath => Shortcut::Settled(None),
            Outcome::GaveUp => Shortcut::Unsettled,
        })
    }
}

fn steps_of(path: &[Placement]) -> u32 {
    path.len() as u32 - 1
}

pub(super) fn charge_path(placements: usize, budget: &mut Budget) -> Result<()> {
    let what = || format!("a path of {}", prose::count(placements - 1, "step"));
    budget.charge(placements as f64 * size_of::<Placement>() as f64, what)
}

pub(super) fn placements(space: &Space, states: impl IntoIterator<Item = State>) -> Path {
    states.into_iter().map(|state| space.places(state)).collect()
}
