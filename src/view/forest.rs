//! A breadth-first spanning forest of a view: the skeleton on which its picture is laid out.

use super::{Content, NodeId};

pub struct Forest {
    /// A root is its own parent.
    pub parents: Vec<NodeId>,
    /// Each tree as its layers. The start's tree comes first.
    pub trees: Vec<Vec<Vec<NodeId>>>,
}

impl Forest {
    /// Each node takes its lowest parent, as the path of a solution does. Within a layer, the
    /// children of one parent are neighbours, in the order of their parents.
    pub fn of(content: &Content) -> Self {
        const UNSEEN: NodeId = NodeId::MAX;
        // Only by going against the arrows as well does one tree span a whole component.
        let both_ways = content.is_directed() && !content.is_rooted();
        let mut parents = vec![UNSEEN; content.nodes.len()];
        let mut place = vec![0; content.nodes.len()];
        let mut trees = Vec::new();
        for root in std::iter::once(content.start).chain(content.ids()) {
            if parents[root as usize] != UNSEEN {
                continue;
            }
            parents[root as usize] = root;
            let (mut layers, mut layer) = (Vec::new(), vec![root]);
            while !layer.is_empty() {
                layer.sort_unstable();
                let mut next = Vec::new();
                for &from in &layer {
                    let mut adopt = |to: NodeId| {
                        if parents[to as usize] == UNSEEN {
                            parents[to as usize] = from;
                            next.push(to);
                        }
                    };
                    content.arcs_from(from, &mut adopt);
                    if both_ways {
                        content.space.predecessors(content.node(from).state, |state| {
                            content.find(state).into_iter().for_each(&mut adopt);
                        });
                    }
                }
                layer.sort_by_key(|&node| place[parents[node as usize] as usize]);
                (0u32..).zip(&layer).for_each(|(index, &node)| place[node as usize] = index);
                layers.push(std::mem::replace(&mut layer, next));
            }
            trees.push(layers);
        }
        Self { parents, trees }
    }

    pub fn widest_layer(&self) -> usize {
        self.trees.iter().flatten().map(Vec::len).max().unwrap_or(0)
    }
}
