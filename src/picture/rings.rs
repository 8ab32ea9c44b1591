//! A tree as dots on rings, a ring for each layer.

use std::f32::consts::TAU;

use super::scene::{Anchor, Drawing, Label, Look, Mark, Point, Shape, Text, point};
use super::spacing::{make_room, tidy};
use super::style::{INK, MUTED, RULE, Role, WHITE};
use crate::view::{Content, NodeId};

/// The width of the lane, straight up from the centre, that is kept free for the rings' numbers.
const LANE: f32 = 30.0;

/// A tree that has the page to itself is drawn larger.
pub fn draw(
    content: &Content,
    layers: &[Vec<NodeId>],
    parents: &[NodeId],
    alone: bool,
    numbered: bool,
) -> Drawing {
    let nodes: usize = layers.iter().map(Vec::len).sum();
    let natural = (9.0 * ((nodes - 1) as f32).sqrt()).min(900.0);
    let radius = if alone { natural.max(300.0) } else { natural };
    let spacing = radius / (layers.len() - 1).max(1) as f32;
    let arc = |depth: usize| TAU * depth as f32 * spacing;
    let tightest = (1..layers.len())
        .map(|depth| arc(depth) / layers[depth].len() as f32)
        .fold(spacing, f32::min);
    let dot =
        (0.7 * tightest).clamp((spacing / 8.0).clamp(2.0, 3.6), if alone { 9.0 } else { 5.0 });

    let centre = point(1.0, 1.0) * (radius + if nodes > 200 { 18.0 } else { 9.0 });
    let mut drawing = Drawing::new(centre * 2.0);
    let (mut places, _) = tidy(layers, parents);
    let numbered_every = (18.0 / spacing).ceil() as usize;
    for (depth, (layer, places)) in layers.iter().zip(&mut places).enumerate() {
        let ring = depth as f32 * spacing;
        if numbered && depth > 0 && depth % numbered_every == 0 {
            let circle =
                Look::filled(Shape::Circle, point(ring, ring) * 2.0, WHITE).stroked(RULE, 1.0);
            drawing.shape(centre, Look { fill: None, ..circle });
            drawing.shape(
                centre - point(0.0, ring),
                Look::filled(Shape::Box, point(LANE - 8.0, 14.0), WHITE),
            );
            drawing.text(
                centre - point(0.0, ring),
                Text::new(depth.to_string(), 13.0, MUTED, Anchor::Middle),
            );
        }
        let lane = if numbered { (LANE / arc(depth)).min(0.3) } else { 0.0 };
        // A ring too crowded for one file of dots widens into a band of several.
        let crowding = 1.3 * dot * layer.len() as f32 / arc(depth).max(1.0);
        let files =
            if crowding > 1.0 { (crowding / 0.6).ceil().min(layer.len() as f32) } else { 1.0 };
        make_room(places, 1.4 * dot / files / arc(depth));
        let file_gap = (1.15 * dot).min((0.55 * spacing).min(28.0) / files);
        for (index, (&node, &place)) in layer.iter().zip(&*places).enumerate() {
            let ring = ring + (index as f32 % files - (files - 1.0) / 2.0) * file_gap;
            let at = centre + on_circle(lane / 2.0 + place * (1.0 - lane)) * ring;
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

pub fn look(content: &Content, node: NodeId, dot: f32) -> Look {
    match Role::of(content, node) {
        role @ (Role::Start | Role::Goal) => role.dot(dot),
        role if content.on_path[node as usize] => role.dot(dot.max(6.0)).stroked(INK, 1.5),
        role => role.dot(dot),
    }
}

/// The point so many turns clockwise from the top of the unit circle. It uses `libm`, because the
/// system's sine may differ in its last digit from one machine to another.
fn on_circle(turns: f32) -> Point {
    let (sine, cosine) = libm::sincosf(TAU * turns);
    point(sine, -cosine)
}
