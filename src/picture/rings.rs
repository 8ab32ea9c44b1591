//! A tree as dots on rings, a ring for each layer.

use std::f32::consts::TAU;

use super::scene::{Anchor, Drawing, Label, Look, Mark, Point, Shape, Text, point};
use super::spacing::{make_room, tidy};
use super::style::{CAPTION_FONT, INK, MEDIUM, MUTED, RULE, Role, THIN, WHITE};
use crate::view::{Content, NodeId};

/// The width of the lane, straight up from the centre, that is kept free for the rings' numbers.
const LANE: f32 = 30.0;
/// The most of a ring that the lane takes.
const MOST_LANE_SHARE: f32 = 0.3;
/// The least distance between two rings that have numbers.
const NUMBER_PITCH: f32 = 18.0;

/// A tree that has the page to itself is drawn larger.
pub fn draw(
    content: &Content,
    layers: &[Vec<NodeId>],
    parents: &[NodeId],
    alone: bool,
    numbered: bool,
) -> Drawing {
    let nodes: usize = layers.iter().map(Vec::len).sum();
    let radius = outer_radius(nodes, alone);
    let spacing = radius / (layers.len() - 1).max(1) as f32;
    let dot = dot_width(layers, spacing, alone);

    let centre = point(1.0, 1.0) * (radius + margin(nodes));
    let mut drawing = Drawing::new(centre * 2.0);
    let (mut places, _) = tidy(layers, parents);
    let numbered_every = (NUMBER_PITCH / spacing).ceil() as usize;
    for (depth, (layer, places)) in layers.iter().zip(&mut places).enumerate() {
        let ring = depth as f32 * spacing;
        if numbered && depth > 0 && depth % numbered_every == 0 {
            draw_numbered_ring(&mut drawing, centre, ring, depth);
        }
        let length = circumference(depth, spacing);
        let lane = if numbered { (LANE / length).min(MOST_LANE_SHARE) } else { 0.0 };
        let band = Band::new(layer.len(), dot, length, spacing);
        make_room(places, band.room);
        for (index, (&node, &place)) in layer.iter().zip(&*places).enumerate() {
            let direction = Point::on_circle(lane / 2.0 + place * (1.0 - lane));
            let at = centre + direction * (ring + band.offset(index));
            drawing.marks.push(Mark {
                node,
                at,
                look: look(content, node, dot),
                label: Label::None,
            });
        }
    }
    drawing
}

/// The area grows with the number of nodes.
fn outer_radius(nodes: usize, alone: bool) -> f32 {
    const OF_TWO_NODES: f32 = 9.0;
    const SMALLEST_ALONE: f32 = 300.0;
    const LARGEST: f32 = 900.0;
    let natural = (OF_TWO_NODES * ((nodes - 1) as f32).sqrt()).min(LARGEST);
    if alone { natural.max(SMALLEST_ALONE) } else { natural }
}

/// The room outside the last ring, which in a large tree may be a band.
fn margin(nodes: usize) -> f32 {
    const MOST_IN_SMALL_TREE: usize = 200;
    const MARGIN: f32 = 9.0;
    if nodes > MOST_IN_SMALL_TREE { 2.0 * MARGIN } else { MARGIN }
}

fn circumference(depth: usize, spacing: f32) -> f32 {
    TAU * depth as f32 * spacing
}

/// As large as the most crowded ring allows, but large enough to see.
fn dot_width(layers: &[Vec<NodeId>], spacing: f32, alone: bool) -> f32 {
    const SHARE_OF_ROOM: f32 = 0.7;
    /// The smallest dot follows the spacing of the rings, within bounds of its own.
    const SMALLEST_DOTS_BETWEEN_RINGS: f32 = 8.0;
    const SMALLEST_ON_CLOSE_RINGS: f32 = 2.0;
    const SMALLEST_ON_FAR_RINGS: f32 = 3.6;
    const LARGEST_ALONE: f32 = 9.0;
    const LARGEST_ON_PANEL: f32 = 5.0;

    let tightest = (1..layers.len())
        .map(|depth| circumference(depth, spacing) / layers[depth].len() as f32)
        .fold(spacing, f32::min);
    let smallest = (spacing / SMALLEST_DOTS_BETWEEN_RINGS)
        .clamp(SMALLEST_ON_CLOSE_RINGS, SMALLEST_ON_FAR_RINGS);
    let largest = if alone { LARGEST_ALONE } else { LARGEST_ON_PANEL };
    (SHARE_OF_ROOM * tightest).clamp(smallest, largest)
}

fn draw_numbered_ring(drawing: &mut Drawing, centre: Point, radius: f32, depth: usize) {
    /// The gap in the ring, behind its number.
    const GAP: Point = point(22.0, 14.0);
    let top = centre - point(0.0, radius);
    drawing.shape(centre, Look::hollow(Shape::Circle, point(radius, radius) * 2.0, RULE, THIN));
    drawing.shape(top, Look::filled(Shape::Box, GAP, WHITE));
    drawing.text(top, Text::new(depth.to_string(), CAPTION_FONT, MUTED, Anchor::Middle));
}

/// The dots of one ring. If they are too many for one track, they spread over several.
struct Band {
    tracks: f32,
    track_gap: f32,
    /// The share of the ring that each dot should have to itself.
    room: f32,
}

impl Band {
    fn new(dots: usize, dot: f32, circumference: f32, spacing: f32) -> Self {
        /// From one dot to the next, in dots: along a track at least and at best, and across tracks.
        const LEAST_PITCH: f32 = 1.3;
        const BEST_PITCH: f32 = 1.4;
        const TRACK_PITCH: f32 = 1.15;
        /// How full each of several tracks may be.
        const MOST_CROWDING: f32 = 0.6;
        const WIDEST: f32 = 28.0;
        const MOST_SHARE_OF_SPACING: f32 = 0.55;

        let dots = dots as f32;
        let crowding = LEAST_PITCH * dot * dots / circumference.max(1.0);
        let tracks = if crowding > 1.0 { (crowding / MOST_CROWDING).ceil().min(dots) } else { 1.0 };
        let widest = (MOST_SHARE_OF_SPACING * spacing).min(WIDEST);
        Self {
            tracks,
            track_gap: (TRACK_PITCH * dot).min(widest / tracks),
            room: BEST_PITCH * dot / tracks / circumference,
        }
    }

    /// How far outside the ring a dot lies.
    fn offset(&self, index: usize) -> f32 {
        (index as f32 % self.tracks - (self.tracks - 1.0) / 2.0) * self.track_gap
    }
}

pub fn look(content: &Content, node: NodeId, dot: f32) -> Look {
    const SMALLEST_ON_PATH: f32 = 6.0;
    match Role::of(content, node) {
        role @ (Role::Start | Role::Goal) => role.dot(dot),
        role if content.on_path[node as usize] => {
            role.dot(dot.max(SMALLEST_ON_PATH)).stroked(INK, MEDIUM)
        }
        role => role.dot(dot),
    }
}
