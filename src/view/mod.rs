//! Which states and steps a view holds. Edges are worked out as they are needed, never stored.

mod forest;
mod limits;
mod matrix;
mod moves;
mod select;

pub use forest::Forest;
pub use matrix::matrix_order;
pub use select::Selection;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Game, Site};
use crate::search::{Solution, Value};
use crate::space::{Space, State};

/// A part of the joint graph to export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The states that the start reaches, and every edge among them.
    #[default]
    Reachable,
    /// The full product graph.
    Graph,
    /// The breadth-first tree from the start, parent to child.
    Tree,
    /// The states and steps on all shortest meetings, or on best play. Where there is none, the
    /// start alone.
    Shortest,
    /// The move graph of a single piece, laid on the board.
    Moves,
    /// The product of two pieces as a table: a row and a column for each square they can reach.
    Matrix,
}

impl View {
    pub(crate) const ALL: [Self; 6] =
        [Self::Reachable, Self::Graph, Self::Tree, Self::Shortest, Self::Moves, Self::Matrix];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Reachable => "reachable",
            Self::Graph => "graph",
            Self::Tree => "tree",
            Self::Shortest => "shortest",
            Self::Moves => "moves",
            Self::Matrix => "matrix",
        }
    }
}

/// A place in [`Content::nodes`].
pub type NodeId = u32;

/// Whether the pieces touch in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    OnBadSquare,
    Goal,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub state: State,
    /// `None` where the start does not reach.
    pub depth: Option<u32>,
    /// In a pursuit, unless the state is drawn.
    pub value: Option<Value>,
    pub contact: Contact,
}

/// Which of the steps between a view's states it keeps.
enum Links {
    All,
    /// Those into each node from its parent.
    Tree(Vec<NodeId>),
    /// Those that go one deeper, or one ply nearer the end of a pursuit.
    Onward,
}

/// From states to nodes.
enum Index {
    /// The view holds every state, in order.
    Identity,
    Table(Vec<Option<NodeId>>),
    Map(FxHashMap<State, NodeId>),
}

/// The nodes and edges of one view of one game.
pub struct Content {
    pub game: Game,
    pub view: View,
    /// The game's, or in the view of one piece's moves, that piece's own.
    pub space: Space,
    /// The piece whose moves are shown, in that view.
    pub piece: usize,
    pub depth_limit: Option<u32>,
    /// `None` if the view is affordable but the answer is not.
    pub solution: Option<Solution>,
    pub nodes: Vec<Node>,
    pub start: NodeId,
    /// The steps of the solution's path, as far as it lies in the view.
    pub path_steps: FxHashSet<[NodeId; 2]>,
    /// For each node, whether it is on that path.
    pub on_path: Vec<bool>,
    /// The rows and columns of a matrix.
    pub axis: Vec<Site>,
    /// In the view of one piece's moves: for each piece, its fewest moves to each node.
    pub distances: Vec<Vec<Option<u32>>>,
    index: Index,
    links: Links,
}

impl Content {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline]
    pub fn find(&self, state: State) -> Option<NodeId> {
        match &self.index {
            Index::Identity => Some(state as NodeId),
            Index::Table(ids) => ids[state as usize],
            Index::Map(ids) => ids.get(&state).copied(),
        }
    }

    pub fn is_directed(&self) -> bool {
        !matches!(self.links, Links::All) || self.space.rules().is_directed()
    }

    pub fn is_pursuit(&self) -> bool {
        self.space.play().is_pursuit()
    }

    /// Whether every node lies on a path from the start.
    pub fn is_rooted(&self) -> bool {
        matches!(self.view, View::Reachable | View::Tree | View::Shortest)
            || self.depth_limit.is_some()
    }

    /// Whether the path takes the edge from `from` to `to`.
    #[inline(always)]
    pub fn is_on_path(&self, from: NodeId, to: NodeId) -> bool {
        let is_taken = |step: [NodeId; 2]| self.path_steps.contains(&step);
        self.on_path[from as usize]
            && self.on_path[to as usize]
            && (is_taken([from, to]) || !self.is_directed() && is_taken([to, from]))
    }

    /// Visits the nodes that one step leads to. An undirected edge is seen from both its ends.
    pub fn arcs_from(&self, from: NodeId, mut visit: impl FnMut(NodeId)) {
        self.space.successors(self.node(from).state, |state| {
            if let Some(to) = self.find(state).filter(|&to| self.keeps(from, to)) {
                visit(to);
            }
        });
    }

    /// Lists the targets of the edges that are written with `from` as their source. Each edge has
    /// one source.
    pub fn edges_from(&self, from: NodeId, targets: &mut Vec<NodeId>) {
        let first = if self.is_directed() { 0 } else { from };
        targets.clear();
        self.space.successors(self.node(from).state, |state| {
            if let Some(to) = self.find(state).filter(|&to| to >= first) {
                targets.push(to);
            }
        });
        if !matches!(self.links, Links::All) {
            targets.retain(|&to| self.keeps(from, to));
        }
    }

    /// Every edge, as its source and its target.
    pub fn edges(&self) -> impl Iterator<Item = (NodeId, NodeId)> {
        self.ids().flat_map(|from| {
            let mut targets = Vec::new();
            self.edges_from(from, &mut targets);
            targets.into_iter().map(move |to| (from, to))
        })
    }

    fn keeps(&self, from: NodeId, to: NodeId) -> bool {
        match &self.links {
            Links::All => true,
            Links::Tree(parents) => parents[to as usize] == from,
            Links::Onward if self.is_pursuit() => self.node(to).value.is_some_and(|value| {
                self.node(from).value == Some(Value { plies: value.plies + 1, ..value })
            }),
            Links::Onward => self.node(from).depth.map(|depth| depth + 1) == self.node(to).depth,
        }
    }

    /// The number of edges, or `None` as soon as it is past `most`.
    pub fn count_edges(&self, most: u64) -> Option<u64> {
        if let (Index::Identity, Links::All) = (&self.index, &self.links) {
            return u64::try_from(self.space.edge_count()).ok().filter(|&edges| edges <= most);
        }
        let mut targets = Vec::new();
        self.ids().try_fold(0, |edges, from| {
            self.edges_from(from, &mut targets);
            let edges = edges + targets.len() as u64;
            (edges <= most).then_some(edges)
        })
    }
}
