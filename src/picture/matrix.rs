//! Two pieces' product as a table, with the meetings on its diagonal.

use super::scene::{Anchor, Colour, Drawing, Label, Look, Mark, Outline, Shape, Text, point};
use super::style::{self, BAD_MEETING, INK, MEETING, PANEL, Role, START, WHITE};
use super::{Key, Labels, Plan};
use crate::search::Side;
use crate::view::{Content, Node, NodeId};
use crate::{describe, game};

pub fn plan(content: &Content, labels: Option<Labels>) -> Plan {
    let (axis, space) = (&content.axis, &content.space);
    let side = axis.len() as f32;
    let highest = content.nodes.iter().filter_map(|node| number(content, node)).max().unwrap_or(0);
    let needed = 6.0 + 5.0 * highest.to_string().len() as f32;
    let wanted = labels != Some(Labels::None);
    let labelled = wanted && side * needed <= if labels.is_some() { 4200.0 } else { 1050.0 };
    let cell = (side.sqrt() * 125.0).clamp(360.0, 1000.0) / side;
    let cell = cell.min(60.0).max(if labelled { needed } else { 1.0 });
    let font = (cell / needed * 7.0).min(15.0);

    let mut drawing = axes(content, cell);
    let corner = drawing.size - point(cell, cell) * side - point(MARGIN, 0.0);
    let tile = point(cell, cell) * if cell >= 8.0 { 0.92 } else { 1.0 };
    for (row, &a) in axis.iter().enumerate() {
        for (column, &b) in axis.iter().enumerate() {
            let at = corner + point(column as f32 + 0.5, row as f32 + 0.5) * cell;
            let node = shown_node(content, space.placement_of([a, b]));
            let shown = node.and_then(|node| Some((node, number(content, content.node(node))?)));
            let fill = node.map_or(PANEL, |node| fill(content, node, highest));
            let mut look = Look::filled(Shape::Box, tile, fill);
            if a == b || node == Some(content.start) {
                let width = (cell / 12.0).clamp(1.0, 3.0);
                look = outlined(
                    Look { size: tile - point(width, width) * 0.6, ..look },
                    a == b,
                    space.is_open(a),
                    width,
                );
            }
            let label = match shown {
                Some((_, number)) if labelled => {
                    Label::Plain(number.to_string(), if is_dark(fill) { WHITE } else { INK })
                }
                _ => Label::None,
            };
            match node {
                Some(node) if shown.is_some() || look.width > 0.0 => {
                    drawing.marks.push(Mark { node, at, look, label })
                }
                _ if look.width > 0.0 => drawing.shape(at, look),
                _ => {}
            }
        }
    }

    let meaning = if content.is_pursuit() {
        "plies to the capture, A to move"
    } else {
        "moves from the start"
    };
    Plan {
        drawing,
        font,
        legend: legend(content, highest),
        how_to_read: Some(format!(
            "{}: {meaning}",
            if labelled { "numbers and shades" } else { "darker is more" }
        )),
        note: (wanted && !labelled).then(|| {
            "the cells are too small for numbers; --labels squares draws them larger".to_owned()
        }),
        ..Plan::default()
    }
}

/// Room for the names of the rows, and as much on the right, to keep the table in the middle.
const MARGIN: f32 = 64.0;

fn axes(content: &Content, cell: f32) -> Drawing {
    let length = content.axis.len() as f32 * cell;
    let corner = point(MARGIN, 44.0);
    let mut drawing = Drawing::new(corner + point(length + MARGIN, length));
    let middle = corner + point(length, length) * 0.5;
    drawing.shape(middle, Look::filled(Shape::Box, point(length, length), PANEL));
    for line in (1..content.axis.len()).filter(|_| cell >= 8.0).map(|line| line as f32 * cell) {
        drawing.shape(
            point(corner.x + line, middle.y),
            Look::filled(Shape::Box, point(0.08 * cell, length), WHITE),
        );
        drawing.shape(
            point(middle.x, corner.y + line),
            Look::filled(Shape::Box, point(length, 0.08 * cell), WHITE),
        );
    }

    let font = (0.55 * cell).clamp(8.0, 14.0);
    let name = |site, piece, anchor| {
        Text::new(
            content.space.sites().square(site).to_string(),
            font,
            style::piece_ink(piece),
            anchor,
        )
    };
    let widest =
        content.axis.iter().map(|&site| name(site, 0, Anchor::End).width()).fold(0.0, f32::max);
    for (index, &site) in
        content.axis.iter().enumerate().step_by(((widest + 1.5) / cell).ceil() as usize)
    {
        let along = (index as f32 + 0.5) * cell;
        drawing.text(corner + point(-6.0, along), name(site, 0, Anchor::End));
        drawing.text(corner + point(along, -0.9 * font), name(site, 1, Anchor::Middle));
    }
    let heading =
        |piece| Text::new(game::letter(piece), 17.0, style::piece_ink(piece), Anchor::Middle);
    drawing.text(point(MARGIN - widest - 22.0, middle.y), heading(0));
    drawing.text(point(middle.x, corner.y - font - 20.0), heading(1));
    drawing
}

