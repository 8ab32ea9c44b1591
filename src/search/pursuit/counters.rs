//! Textbook retrograde analysis on the stored graph: the prey counts down its escapes.

use std::sync::Arc;

use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Region, Roles};
use crate::budget::Budget;
use crate::error::Result;
use crate::prose;
use crate::space::{Space, State};

/// O(states + edges).
pub struct Counters {
    graph: Arc<DiGraph<(), ()>>,
    roles: Roles,
    plies: Vec<Option<u32>>,
    /// How many more of a state's successors must be won before it is.
    missing: Vec<u32>,
    frontier: Vec<NodeIndex>,
}

impl Counters {
    pub fn new(
        space: &Space,
        graph: &Arc<DiGraph<(), ()>>,
        roles: Roles,
        budget: &mut Budget,
    ) -> Result<Self> {
        budget.charge(20.0 * space.len() as f64, || {
            format!("solving {}", prose::count(space.len(), "state"))
        })?;
        let missing = graph.node_indices().map(|node| {
            let prey_moves = space.turn(node.index() as State) == roles.prey;
            if prey_moves { graph.neighbors(node).count() as u32 } else { 1 }
        });
        let plies = vec![None; graph.node_count()];
        Ok(Self {
            graph: Arc::clone(graph),
            roles,
            plies,
            missing: missing.collect(),
            frontier: Vec::new(),
        })
    }
}

impl Region for Counters {
    fn grow(&mut self, space: &Space, plies: u32, _: &mut Budget) -> Result<u64> {
        let latest = std::mem::take(&mut self.frontier);
        let mut win = |node: NodeIndex| {
            if self.plies[node.index()].is_none() {
                self.plies[node.index()] = Some(plies);
                self.frontier.push(node);
            }
        };
        if plies == 0 {
            for turn in self.roles.winning_turns(space) {
                space.goals(|goal| win(NodeIndex::new(space.with_turn(goal, turn) as usize)));
            }
        }
        for earlier in latest.iter().flat_map(|&node| self.graph.neighbors_directed(node, Incoming))
        {
            let missing = &mut self.missing[earlier.index()];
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
