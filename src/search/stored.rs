//! The `graph` engine: breadth-first search of the product stored in petgraph.

use std::convert::Infallible;

use petgraph::visit::{IntoNeighbors, NodeCount};

use super::reach::{Depths, Reach, Scope};
use crate::space::{Adjacency, Space, State};

const UNSEEN: u32 = u32::MAX;

/// O(states + edges). petgraph's own `Bfs` will not do, because it gives no depths.
pub fn search(space: &Space, graph: &Adjacency, start: State, scope: Scope) -> Reach {
    let mut depths = vec![UNSEEN; graph.node_count()];
    depths[start as usize] = 0;
    let Ok(reach) = Reach::by_queue(space, start, scope, depths, |depths, state, depth, found| {
        for next in graph.neighbors(state as u32) {
            if depths[next as usize] == UNSEEN {
                depths[next as usize] = depth;
                found.push(next.into());
            }
        }
        Ok::<_, Infallible>(())
    });
    reach
}

impl Depths for Vec<u32> {
    fn get(&self, state: State) -> Option<u32> {
        Some(self[state as usize]).filter(|&depth| depth != UNSEEN)
    }

    fn states(&self) -> Vec<State> {
        (0..).zip(self).filter(|&(_, &depth)| depth != UNSEEN).map(|(state, _)| state).collect()
    }
}