/// The state that stands for a placement: in a pursuit the first turn's, else the nearest.
fn shown_node(content: &Content, placement: u64) -> Option<NodeId> {
    let turns = if content.is_pursuit() { 1 } else { content.space.turns().len() };
    let nodes =
        (0..turns).filter_map(|turn| content.find(content.space.with_turn(placement, turn)));
    nodes.min_by_key(|&node| content.node(node).depth.unwrap_or(u32::MAX))
}

fn number(content: &Content, node: &Node) -> Option<u32> {
    if content.is_pursuit() { node.value.map(|value| value.plies) } else { node.depth }
}

fn fill(content: &Content, id: NodeId, highest: u32) -> Colour {
    let node = content.node(id);
    match (Role::of(content, id), number(content, node)) {
        (Role::Start, _) => START,
        (_, None) => PANEL,
        (Role::Goal, _) => MEETING.towards(WHITE, 0.5),
        (Role::BadContact, _) => style::pale(BAD_MEETING),
        (_, Some(number)) => {
            shade(node.value.map_or(Side::First, |value| value.winner), number, highest)
        }
    }
}

fn shade(side: Side, number: u32, highest: u32) -> Colour {
    let share = number.saturating_sub(1) as f32 / highest.saturating_sub(1).max(3) as f32;
    style::side_colour(side).towards(WHITE, 0.78 * (1.0 - share))
}

fn is_dark(Colour(rgb): Colour) -> bool {
    3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255) < 1250
}

fn outlined(look: Look, on_diagonal: bool, is_open: bool, width: f32) -> Look {
    match (on_diagonal, is_open) {
        (false, _) => look.stroked(INK, width),
        (true, true) => look.stroked(MEETING, width),
        (true, false) => Look { outline: Outline::Dashed, ..look.stroked(BAD_MEETING, width) },
    }
}

fn legend(content: &Content, highest: u32) -> Vec<(Key, String)> {
    let tile = |fill| Look::filled(Shape::Box, point(15.0, 15.0), fill);
    let mut legend = vec![(outlined(tile(START), false, true, 1.5), "start".to_owned())];
    for (role, is_open) in [(Role::Goal, true), (Role::BadContact, false)] {
        if content.axis.iter().any(|&site| content.space.is_open(site) == is_open) {
            legend.push((outlined(tile(PANEL), true, is_open, 1.5), role.caption(content)));
        }
    }
    let middle = |side| tile(shade(side, highest.div_ceil(2), highest));
    if content.is_pursuit() {
        let wins = |side: &Side| {
            content
                .nodes
                .iter()
                .filter(|node| content.space.turn(node.state) == 0)
                .filter_map(|node| node.value)
                .any(|value| value.winner == *side && value.plies > 0)
        };
        // The parity of a number tells the winner too, which helps where colour does not.
        let entry = |(side, parity)| {
            (middle(side), format!("won by {}{parity}", describe::side(&content.game, side)))
        };
        let parities = if wins(&Side::Second) { [" (odd)", " (even)"] } else { ["", ""] };
        legend.extend(
            [Side::First, Side::Second]
                .into_iter()
                .zip(parities)
                .filter(|(side, _)| wins(side))
                .map(entry),
        );
    } else {
        legend.push((middle(Side::First), Role::Reached.caption(content)));
    }
    let blank = if content.is_pursuit() && content.depth_limit.is_none() {
        Role::Drawn
    } else {
        Role::Unreached
    };
    let is_blank = |placement| {
        shown_node(content, placement)
            .is_none_or(|node| number(content, content.node(node)).is_none())
    };
    let row = |&a| content.axis.iter().map(move |&b| content.space.placement_of([a, b]));
    if content.axis.iter().flat_map(row).any(is_blank) {
        legend.push((tile(PANEL).stroked(style::RULE, 1.0), blank.caption(content)));
    }
    legend.into_iter().map(|(look, caption)| (Key::Node(look), caption)).collect()
}
