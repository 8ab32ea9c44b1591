//! A component as cards on ovals, one for each layer, with the first state in the middle.

use super::component::Component;
use super::rings;
use super::states::States;
use crate::picture::Route;
use crate::picture::scene::{Drawing, Pen, Point, point};
use crate::picture::style::{RULE, THIN};

/// The half axes of the oval of size 1.
const SHAPE: Point = point(1.55, 1.0);
/// Between cards side by side, and between those of two ovals, where edges need room.
const GAP: f32 = 12.0;
const GAP_BETWEEN_OVALS: f32 = 20.0;
/// The least size of the last oval, where the ovals have numbers.
const ROOMY_SIZE: f32 = 270.0;

pub fn draw(component: &Component, states: &States) -> Drawing {
    let card = states.cards.size;
    let track = Track::new(card + point(GAP, GAP));
    let is_numbered = component.distance(0).is_some();
    // The number of an oval takes the room of a card.
    let slots = |cards: usize| (cards + usize::from(is_numbered)) as f32;

    // A card must clear the next oval whichever way that runs, hence the diagonal.
    let clearance = card + point(GAP_BETWEEN_OVALS, GAP_BETWEEN_OVALS);
    let least_step = point(clearance.x / SHAPE.x, clearance.y / SHAPE.y).length();
    let mut sizes = vec![0.0];
    for (inner, layer) in component.layers[1..].iter().enumerate() {
        sizes.push((sizes[inner] + least_step).max(slots(layer.len()) / track.cards()));
    }
    even_out(&mut sizes, if is_numbered { ROOMY_SIZE } else { 0.0 });

    let centre = SHAPE * sizes[sizes.len() - 1] + card * 0.5 + point(GAP, GAP);
    let mut drawing = Drawing::new(centre * 2.0);
    for (depth, (layer, size)) in component.layers.iter().zip(sizes).enumerate() {
        let room = 1.0 / (track.cards() * size).max(slots(layer.len()));
        let lane = if is_numbered { room } else { 0.0 };
        if let Some(distance) = component.distance(depth).filter(|_| depth > 0) {
            draw_oval(&mut drawing, centre, SHAPE * size);
            rings::number(&mut drawing, centre - point(0.0, SHAPE.y * size), distance);
        }
        for (node, place) in layer.spaced(room / (1.0 - lane).max(room)) {
            let at = centre + track.at(lane / 2.0 + place * (1.0 - lane)) * size;
            drawing.marks.push(states.cards.mark(node, at));
        }
    }
    drawing
}

/// Grows the last oval to a `least` size, and moves the inner ones out as far as an even spacing.
fn even_out(sizes: &mut [f32], least: f32) {
    let last = sizes.len() - 1;
    if last > 0 {
        sizes[last] = sizes[last].max(least);
    }
    let steps: Vec<f32> = sizes.array_windows().map(|[inner, outer]| outer - inner).collect();
    let least_step = steps.into_iter().fold(f32::INFINITY, f32::min);
    for depth in (1..last).rev() {
        let even = sizes[depth + 1] * depth as f32 / (depth + 1) as f32;
        sizes[depth] = sizes[depth].max(even.min(sizes[depth + 1] - least_step));
    }
}

/// The oval of size 1, measured in the cards that it holds. Two cards are clear of each other if
/// they are a card apart in x or in y, so the measure is whichever of the two changes faster.
struct Track {
    /// The half axes, in cards.
    half: Point,
}

impl Track {
    fn new(pitch: Point) -> Self {
        /// Where the measure passes from x to y, neighbours are nearer than it says.
        const SLACK: f32 = 1.1;
        Self { half: point(SHAPE.x / pitch.x, SHAPE.y / pitch.y) * (1.0 / SLACK) }
    }

    fn cards(&self) -> f32 {
        4.0 * self.half.length()
    }

    /// The point this share of the way round, clockwise from the top.
    fn at(&self, share: f32) -> Point {
        let from_top = 0.5 - (share - 0.5).abs();
        let from_pole = 0.25 - (from_top - 0.25).abs();
        let cards = from_pole * self.cards();
        let quarter = self.half.length();
        let other = |known: f32| (1.0 - known * known).max(0.0).sqrt();
        let (sine, cosine) = if cards * quarter <= self.half.x * self.half.x {
            let sine = cards / self.half.x;
            (sine, other(sine))
        } else {
            let cosine = (quarter - cards) / self.half.y;
            (other(cosine), cosine)
        };
        point(SHAPE.x * sine.copysign(0.5 - share), SHAPE.y * cosine.copysign(from_top - 0.25))
    }
}

fn draw_oval(drawing: &mut Drawing, centre: Point, half: Point) {
    /// How far along the tangents the control points of a quarter circle lie, in radii.
    const CONTROL: f32 = 0.5523;
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let quarter = [(0.0, 1.0), (CONTROL, 1.0), (1.0, CONTROL), (1.0, 0.0)];
        let curve = quarter.map(|(a, b)| centre + point(a * x * half.x, b * y * half.y));
        drawing.line(Route { curve, tip: curve[3] }, Pen::solid(RULE, THIN));
    }
}
