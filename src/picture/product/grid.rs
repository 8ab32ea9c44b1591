//! The product laid out: a row for each place of the first piece, and a column for each of the
//! second. Where states hold a turn, the two grids are interleaved, which keeps every edge within
//! one row or column.

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::axis::Axis;
use super::ink::Ink;
use super::margin::Margin;
use super::states::States;
use crate::picture::Showing;
use crate::picture::bend::{Bender, Body};
use crate::picture::scene::{Drawing, Link, Look, Point, Shape, point};
use crate::picture::style::{self, KEY_SIDE, PANEL};
use crate::view::Content;

pub struct Grid<'a> {
    content: &'a Content,
    axes: &'a [Axis; 2],
    margins: [Margin<'a>; 2],
    /// From one row or column to the next.
    pitch: f32,
}

impl<'a> Grid<'a> {
    /// With room between `states` for their edges.
    pub fn new(content: &'a Content, axes: &'a [Axis; 2], states: &States) -> Self {
        const USUAL_LENGTH: f32 = 900.0;
        const PITCHES: [f32; 2] = [56.0, 120.0];
        const PITCH_PER_HEIGHT: f32 = 2.5;
        const LEAST_GAP: f32 = 50.0;
        /// A cell that holds two states is this much larger.
        const TWO_TURNS_SCALE: f32 = 1.7;

        let margins = axes.each_ref().map(Margin::new);
        let for_states = (states.size.y * PITCH_PER_HEIGHT).max(states.size.x + LEAST_GAP);
        let scale = if content.space.turns().len() > 1 { TWO_TURNS_SCALE } else { 1.0 };
        let for_page = (USUAL_LENGTH / side(axes)).clamp(PITCHES[0], PITCHES[1] * scale);
        let pitch = for_page.max(for_states * scale).max(margins[1].least_pitch());
        Self { content, axes, margins, pitch: pitch.round() }
    }

    /// The longer side, without the margins.
    pub fn length(&self) -> f32 {
        side(self.axes) * self.pitch
    }

    /// Spreads the grid out until every edge finds a way between the states. `None` if some never
    /// does.
    pub fn draw(mut self, states: &States, ink: &Ink, showing: &Showing) -> Option<Drawing> {
        const SPREAD: f32 = 1.25;
        const MOST_TRIES: usize = 6;
        (0..MOST_TRIES).find_map(|_| {
            let drawing = self.attempt(states, ink, showing);
            self.pitch = (self.pitch * SPREAD).round();
            drawing
        })
    }

    /// The places of the states that are forbidden.
    pub fn gaps(&self) -> Vec<Point> {
        let space = &self.content.space;
        let [rows, columns] = self.axes.each_ref().map(|axis| axis.sites.iter().enumerate());
        iproduct!(rows, columns, 0..space.turns().len())
            .filter(|&((_, &a), (_, &b), _)| !space.exists(space.placement([a, b])))
            .map(|((row, _), (column, _), turn)| self.spot(row, column, turn))
            .collect()
    }

    fn attempt(&self, states: &States, ink: &Ink, showing: &Showing) -> Option<Drawing> {
        let Self { content, pitch, .. } = *self;
        let corner = self.corner();
        let mut drawing = Drawing::new(corner + self.size());
        self.draw_ground(&mut drawing);
        self.margins[0].draw(&mut drawing, corner + point(0.0, pitch / 2.0), pitch);
        self.margins[1].draw(&mut drawing, corner + point(pitch / 2.0, 0.0), pitch);
        let gaps = self.gaps();
        gaps.iter().for_each(|&at| drawing.shape(at, style::forbidden(KEY_SIDE)));
        for node in content.ids() {
            let state = content.node(node).state;
            let [row, column] =
                self.axes.each_ref().map(|axis| axis.index(content.space.site(state, axis.piece)));
            let at = self.spot(row, column, content.space.turn(state));
            if !showing.reveals(content.node(node).depth) {
                drawing.shape(at, style::unrevealed());
            }
            drawing.marks.push(states.mark(node, at));
        }
        drawing.links = self.links(&drawing, &gaps, states, ink)?;
        Some(drawing)
    }

    /// Short edges choose first, so that they are the straight ones.
    fn links(
        &self,
        drawing: &Drawing,
        gaps: &[Point],
        states: &States,
        ink: &Ink,
    ) -> Option<Vec<Link>> {
        let at = |node| drawing.marks[node as usize].at;
        let marks = drawing.marks.iter().map(|mark| Body::of(mark.at, mark.look));
        let bodies = Vec::from_iter(
            marks.chain(gaps.iter().map(|&at| Body::of(at, style::forbidden(KEY_SIDE)))),
        );
        let mut bender =
            Bender::among(&bodies, states.size.y / 2.0).within([self.corner(), drawing.size]);

        let mut edges: Vec<_> = self.content.edges().collect();
        let arcs = FxHashSet::from_iter(edges.iter().copied());
        edges.sort_by_key(|&(from, to)| (at(to) - at(from)).length().round() as u32);
        let link = |(from, to)| {
            let pen = ink.pen(from, to);
            let route = bender.course(at(from), at(to), pen.arrow, arcs.contains(&(to, from)));
            bender.is_clear().then_some(Link { from, to, pen, route: Some(route) })
        };
        let mut links: Vec<_> = edges.into_iter().map(link).collect::<Option<_>>()?;
        links
            .sort_by_key(|link| (self.content.is_on_path(link.from, link.to), !link.pen.is_dashed));
        Some(links)
    }

    /// One panel, or where a cell holds two states, a tile for each cell.
    fn draw_ground(&self, drawing: &mut Drawing) {
        const TILE_GAP: f32 = 8.0;
        let panel = |size| Look::filled(Shape::RoundedBox, size, PANEL);
        if self.content.space.turns().len() == 1 {
            return drawing.shape(self.corner() + self.size() * 0.5, panel(self.size()));
        }
        let tile = panel(point(self.pitch - TILE_GAP, self.pitch - TILE_GAP));
        for (row, column) in iproduct!(0..self.axes[0].sites.len(), 0..self.axes[1].sites.len()) {
            drawing.shape(self.centre(row, column), tile);
        }
    }

    fn spot(&self, row: usize, column: usize, turn: usize) -> Point {
        /// How far the two states of a cell lie from its centre, as a share of its side.
        const TURN_SHIFT: f32 = 0.22;
        let shift = match (self.content.space.turns().len(), turn) {
            (1, _) => 0.0,
            (_, 0) => -TURN_SHIFT,
            _ => TURN_SHIFT,
        };
        self.centre(row, column) + point(1.0, 1.0) * (shift * self.pitch).round()
    }

    fn centre(&self, row: usize, column: usize) -> Point {
        self.corner() + point(column as f32 + 0.5, row as f32 + 0.5) * self.pitch
    }

    fn corner(&self) -> Point {
        let [left, top] = self.margins.each_ref().map(|margin| margin.thickness(self.pitch).ceil());
        point(left, top)
    }

    fn size(&self) -> Point {
        point(self.axes[1].sites.len() as f32, self.axes[0].sites.len() as f32) * self.pitch
    }
}

fn side(axes: &[Axis; 2]) -> f32 {
    axes[0].sites.len().max(axes[1].sites.len()) as f32
}
