//! A stored graph whose vertices have names.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::MoveTable;
use super::family::Family;

/// Distinct names, numbered in the order in which they came.
pub(super) type Names = IndexSet<Box<str>, FxBuildHasher>;

/// A point of the plane, whose coordinates are finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Position([f64; 2]);

impl Eq for Position {}

impl Position {
    pub(super) fn new(point: [f64; 2]) -> Option<Self> {
        point.into_iter().all(f64::is_finite).then_some(Self(point))
    }
}

/// A graph on which pieces move, one edge at a time. Its vertices have distinct names, and are
/// numbered from 0. Clones share their memory.
///
/// ```
/// use jointgraph::Graph;
///
/// let triangle = Graph::undirected([("a", "b"), ("b", "c"), ("c", "a"), ("b", "a")])?;
/// assert_eq!((triangle.vertex_count(), triangle.edge_count()), (3, 3));
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) title: Option<Arc<str>>,
    pub(super) names: Arc<Names>,
    pub(super) table: Arc<MoveTable>,
    /// For the first so many vertices.
    pub(super) colours: Arc<[Option<Box<str>>]>,
    /// For the first so many vertices.
    pub(super) positions: Arc<[Option<Position>]>,
    pub(super) family: Option<Family>,
}

/// Graphs are equal only if their vertices come in the same order.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.is_like(other) && self.title == other.title && self.positions == other.positions
    }
}

impl Eq for Graph {}

impl Graph {
    /// Sets what pictures and explanations call the graph.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// What pictures and explanations call the graph.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.names.len()
    }

    /// The number of edges, loops included. Parallel edges are one.
    pub fn edge_count(&self) -> usize {
        self.edges().count()
    }

    /// Whether edges have a direction.
    pub fn is_directed(&self) -> bool {
        !self.table.is_reversible()
    }

    /// The names of the vertices, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }

    /// Each edge once, as the numbers of its two ends.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let moves = self.table.moves().filter(|[from, to]| self.is_directed() || from <= to);
        moves.map(|[from, to]| (from as usize, to as usize))
    }

    /// The colour of a vertex, which matters under [`Forbid::Color`](crate::Forbid::Color).
    pub fn color(&self, vertex: usize) -> Option<&str> {
        self.colours.get(vertex)?.as_deref()
    }

    /// Where a vertex is drawn, as x and y with y upwards, if the graph came with a drawing.
    pub fn position(&self, vertex: usize) -> Option<[f64; 2]> {
        self.positions.get(vertex)?.map(|Position(point)| point)
    }

    pub(crate) fn table(&self) -> &Arc<MoveTable> {
        &self.table
    }

    /// Whether pieces move alike on both, and keep apart alike: only titles and drawings may differ.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let has_same_names =
            Arc::ptr_eq(&self.names, &other.names) || self.names.iter().eq(other.names.iter());
        has_same_names && self.table == other.table && self.colours == other.colours
    }
}
