//! Breadth-first search a state at a time, with no stored edges. It is exact under any constraints,
//! and its cost follows the states that the start reaches.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::reach::{Depths, Reach, Scope};
use crate::budget::Budget;
use crate::error::{Error, Remedy, Resource, Result};
use crate::prose;
use crate::puzzle::{MoveGraph, Puzzle};
use crate::space::{Space, State};

/// An entry, in a hash table that is growing and so exists twice, and a place in the queue.
pub const HASHED_BYTES: f64 = 80.0;
/// A depth in an array, and a place in the queue.
const ARRAY_BYTES: f64 = 12.0;
/// An array for more states than this takes longer to scan than a search of a small part does.
const LARGEST_ARRAY: f64 = 5e7;

/// A piece that roams over more sites than this makes the region too large to be worth measuring.
const MOST_SITES: usize = 1 << 14;

/// No fewer than the states within `scope`: each piece stays among the sites that it reaches alone.
pub fn most_states(puzzle: &Puzzle, graphs: &[Arc<MoveGraph>], scope: Scope) -> Option<f64> {
    let roamed = graphs.iter().zip(puzzle.start()).map(|(graph, &start)| {
        Some(graph.roamed(start, scope.steps(), MOST_SITES)?.sites().len() as f64)
    });
    Some(roamed.product::<Option<f64>>()? * puzzle.turns() as f64)
}

/// O(edges among the states reached).
pub fn search(space: &Space, scope: Scope, budget: &mut Budget) -> Result<Reach> {
    let array = space.len() as f64 * ARRAY_BYTES;
    let hashed = space.puzzle().most_states() * HASHED_BYTES;
    if space.len() as f64 <= LARGEST_ARRAY && array <= hashed && budget.allows(array) {
        search_with(Array(vec![0; space.len() as usize]), 0.0, space, scope, budget)
    } else {
        search_with(FxHashMap::default(), HASHED_BYTES, space, scope, budget)
    }
}

/// A search that leaves out the states that `keeps` turns down at their depth. Each step that it
/// looks at is taken from `steps_left`, and it is refused once they run out.
pub fn search_pruned(
    space: &Space,
    scope: Scope,
    keeps: impl Fn(State, u32) -> bool,
    steps_left: &mut f64,
    budget: &mut Budget,
) -> Result<Reach> {
    let most_steps = *steps_left;
    let depths = FxHashMap::from_iter([(space.start(), 0)]);
    Reach::by_queue(space, scope, depths, |depths, state, depth, found| {
        *steps_left -= space.most_steps_from(state);
        if *steps_left < 0.0 {
            return Err(too_many_steps(most_steps));
        }
        let queued = found.len();
        space.successors(state, |next| {
            if !depths.contains_key(&next) && keeps(next, depth) {
                depths.insert(next, depth);
                found.push(next);
            }
        });
        charge_found(found.len() - queued, depths.len(), HASHED_BYTES, budget)
    })
}

pub fn too_many_steps(most_steps: f64) -> Error {
    let most = prose::large(most_steps);
    let message = format!("finding all the shortest paths takes more than {most} steps");
    Error::over(Resource::Steps.past(most_steps), message)
        .with_remedies([Remedy::FewerPieces, Remedy::MoreEdges])
}

/// Counts and charges the `fresh` states that have brought a search to so many `in_all`.
pub fn charge_found(
    fresh: usize,
    in_all: usize,
    bytes_each: f64,
    budget: &mut Budget,
) -> Result<()> {
    budget.progress.advance(fresh as u64);
    let what = || format!("a search past {}", prose::count(in_all, "state"));
    budget.charge(fresh as f64 * bytes_each, what)
}

fn search_with(
    mut depths: impl Recorder + 'static,
    bytes_a_state: f64,
    space: &Space,
    scope: Scope,
    budget: &mut Budget,
) -> Result<Reach> {
    depths.record(space.start(), 0);
    let mut seen = 1;
    Reach::by_queue(space, scope, depths, |depths, state, depth, found| {
        let queued = found.len();
        space.successors(state, |next| {
            if depths.record(next, depth) {
                found.push(next);
            }
        });
        let fresh = found.len() - queued;
        seen += fresh;
        charge_found(fresh, seen, bytes_a_state, budget)
    })
}

trait Recorder: Depths {
    /// Gives `state` this depth, unless it has one. Tells whether it had none.
    fn record(&mut self, state: State, depth: u32) -> bool;
}

/// One more than each state's depth, so that memory that is still zero need not be touched.
struct Array(Vec<u32>);

impl Recorder for Array {
    fn record(&mut self, state: State, depth: u32) -> bool {
        let is_new = self.0[state as usize] == 0;
        if is_new {
            self.0[state as usize] = depth + 1;
        }
        is_new
    }
}

impl Depths for Array {
    fn get(&self, state: State) -> Option<u32> {
        self.0[state as usize].checked_sub(1)
    }

    fn states(&self) -> Vec<State> {
        (0..self.0.len() as State).filter(|&state| self.get(state).is_some()).collect()
    }
}

impl Recorder for FxHashMap<State, u32> {
    fn record(&mut self, state: State, depth: u32) -> bool {
        let known = self.len();
        self.entry(state).or_insert(depth);
        self.len() > known
    }
}

impl Depths for FxHashMap<State, u32> {
    fn get(&self, state: State) -> Option<u32> {
        FxHashMap::get(self, &state).copied()
    }

    fn states(&self) -> Vec<State> {
        let mut states: Vec<_> = self.keys().copied().collect();
        states.sort_unstable();
        states
    }
}
