//! The board or graph at one size, with the targets on it.

use crate::graph::Place;
use crate::picture::Key;
use crate::picture::chart::{self, Chart, DISC_SHARE};
use crate::picture::scene::{Anchor, Decor, Drawing, Look, Point, Shape, point};
use crate::picture::style::{BOLD, CAPTION_FONT, KEY_SIDE, MUTED, WHITE};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub puzzle: &'a Puzzle,
    pub chart: &'a Chart<'a>,
    pub cell: f32,
}

impl<'a> Ground<'a> {
    /// As large as is useful within `room`.
    pub fn within(puzzle: &'a Puzzle, chart: &'a Chart<'a>, room: Point) -> Self {
        const LARGEST_SQUARE: f32 = 130.0;
        const LARGEST_VERTEX: f32 = 110.0;
        let is_board = puzzle.arena().as_board().is_some();
        let largest = if is_board { LARGEST_SQUARE } else { LARGEST_VERTEX };
        Self { puzzle, chart, cell: chart.cell_within(room).min(largest) }
    }

    pub fn at(self, place: Place) -> Point {
        self.chart.at(place, self.cell)
    }

    /// How far the edge between two places bends. A move on a board is straight.
    pub fn bow(self, ends: [Place; 2]) -> f32 {
        self.chart.as_graph().map_or(0.0, |graph| graph.bow(ends, self.cell))
    }

    /// A spot by a place that a badge on it leaves free. Names seldom take a vertex's shoulder.
    pub fn beside(self, place: Place) -> Point {
        const ON_A_SQUARE: Point = point(0.0, 0.35);
        const BY_A_VERTEX: Point = point(0.42, -0.26);
        self.at(place) + self.vertex_radius().map_or(ON_A_SQUARE, |_| BY_A_VERTEX) * self.cell
    }

    /// The side of what belongs to a place: its square, or its vertex short of the name.
    pub fn plot(self) -> f32 {
        const VERTEX_SHARE: f32 = 0.68;
        self.vertex_radius().map_or(self.cell, |_| VERTEX_SHARE * self.cell)
    }

    /// `None` on a board.
    pub fn vertex_radius(self) -> Option<f32> {
        self.puzzle.arena().as_board().is_none().then_some(DISC_SHARE * self.cell / 2.0)
    }

    /// With the targets of these `pieces`.
    pub fn draw(self, pieces: &[usize]) -> Drawing {
        /// So few targets are drawn large enough to find, however fine the ground.
        const FEW_TARGETS: usize = 16;
        const FINDABLE_SIDE: f32 = 24.0;
        const SIDE_SHARE: f32 = 0.92;
        let mut drawing = self.chart.draw(self.cell);
        for (_, decor) in &mut drawing.decor {
            if let Decor::Shape(look) = decor {
                self.tone_down(look);
            }
        }
        let targets = chart::targets(self.puzzle);
        let least = if targets.len() <= FEW_TARGETS { FINDABLE_SIDE } else { 0.0 };
        let side = (SIDE_SHARE * self.plot()).max(least);
        for (place, mut owners) in targets {
            owners.retain(|owner| pieces.contains(owner));
            if !owners.is_empty() {
                self.frame_target(&mut drawing, self.at(place), &owners, side);
            }
        }
        drawing
    }

    /// Among the dark walls of a fine maze, a route would be lost.
    fn tone_down(self, look: &mut Look) {
        const FINE_CELL: f32 = 12.0;
        const WHITE_SHARE: f32 = 0.62;
        if self.cell < FINE_CELL {
            look.fill = look.fill.map(|fill| fill.towards(WHITE, WHITE_SHARE));
        }
    }

    /// A frame with its owners' letters at its top right corner, inside if there is room.
    fn frame_target(self, drawing: &mut Drawing, at: Point, owners: &[usize], side: f32) {
        const ROOMY_SIDE: f32 = 52.0;
        const SMALLEST_NAMED_SIDE: f32 = 20.0;
        const INSIDE: Point = point(-4.0, 9.0);
        const OUTSIDE: Point = point(3.0, 1.0);
        let is_inside = side >= ROOMY_SIDE && self.vertex_radius().is_none();
        let (offset, anchor) =
            if is_inside { (INSIDE, Anchor::End) } else { (OUTSIDE, Anchor::Start) };
        let text = chart::owners_letters(owners, CAPTION_FONT, anchor);
        drawing.shape(at, Look::hollow(Shape::Box, point(side, side), text.colour, BOLD));
        if side >= SMALLEST_NAMED_SIDE {
            drawing.text(at + point(side, -side) * 0.5 + offset, text.bold());
        }
    }

    pub fn legend(self) -> Vec<(Key, String)> {
        let mut legend = self.chart.legend();
        for (key, _) in &mut legend {
            if let Key::Node(look) = key {
                self.tone_down(look);
            }
        }
        if !chart::targets(self.puzzle).is_empty() {
            let frame = Look::hollow(Shape::Box, point(KEY_SIDE, KEY_SIDE), MUTED, BOLD);
            legend.push((Key::Node(frame), "target, with its piece's letter".to_owned()));
        }
        legend
    }
}
