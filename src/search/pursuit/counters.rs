//! Textbook retrograde analysis on the stored graph: the prey counts down its escapes.

use petgraph::visit::IntoNeighbors;

use super::{Region, Roles};
use crate::budget::Budget;
use crate::error::Result;
use crate::prose;
use crate::space::{Adjacency, Space, State, StoredGraph};

/// The plies, a counter, and a place in two frontiers.
const BYTES_A_STATE: f64 = 20.0;

/// O(states + edges).
pub struct Counters {
    predecessors: Adjacency,
    roles: Roles,
    plies: Vec<Option<u32>>,
    /// How many more of a state's successors must be won before it is.
    missing: Vec<u32>,
    frontier: Vec<u32>,
}

impl Counters {
    pub fn new(space: &Space, roles: Roles, budget: &mut Budget) -> Result<Self> {
        let what = || format!("solving {}", prose::count(space.len(), "state"));
        budget.charge(BYTES_A_STATE * space.len() as f64, what)?;
        // A pursuit forbids no states, so a node is its state.
        let predecessors = StoredGraph::backward(space, budget)?.lists;
        let mut missing = vec![0; space.len() as usize];
        for earlier in predecessors.node_indices().flat_map(|node| predecessors.neighbors(node)) {
            missing[earlier as usize] += 1;
        }
        // The hunter needs only one good move.
        let placements = space.placements() as usize;
        missing[roles.hunter * placements..][..placements].fill(1);
        let plies = vec![None; missing.len()];
        Ok(Self { predecessors, roles, plies, missing, frontier: Vec::new() })
    }
}

impl Region for Counters {
    fn grow(&mut self, space: &Space, plies: u32, _: &mut Budget) -> Result<u64> {
        let latest = std::mem::take(&mut self.frontier);
        let mut win = |node: u32| {
            if self.plies[node as usize].is_none() {
                self.plies[node as usize] = Some(plies);
                self.frontier.push(node);
            }
        };
        if plies == 0 {
            for turn in self.roles.winning_turns(space.puzzle()) {
                space.goals(|goal| win(space.with_turn(goal, turn) as u32));
            }
        }
        for earlier in latest.iter().flat_map(|&node| self.predecessors.neighbors(node)) {
            let missing = &mut self.missing[earlier as usize];
            *missing = missing.saturating_sub(1);
            if *missing == 0 {
                win(earlier);
            }
        }
        Ok(self.frontier.len() as u64)
    }

    fn plies(&self, _: &Space, state: State) -> Option<u32> {
        self.plies[state as usize]
    }
}
