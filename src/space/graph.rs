//! The joint graph, stored in petgraph.

use petgraph::adj::List;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Space, State};
use crate::board::{Cell, Square};
use crate::budget::{Budget, check_32_bits};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::prose;

/// The form in which the `graph` engine searches. A node's index is its state. It takes a quarter
/// of the memory of a [`DiGraph`], but suits fewer of petgraph's algorithms.
pub type Adjacency = List<(), u32>;

/// A node's list and its allocation, with a depth and a place in the queue for a search.
const BYTES_A_STATE: f64 = 60.0;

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
        Space::check_nodes_fit(game, budget)?;
        let space = Space::new(game, budget)?;
        space.charge_for_graph(size_of::<petgraph::graph::Edge<()>>(), budget)?;
        let mut graph = DiGraph::with_capacity(space.len() as usize, space.arc_count() as usize);
        for _ in 0..space.len() {
            graph.add_node(());
        }
        for from in graph.node_indices() {
            space.successors(from.index() as State, |to| {
                graph.add_edge(from, NodeIndex::new(to as usize), ());
            });
        }
        Ok(Self { graph, start: space.placement(game.start()), space })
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

    /// Where each piece stands in `node`, which must be a node of this graph.
    pub fn squares(&self, node: NodeIndex) -> Vec<Square> {
        self.space.squares(node.index() as State).collect()
    }

    /// The id that exports give `node`: `a5_a1`, or `a5_a1_t2` where a state holds the turn.
    pub fn name(&self, node: NodeIndex) -> String {
        let mut name = String::new();
        self.space.write_name(node.index() as State, &mut name);
        name
    }

    /// Whether `node` is a meeting, or in a pursuit a capture.
    pub fn is_goal(&self, node: NodeIndex) -> bool {
        self.space.is_goal(node.index() as State)
    }
}

impl Space {
    /// Comes before the space is built, because its move tables can be large themselves.
    pub fn check_nodes_fit(game: &Game, budget: &Budget) -> Result<()> {
        let states = game.state_count();
        let what = || format!("storing a graph of {} states", prose::large(states));
        budget.clone().charge(states * BYTES_A_STATE, what).map_err(suggest_engines)
    }

    /// Stores every state with its successors.
    pub fn store(&self, budget: &mut Budget) -> Result<Adjacency> {
        self.store_lists(budget, |state, list| self.successors(state, |to| list.push(to as u32)))
    }

    /// Stores every state with its predecessors.
    pub fn store_reversed(&self, budget: &mut Budget) -> Result<Adjacency> {
        self.store_lists(budget, |state, list| self.predecessors(state, |to| list.push(to as u32)))
    }

    fn store_lists(
        &self,
        budget: &mut Budget,
        fill: impl Fn(State, &mut Vec<u32>),
    ) -> Result<Adjacency> {
        self.charge_for_graph(size_of::<u32>(), budget)?;
        let (mut graph, mut list) = (List::with_capacity(self.len() as usize), Vec::new());
        for state in 0..self.len() {
            fill(state, &mut list);
            graph.add_node_from_edges(list.drain(..).map(|to| (to, ())));
            budget.progress.tick(state as usize);
        }
        Ok(graph)
    }

    fn charge_for_graph(&self, bytes_an_arc: usize, budget: &mut Budget) -> Result<()> {
        let (states, arcs) = (self.len(), self.arc_count());
        let edges = || prose::count(self.edge_count(), "edge");
        let what =
            || format!("storing a graph of {} and {}", prose::count(states, "state"), edges());
        let bytes = states as f64 * BYTES_A_STATE + arcs as f64 * bytes_an_arc as f64;
        budget.charge(bytes, what).map_err(suggest_engines)?;
        check_32_bits(arcs.max(states.into()) as f64, what).map_err(suggest_engines)
    }
}

fn suggest_engines(error: Error) -> Error {
    error.with_help("--engine auto stores no edges for a game this large; or raise --max-memory")
}
