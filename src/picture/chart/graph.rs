//! Graphs as the ground of a picture: their edges, and their vertices with names.

use itertools::Itertools;

use super::edges::Edges;
use super::names::Names;
use super::room::Bounds;
use super::{DISC_SHARE, layout};
use crate::describe;
use crate::graph::{Factor, Place};
use crate::picture::Key;
use crate::picture::scene::{Anchor, Colour, Drawing, Look, Point, Shape, Text, point};
use crate::picture::style::{self, INK, KEY_SIDE, LARGEST_FONT, MUTED, THIN, WHITE};
use crate::puzzle::Puzzle;

/// The size of the text beside a vertex, as a share of a cell.
pub const ASIDE_FONT_SHARE: f32 = 0.24;
/// The most vertices that get room for text beside them.
const MOST_ASIDES: usize = 300;
/// The most vertices that are drawn.
const MOST_VERTICES: usize = 30_000;
const SMALLEST_NAME: f32 = 7.0;

pub struct GraphChart<'a> {
    puzzle: &'a Puzzle,
    pub edges: Edges,
    /// Where the places lie with no room for names, and the extent of that.
    tight: Vec<Point>,
    tight_extent: Point,
    /// From those points to the ones with room for names.
    spread: f32,
    shift: Point,
    extent: Point,
    /// The middle of the text beside each vertex. Empty if they are too many.
    asides: Vec<Point>,
    /// The width in ems of a disc that holds any of the names. `None` if they go beside the discs.
    name_ems: Option<f32>,
}

impl<'a> GraphChart<'a> {
    pub fn new(puzzle: &'a Puzzle, factors: &[Factor], places: usize) -> Self {
        let mut tight = layout::lay_out(factors, places);
        let edges = Edges::of(puzzle, factors);
        let bounds = Bounds::of(tight.iter().copied());
        let margin = point(0.5, 0.5);
        tight.iter_mut().for_each(|at| *at = *at - bounds.low + margin);
        let extent = bounds.size() + margin * 2.0;
        let mut chart = Self {
            puzzle,
            edges,
            tight,
            tight_extent: extent,
            spread: 1.0,
            shift: Point::default(),
            extent,
            asides: Vec::new(),
            name_ems: name_ems(puzzle, places),
        };
        if places <= MOST_ASIDES {
            chart.make_room_for_asides();
        }
        chart
    }

    /// Unless the vertices are too many to have room beside them.
    pub fn put_names_beside(&mut self) {
        if !self.asides.is_empty() && self.name_ems.take().is_some() {
            self.make_room_for_asides();
        }
    }

    /// Spreads the vertices until there is room by each, for its name or else a number a piece.
    fn make_room_for_asides(&mut self) {
        const SPREADS: [f32; 7] = [1.0, 1.15, 1.3, 1.5, 1.8, 2.2, 2.7];
        const EMS_A_PIECE: f32 = 1.3;
        const HEIGHT_EMS: f32 = 1.2;
        let ems = |place| match self.name_ems {
            Some(_) => EMS_A_PIECE * self.puzzle.start().len() as f32,
            None => name(self.puzzle, place, 1.0).width(),
        };
        let size = |place| point(ems(place), HEIGHT_EMS) * ASIDE_FONT_SHARE;
        let sizes = self.puzzle.arena().all_places().map(size).collect_vec();

        for spread in SPREADS {
            let centres = self.tight.iter().map(|&at| at * spread).collect_vec();
            let ink = self.edges.ink(&centres);
            let names = Names::beside(&centres, &sizes, &ink);
            let cells = centres.iter().map(|&at| Bounds::around(at, point(1.0, 1.0)));
            let corners = cells.chain(names.spots.iter().copied()).flat_map(|at| [at.low, at.high]);
            let bounds = Bounds::of(corners.chain(ink));
            let aside = |spot: &Bounds| spot.low.towards(spot.high, 0.5) - bounds.low;
            self.asides = names.spots.iter().map(aside).collect();
            self.spread = spread;
            self.shift = bounds.low * -1.0;
            self.extent = bounds.size();
            if names.are_clear {
                break;
            }
        }
    }

    pub fn extent(&self) -> Point {
        self.extent
    }

    pub fn miniature_extent(&self) -> Point {
        self.tight_extent
    }

    pub fn centre(&self, place: Place) -> Point {
        self.miniature_centre(place) * self.spread + self.shift
    }

