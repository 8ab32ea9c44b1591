//! The joint graph, stored in petgraph.

use petgraph::graph::{DiGraph, NodeIndex};

use super::{Space, State};
use crate::board::{Cell, Square};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::prose;

/// Two list heads in petgraph, and a depth and a place in the queue for a search.
const BYTES_A_STATE: f64 = 20.0;
const BYTES_AN_ARC: f64 = 16.0;

/// The full product graph of a game, as a petgraph graph with a node for each joint state.
///
/// The petgraph graph is always directed. Where the rules let every step be undone, each edge is
/// there as two opposite arcs.
///
/// ```
/// use jointgraph::petgraph::algo::{connected_components, dijkstra};
/// use jointgraph::{Board, Game, Rules, Solver};
///
/// let game = Game::new(Board::new(8, 8)?, ["a5".parse()?, "a1".parse()?], Rules::default())?;
/// let joint = Solver::new().graph(&game)?;
/// assert_eq!(joint.petgraph().node_count(), 4096);
/// assert_eq!(connected_components(joint.petgraph()), 128);
///
/// let depths = dijkstra(joint.petgraph(), joint.start(), None, |_| 1);
/// assert_eq!(depths.keys().filter(|&&node| joint.is_goal(node)).count(), 8);
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct JointGraph {
    space: Space,
    graph: DiGraph<(), ()>,
    start: State,
}

impl JointGraph {
    pub(crate) fn new(game: &Game, budget: &mut Budget) -> Result<Self> {
        Space::charge_for_nodes(game, budget)?;
        let space = Space::new(game, budget)?;
        Ok(Self { graph: space.store(budget)?, start: space.placement(game.start()), space })
    }

    /// The graph, for petgraph's algorithms.
    pub fn petgraph(&self) -> &DiGraph<(), ()> {
        &self.graph
    }

    /// The node at which the game starts.
    pub fn start(&self) -> NodeIndex {
        NodeIndex::new(self.start as usize)
    }

    /// The node with the pieces on `squares`, in the first turn. `None` if the number of squares
    /// is wrong, or one is a wall or off the board.
    pub fn node(&self, squares: &[Square]) -> Option<NodeIndex> {
        let is_site = |&square| self.space.board.get(square).is_some_and(|cell| cell != Cell::Wall);
        (squares.len() == self.space.pieces() && squares.iter().all(is_site))
            .then(|| NodeIndex::new(self.space.placement(squares) as usize))
    }

    /// Where each piece stands in `node`.
    pub fn squares(&self, node: NodeIndex) -> Vec<Square> {
        self.space.squares(node.index() as State).collect()
    }

    /// The id that exports give `node`: `a5_a1`, or `a5_a1_t2` where a state holds the turn.
    pub fn name(&self, node: NodeIndex) -> String {
        self.space.name(node.index() as State)
    }

    /// Whether `node` is a meeting, or in a pursuit a capture.
    pub fn is_goal(&self, node: NodeIndex) -> bool {
        self.space.is_goal(node.index() as State)
    }
}

impl Space {
    /// Comes before the space is built, because its move tables can be large themselves.
    pub fn charge_for_nodes(game: &Game, budget: &mut Budget) -> Result<()> {
        let states = game.state_count();
        budget
            .charge(states * BYTES_A_STATE, || {
                format!("storing a graph of {} states", prose::large(states))
            })
            .map_err(suggest_engines)
    }

    /// Stores every state and step. A node's index is its state.
    pub fn store(&self, budget: &mut Budget) -> Result<DiGraph<(), ()>> {
        let (states, arcs) = (self.len(), self.arc_count());
        let size = || {
            format!(
                "a graph of {} states and {} edges",
                prose::grouped(states),
                prose::large(self.edge_count() as f64)
            )
        };
        budget
            .charge(arcs as f64 * BYTES_AN_ARC, || format!("storing {}", size()))
            .map_err(suggest_engines)?;
        if arcs.max(states.into()) >= u32::MAX.into() {
            return Err(suggest_engines(Error::limit(format!(
                "{} is past petgraph's 32-bit indices",
                size()
            ))));
        }

        let mut graph = DiGraph::with_capacity(states as usize, arcs as usize);
        for _ in 0..states {
            graph.add_node(());
        }
        // Arcs added in order of their source lie side by side, so a search reads them in sequence.
        for from in graph.node_indices() {
            self.successors(from.index() as State, |to| {
                graph.add_edge(from, NodeIndex::new(to as usize), ());
            });
            budget.progress.tick(from.index());
        }
        Ok(graph)
    }
}

fn suggest_engines(error: Error) -> Error {
    error.with_help("--engine auto stores no edges for a game this large; or raise --max-memory")
}
