//! The families of graphs as books draw them. No two vertices are less than 1 apart, and y runs
//! down.

use std::f64::consts::{PI, TAU};

use super::Graph;
use super::family::Family;

/// The length of an edge, where nothing else decides it.
const EDGE: f64 = 1.25;

impl Graph {
    /// Where books draw each vertex, if the graph is one of a family.
    pub(crate) fn figure(&self) -> Option<impl Iterator<Item = [f64; 2]>> {
        let family = self.family?;
        Some((0..self.vertex_count() as u64).map(move |vertex| family.point(vertex)))
    }
}

impl Family {
    fn point(self, vertex: u64) -> [f64; 2] {
        /// The least radii, which leave room for edges across the middle.
        const COMPLETE_RADIUS: f64 = 1.3;
        const HEAWOOD_RADIUS: f64 = 2.6;
        /// A torus has room between its lines for the edges that wrap.
        const TORUS_EDGE: f64 = 1.6;
        match self {
            Self::Path(n) => on_path(vertex, n),
            Self::Cycle(n) => on_polygon(vertex, n, 0.0),
            Self::Complete(n) => on_polygon(vertex, n, COMPLETE_RADIUS),
            Self::Star(_) if vertex == 0 => [0.0, 0.0],
            Self::Star(leaves @ ..=2) => [EDGE * if vertex == leaves { 1.0 } else { -1.0 }, 0.0],
            Self::Star(leaves) => on_polygon(vertex - 1, leaves, EDGE),
            Self::Hypercube(bits) => on_hypercube(vertex, bits),
            Self::Grid { cols, wraps, .. } => {
                let edge = if wraps { TORUS_EDGE } else { EDGE };
                [vertex % cols, vertex / cols].map(|line| line as f64 * edge)
            }
            Self::Petersen => {
                const RADII: [f64; 2] = [2.3, 1.15];
                on_circle(vertex as f64 / 5.0, RADII[vertex as usize / 5])
            }
            Self::Dodecahedron => on_dodecahedron(vertex),
            Self::Heawood => on_polygon(vertex, 14, HEAWOOD_RADIUS),
        }
    }
}

/// So many `turns` clockwise from the top.
fn on_circle(turns: f64, radius: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(TAU * turns);
    [radius * sin, -radius * cos]
}

/// A regular polygon that stands on one of its sides.
fn on_polygon(corner: u64, corners: u64, least_radius: f64) -> [f64; 2] {
    let radius = EDGE / 2.0 / libm::sin(PI / corners.max(2) as f64);
    let lean = if corners.is_multiple_of(2) { 0.5 } else { 0.0 };
    on_circle((corner as f64 - lean) / corners as f64, radius.max(least_radius))
}

/// A line, which winds to and fro if it is too long for a page.
fn on_path(vertex: u64, vertices: u64) -> [f64; 2] {
    const LONGEST_LINE: u64 = 16;
    let cols = LONGEST_LINE.max((2 * vertices).isqrt());
    let (row, along) = (vertex / cols, vertex % cols);
    let col = if row.is_multiple_of(2) { along } else { cols - 1 - along };
    [col, row].map(|line| line as f64 * EDGE)
}

/// Each bit shifts a copy of all that the lower bits make: a square, a cube seen obliquely, and
/// then cubes beside and below each other, a little askew so that their edges stay apart.
fn on_hypercube(vertex: u64, bits: u64) -> [f64; 2] {
    const CUBE: [[f64; 2]; 3] = [[2.4, 0.0], [0.0, 2.4], [1.1, -0.8]];
    const CUBE_ROOM: f64 = 5.0;
    const SKEW: f64 = 0.4;
    let shift = |bit: usize| {
        CUBE.get(bit).copied().unwrap_or_else(|| {
            let beyond = bit - CUBE.len();
            let far = CUBE_ROOM * f64::from(1 << (beyond / 2));
            if beyond.is_multiple_of(2) { [far, SKEW] } else { [SKEW, far] }
        })
    };
    let shifts = (0..bits as usize).filter(|bit| vertex >> bit & 1 == 1).map(shift);
    shifts.fold([0.0, 0.0], |[x, y], [dx, dy]| [x + dx, y + dy])
}

/// The Schlegel diagram: a pentagon, within it a zigzag of ten, and within that a pentagon.
fn on_dodecahedron(vertex: u64) -> [f64; 2] {
    /// Each ring's radius, its lean in steps between its vertices, and those vertices.
    const RINGS: [(f64, f64, [u64; 5]); 4] = [
        (3.9, 0.0, [0, 1, 2, 3, 19]),
        (2.6, 0.0, [10, 8, 6, 4, 18]),
        (2.0, 0.5, [9, 7, 5, 17, 11]),
        (0.95, 0.5, [13, 14, 15, 16, 12]),
    ];
    let on_ring = |(radius, lean, ring): (f64, f64, [u64; 5])| {
        let step = ring.iter().position(|&member| member == vertex)?;
        Some(on_circle((step as f64 + lean) / ring.len() as f64, radius))
    };
    RINGS.into_iter().find_map(on_ring).unwrap_or_default()
}
