//! The edges of all the pieces' graphs, as one set of lines between places.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{DISC_SHARE, Ways};
use crate::graph::{Factor, Place};
use crate::picture::scene::{Drawing, Pen, Point};
use crate::picture::style::{self, LINE, MEDIUM, WHITE};
use crate::picture::{Key, Route};
use crate::puzzle::{Puzzle, letter};

/// Of a graph with more edges than this, an even sample is drawn.
const MOST_EDGES: usize = 30_000;

pub struct Edges {
    /// The pieces that can use each edge, by its ends. An undirected edge has its lower end first.
    users: BTreeMap<[Place; 2], Vec<usize>>,
    /// The number of graphs, which is 1 if all the pieces move alike.
    graphs: usize,
    is_directed: bool,
}

impl Edges {
    pub fn of(puzzle: &Puzzle, factors: &[Factor]) -> Self {
        let factors = if puzzle.arena().pieces_are_alike() { &factors[..1] } else { factors };
        let is_directed = factors.iter().any(|factor| factor.graph.is_directed());
        let mut users = BTreeMap::<_, Vec<_>>::new();
        for (piece, Factor { graph, sites }) in factors.iter().enumerate() {
            let moves = graph.table().moves().map(|ends| ends.map(|site| sites.place(site)));
            let edges = moves.filter(|[from, to]| is_directed || from <= to);
            let count = graph.table().len() / if is_directed { 1 } else { 2 };
            for ends in edges.step_by(count.div_ceil(MOST_EDGES).max(1)) {
                users.entry(ends).or_default().push(piece);
            }
        }
        Self { users, graphs: factors.len(), is_directed }
    }

    pub fn len(&self) -> usize {
        self.users.len()
    }

    /// Draws them between discs of this `radius`, with a centre for each place.
    pub fn draw(&self, drawing: &mut Drawing, centres: &[Point], radius: f32) {
        const RADII_A_LINE: f32 = 0.3;
        const THINNEST: f32 = 0.4;
        const RADII_AN_ARROW: f32 = 1.5;
        const LONGEST_ARROW: f32 = 9.0;
        let width = (RADII_A_LINE * radius).clamp(THINNEST, MEDIUM);
        let arrow =
            if self.is_directed { (RADII_AN_ARROW * radius).min(LONGEST_ARROW) } else { 0.0 };
        for (route, users) in self.routes(centres, radius, arrow).zip(self.users.values()) {
            drawing.line(route, Pen { width, arrow, ..self.pen(users) });
        }
    }

    /// Points along the edges, in cells, for names to keep clear of. None where the edges lie too
    /// thick for that.
    pub fn ink(&self, centres: &[Point]) -> Vec<Point> {
        const MOST_AVOIDED: usize = 500;
        const SAMPLES: u8 = 32;
        /// Routes are worked out in points.
        const CELL: f32 = 64.0;
        if self.len() > MOST_AVOIDED {
            return Vec::new();
        }
        let centres = centres.iter().map(|&at| at * CELL).collect_vec();
        let shares = (1..SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES));
        let routes = self.routes(&centres, DISC_SHARE * CELL / 2.0, 0.0);
        routes.cartesian_product(shares).map(|(route, at)| route.at(at) * CELL.recip()).collect()
    }

    /// The loops that `piece` can use, as routes.
    pub fn loops(&self, piece: usize, centres: &[Point], radius: f32) -> Vec<(Place, Route)> {
        let ways = Ways::straight(radius);
        let is_own = |users: &[usize]| self.graphs == 1 || users.contains(&piece);
        let loops = self.users.iter().filter(|([from, to], users)| from == to && is_own(users));
        let round = |place| (place, self.round(&ways, place, centres, 0.0));
        loops.map(|(&[place, _], _)| round(place)).collect()
    }

    fn routes(&self, centres: &[Point], radius: f32, arrow: f32) -> impl Iterator<Item = Route> {
        let mut ways = Ways::new(centres.iter().copied(), radius, self.len());
        self.users.keys().map(move |&[from, to]| {
            if from == to {
                return self.round(&ways, from, centres, arrow);
            }
            let is_paired = self.users.contains_key(&[to, from]);
            ways.course(centres[from.index()], centres[to.index()], arrow, is_paired)
        })
    }

    fn round(&self, ways: &Ways, place: Place, centres: &[Point], arrow: f32) -> Route {
        /// In a larger graph, loops do not look for a gap.
        const MOST_SEARCHED: usize = 2000;
        let edges =
            self.users.keys().take(if self.len() <= MOST_SEARCHED { usize::MAX } else { 0 });
        let ends = edges.filter(|ends| ends.contains(&place)).flatten();
        let neighbours = ends.filter(|&&end| end != place).map(|end| centres[end.index()]);
        ways.round(centres[place.index()], neighbours, arrow)
    }

    /// An edge that not all can use is dashed, and if it is one piece's alone, in its colour.
    fn pen(&self, users: &[usize]) -> Pen {
        const WHITE_SHARE: f32 = 0.3;
        let is_dashed = users.len() < self.graphs;
        let colour = match users {
            &[piece] if is_dashed => style::PIECES[piece].towards(WHITE, WHITE_SHARE),
            _ => LINE,
        };
        Pen { is_dashed, ..Pen::solid(colour, MEDIUM) }
    }

    pub fn legend(&self) -> Vec<(Key, String)> {
        let private = self.users.values().filter(|users| users.len() < self.graphs);
        let entry = |users: &Vec<usize>| {
            let whose = match users[..] {
                [piece] => letter(piece).to_string(),
                _ => "some pieces".to_owned(),
            };
            (Key::Edge(self.pen(users)), format!("an edge for {whose} only"))
        };
        private.sorted().dedup().map(entry).unique_by(|(_, caption)| caption.clone()).collect()
    }
}
