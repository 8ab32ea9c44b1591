//! Puts a graph together, a vertex or an edge at a time.

use std::sync::Arc;

use super::named::{Names, Position};
use super::{Graph, MoveTable, Site};
use crate::budget::Budget;
use crate::error::{Error, Resource, Result};
use crate::prose;

const MOST_VERTICES: usize = 16_000_000;
const MOST_EDGES: usize = 100_000_000;

/// A graph in the making. Vertices are numbered as they are first named.
#[derive(Default)]
pub struct GraphBuilder {
    names: Names,
    edges: Vec<[Site; 2]>,
    arcs: Vec<[Site; 2]>,
    is_directed: bool,
    colours: Vec<Option<Box<str>>>,
    positions: Vec<Option<Position>>,
}

impl GraphBuilder {
    /// Refuses a graph of this size before it is made.
    pub fn check_size(vertices: f64, edges: f64) -> Result<()> {
        for (resource, need, most, noun) in [
            (Resource::Vertices, vertices, MOST_VERTICES, "vertices"),
            (Resource::Edges, edges, MOST_EDGES, "edges"),
        ] {
            if need > most as f64 {
                let limit = prose::grouped(most as u64);
                let message = format!("this graph has more {noun} than the limit of {limit}");
                return Err(Error::over(resource.limit(need, most as f64), message));
            }
        }
        Ok(())
    }

    /// Refuses a graph that the machine has no memory for.
    pub fn check_room(vertices: f64, edges: f64, name: &str) -> Result<()> {
        /// Each is in a list that grows by doubling, and then in two tables at once.
        const BYTES_A_VERTEX: f64 = 128.0;
        const BYTES_AN_EDGE: f64 = 32.0;
        let bytes = vertices * BYTES_A_VERTEX + edges * BYTES_AN_EDGE;
        Budget::of_machine().charge(bytes, || format!("the graph {name}"))
    }

    pub fn check_has_vertices(vertices: usize) -> Result<()> {
        if vertices == 0 { Err(Error::input("a graph needs at least one vertex")) } else { Ok(()) }
    }

    /// The number of the vertex called `name`, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<Site> {
        if let Some(vertex) = self.names.get_index_of(name) {
            return Ok(vertex as Site);
        }
        self.check_growth(self.names.len())?;
        Self::check_size(self.names.len() as f64 + 1.0, 0.0)?;
        Ok(self.names.insert_full(name.into()).0 as Site)
    }

    /// One directed edge makes the graph directed, and its other edges then lead both ways.
    pub fn edge(&mut self, from: Site, to: Site, is_directed: bool) -> Result<()> {
        self.check_growth(self.edge_count())?;
        Self::check_size(0.0, self.edge_count() as f64 + 1.0)?;
        self.is_directed |= is_directed;
        if is_directed { &mut self.arcs } else { &mut self.edges }.push([from, to]);
        Ok(())
    }

    fn edge_count(&self) -> usize {
        self.edges.len() + self.arcs.len()
    }

    /// Asks the machine for room now and then, as a `count` of vertices or edges goes up. A few
    /// lines of DOT can stand for millions of edges.
    fn check_growth(&self, count: usize) -> Result<()> {
        const ASK_EVERY: usize = 1 << 18;
        if count == 0 || !count.is_multiple_of(ASK_EVERY) {
            return Ok(());
        }
        Self::check_room(self.names.len() as f64, self.edge_count() as f64, "that is being read")
    }

    /// Makes the graph directed, even if it gets no directed edge.
    pub fn direct(&mut self) {
        self.is_directed = true;
    }

    /// Sets the colour of a vertex, in place of any that it had.
    pub fn colour(&mut self, vertex: Site, colour: &str) {
        *slot(&mut self.colours, vertex) = Some(colour.into());
    }

    /// Sets where a vertex is drawn, with y upwards. A point that is not finite is ignored.
    pub fn position(&mut self, vertex: Site, point: [f64; 2]) {
        if let Some(position) = Position::new(point) {
            *slot(&mut self.positions, vertex) = Some(position);
        }
    }

    pub fn finish(self) -> Result<Graph> {
        Self::check_has_vertices(self.names.len())?;
        let both_ways = self.edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let moves = both_ways.chain(self.arcs.iter().copied());
        let table = MoveTable::from_moves(self.names.len(), moves, !self.is_directed);
        Ok(Graph {
            title: None,
            names: Arc::new(self.names),
            table: Arc::new(table),
            colours: self.colours.into(),
            positions: self.positions.into(),
            family: None,
        })
    }
}

/// The entry of `vertex` in a list that is only as long as it has to be.
fn slot<T>(list: &mut Vec<Option<T>>, vertex: Site) -> &mut Option<T> {
    let index = vertex as usize;
    if list.len() <= index {
        list.resize_with(index + 1, || None);
    }
    &mut list[index]
}

impl Graph {
    /// The undirected graph with these edges, each given by the names of its ends.
    ///
    /// # Errors
    ///
    /// If there is no edge, or there are over 16 million vertices or 100 million edges.
    pub fn undirected<N: ToString>(edges: impl IntoIterator<Item = (N, N)>) -> Result<Self> {
        Self::from_edges(edges, false)
    }

    /// The directed graph with these edges, each from its first end to its second.
    ///
    /// # Errors
    ///
    /// As [`undirected`](Self::undirected).
    pub fn directed<N: ToString>(edges: impl IntoIterator<Item = (N, N)>) -> Result<Self> {
        Self::from_edges(edges, true)
    }

    fn from_edges<N: ToString>(
        edges: impl IntoIterator<Item = (N, N)>,
        is_directed: bool,
    ) -> Result<Self> {
        let mut builder = GraphBuilder::default();
        for (from, to) in edges {
            let from = builder.vertex(&from.to_string())?;
            let to = builder.vertex(&to.to_string())?;
            builder.edge(from, to, is_directed)?;
        }
        builder.finish()
    }

    /// Gives each vertex, by its name, a colour for [`Forbid::Color`](crate::Forbid::Color).
    #[must_use]
    pub fn with_colors<C: ToString>(self, color: impl Fn(&str) -> C) -> Self {
        let colours = self.names().map(|name| Some(color(name).to_string().into())).collect();
        Self { colours, ..self }
    }
}
