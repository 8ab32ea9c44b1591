//! A shortest path for pieces that cooperate, by the cheapest method that settles it.

use super::analysis::placements;
use super::factored::Factored;
use super::guided::{self, Outcome};
use super::plan::objection_to_factoring;
use super::{Analysis, Engine, Scope};
use crate::error::Result;
use crate::graph::Placement;

type Path = Vec<Placement>;

/// Up to this size, a search towards targets goes on to find the path that the other engines give.
pub const MOST_STATES_WITH_ONE_PATH: f64 = 600_000.0;

/// Which of the shortest paths is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    /// The one to the lowest goal through the lowest parents, unless finding it costs much more.
    Lowest,
    Any,
}

impl Analysis<'_> {
    pub(super) fn shortest_path(&mut self, engine: Engine, ties: Ties) -> Result<Option<Path>> {
        let puzzle = self.puzzle();
        if puzzle.clash_at_start().is_some() || puzzle.targets_clash() {
            return Ok(None);
        }
        if engine == Engine::Factored {
            return Ok(Factored::new(puzzle, self.walks()?).shortest_path());
        }
        if engine == Engine::Implicit {
            if let Some(settled) = self.ignoring_constraints()? {
                return Ok(settled);
            }
            let wants_lowest =
                ties == Ties::Lowest && puzzle.numbered_states() <= MOST_STATES_WITH_ONE_PATH;
            match self.towards_targets()? {
                Some(Some(path)) if wants_lowest => return self.lowest_path(path.len() as u32 - 1),
                Some(settled) => return Ok(settled),
                None => {}
            }
        }
        let reach = self.reach(Scope::FirstGoal)?;
        let space = self.space()?;
        Ok(reach.goal.map(|goal| placements(&space, reach.path_to(&space, goal))))
    }

    /// The goal is known to be so many `steps` away.
    fn lowest_path(&mut self, steps: u32) -> Result<Option<Path>> {
        let reach = self.reach_towards_goal(steps, f64::INFINITY)?;
        let space = self.space()?;
        let end = reach.goals_at(&space, steps).into_iter().min();
        Ok(end.map(|end| placements(&space, reach.path_to(&space, end))))
    }

    /// Constraints only take steps away. So a NO without them stands, and so does a shortest path
    /// that happens to keep to them.
    fn ignoring_constraints(&mut self) -> Result<Option<Option<Path>>> {
        let puzzle = self.puzzle();
        let free = puzzle.unconstrained();
        if puzzle.constraints().is_empty() || objection_to_factoring(&free).is_some() {
            return Ok(None);
        }
        let path = Factored::new(&free, self.walks()?).shortest_path();
        let is_allowed = |[before, after]: &[Placement; 2]| {
            puzzle.constraints().allow_step(before, after, puzzle.arena())
        };
        Ok(path.iter().flat_map(|path| path.array_windows()).all(is_allowed).then_some(path))
    }

    fn towards_targets(&mut self) -> Result<Option<Option<Path>>> {
        let Some(targets) = self.puzzle().targets() else { return Ok(None) };
        let most_steps = self.plan.patience(&self.allowance());
        let graphs = self.move_graphs()?;
        let space = self.space()?;
        Ok(match guided::search(&space, &graphs, targets, most_steps, &mut self.budget())? {
            Outcome::Path(states) => Some(Some(placements(&space, states))),
            Outcome::NoPath => Some(None),
            Outcome::GaveUp => None,
        })
    }
}