    pub fn miniature_centre(&self, place: Place) -> Point {
        self.tight[place.index()]
    }

    /// The middle of the room for text beside a vertex.
    pub fn aside(&self, place: Place) -> Option<Point> {
        self.asides.get(place.index()).copied()
    }

    /// The width in ems of a disc that holds any of the names. `None` if they go beside the discs.
    pub fn name_ems(&self) -> Option<f32> {
        self.name_ems
    }

    /// Whether its edges are few enough to draw over and over, very small.
    pub fn is_sparse(&self) -> bool {
        const MOST_EDGES: usize = 150;
        self.edges.len() <= MOST_EDGES
    }

    pub fn draw(&self, cell: f32) -> Drawing {
        const LINES_ACROSS: f32 = 12.0;
        let places = self.puzzle.arena().all_places();
        let centres = places.map(|place| self.centre(place) * cell).collect_vec();
        let disc = DISC_SHARE * cell;
        let mut drawing = Drawing::new(self.extent * cell);
        self.edges.draw(&mut drawing, &centres, disc / 2.0);
        for place in self.puzzle.arena().all_places().step_by(centres.len().div_ceil(MOST_VERTICES))
        {
            let look = Look::filled(Shape::Circle, point(disc, disc), self.fill(place));
            drawing
                .shape(centres[place.index()], look.stroked(MUTED, THIN.min(disc / LINES_ACROSS)));
            self.write_name(&mut drawing, place, cell);
        }
        drawing
    }

    /// In its disc or beside it, unless it would be too small to read.
    pub fn write_name(&self, drawing: &mut Drawing, place: Place, cell: f32) {
        let (at, font) = match self.name_ems {
            Some(ems) => (Some(self.centre(place)), DISC_SHARE * cell / ems),
            None => (self.aside(place), ASIDE_FONT_SHARE * cell),
        };
        if let Some(at) = at.filter(|_| font >= SMALLEST_NAME) {
            drawing.text(at * cell, name(self.puzzle, place, font.min(LARGEST_FONT)));
        }
    }

    pub fn miniature(&self, cell: f32) -> Drawing {
        const DOT_SHARE: f32 = 0.36;
        const DOT_LINE: f32 = 0.7;
        let centres = self.tight.iter().map(|&at| at * cell).collect_vec();
        let dot = DOT_SHARE * cell;
        let mut drawing = Drawing::new(self.tight_extent * cell);
        self.edges.draw(&mut drawing, &centres, dot / 2.0);
        for (place, at) in self.puzzle.arena().all_places().zip(centres) {
            let look = Look::filled(Shape::Circle, point(dot, dot), self.fill(place));
            drawing.shape(at, look.stroked(MUTED, DOT_LINE));
        }
        drawing
    }

    fn fill(&self, place: Place) -> Colour {
        if self.puzzle.arena().is_bad(place) { style::BAD_SQUARE } else { WHITE }
    }

    pub fn legend(&self) -> Vec<(Key, String)> {
        let arena = self.puzzle.arena();
        let bad = arena.all_places().find(|&place| arena.is_bad(place)).map(|place| {
            let look = Look::filled(Shape::Circle, point(KEY_SIDE, KEY_SIDE), self.fill(place));
            (Key::Node(look.stroked(MUTED, THIN)), "bad vertex".to_owned())
        });
        Vec::from_iter(bad)
    }
}

/// The name of a place, cut short if it is absurdly long.
pub fn name(puzzle: &Puzzle, place: Place, font: f32) -> Text {
    const MOST_CHARACTERS: usize = 24;
    let mut name = describe::place(puzzle, place);
    if name.chars().count() > MOST_CHARACTERS {
        name = name.chars().take(MOST_CHARACTERS - 1).chain(['…']).collect();
    }
    Text::new(name, font, INK, Anchor::Middle)
}

fn name_ems(puzzle: &Puzzle, places: usize) -> Option<f32> {
    /// Three digits.
    const WIDEST_WITHIN: f32 = 2.0;
    const NARROWEST: f32 = 1.0;
    const MARGIN_EMS: f32 = 0.7;
    let widths = puzzle.arena().all_places().map(|place| name(puzzle, place, 1.0).width());
    let widest = widths.take(MOST_VERTICES).fold(NARROWEST, f32::max);
    (widest <= WIDEST_WITHIN || places > MOST_ASIDES).then_some(widest + MARGIN_EMS)
}
