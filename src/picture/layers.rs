//! A tree as rows of labelled boxes, a band for each layer.

use super::label::Cards;
use super::scene::{Anchor, Drawing, Look, Shape, Text, point};
use super::spacing::{make_room, tidy};
use super::style::{MUTED, PANEL};
use crate::view::NodeId;

/// Between boxes, with room for the double outlines of two meetings side by side.
const GAP: f32 = 13.0;
/// The width that a tree may spread to for the sake of tidiness.
const ROOMY: f32 = 1000.0;
/// Past this a layer wraps onto more rows.
const WIDEST: f32 = 2400.0;

/// `step` names the layers in their captions; without it there are no captions or bands.
pub fn draw(
    layers: &[Vec<NodeId>],
    parents: &[NodeId],
    cards: &Cards,
    step: Option<&str>,
) -> Drawing {
    let pitch = cards.size + point(GAP, GAP);
    let (mut places, leaves) = tidy(layers, parents);
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1);
    let nodes: usize = layers.iter().map(Vec::len).sum();
    let fitting = (WIDEST / pitch.x).max((2.0 * nodes as f32 * pitch.y / pitch.x).sqrt()) as usize;
    let slots = widest.max(leaves.min((ROOMY / pitch.x) as usize)).min(fitting);
    let width = slots as f32
        * if step.is_some() {
            pitch.x.max((ROOMY / 2.0 / slots as f32).min(1.6 * pitch.x))
        } else {
            pitch.x
        };
    // Long edges need height, or they run nearly level and cannot be told apart.
    let air = (width / 12.0).clamp(26.0, 130.0);

    let caption = |depth: usize| {
        step.map(|step| Text::new(format!("{step} {depth}"), 13.0, MUTED, Anchor::Start))
    };
    let margin = caption(layers.len() - 1).map_or(0.0, |text| text.width() + 20.0);
    let bands = layers.iter().zip(&mut places).enumerate().map(|(depth, (layer, places))| {
        let rows = layer.len().div_ceil(slots);
        let mut band = Drawing::new(point(margin + width + GAP, rows as f32 * pitch.y + air));
        if let Some(text) = caption(depth) {
            band.shape(
                band.size * 0.5,
                Look::filled(Shape::Box, band.size - point(0.0, air - 2.0), PANEL),
            );
            band.text(point(10.0, band.size.y / 2.0), text);
        }
        // Neighbours go to different rows, so that a family stays in one place across the page.
        make_room(places, if rows == 1 { pitch.x / width } else { 1.0 });
        for (index, (&node, &place)) in layer.iter().zip(&*places).enumerate() {
            let place = if rows == 1 {
                place
            } else {
                ((index / rows) as f32 + 0.5) / layer.len().div_ceil(rows) as f32
            };
            let at = point(
                margin + GAP / 2.0 + place * width,
                air / 2.0 + ((index % rows) as f32 + 0.5) * pitch.y,
            );
            band.marks.push(cards.mark(node, at));
        }
        band
    });
    stack(bands.collect())
}

/// Stacks bands downwards. A tall stack snakes through several columns, so that it is no strip.
fn stack(bands: Vec<Drawing>) -> Drawing {
    const COLUMN_GAP: f32 = 24.0;
    let (width, height) =
        (bands[0].size.x + COLUMN_GAP, bands.iter().map(|band| band.size.y).sum::<f32>());
    let columns =
        if height > (1.6 * width).max(900.0) { (1.5 * height / width).sqrt().ceil() } else { 1.0 };
    let a_column = bands.len().div_ceil(columns as usize);
    let column_heights =
        bands.chunks(a_column).map(|column| column.iter().map(|band| band.size.y).sum::<f32>());
    let size = point(
        bands.len().div_ceil(a_column) as f32 * width - COLUMN_GAP,
        column_heights.fold(0.0, f32::max),
    );

    let (mut page, mut filled) = (Drawing::new(size), 0.0);
    for (index, band) in bands.into_iter().enumerate() {
        let (column, height) = (index / a_column, band.size.y);
        filled = if index % a_column == 0 { height } else { filled + height };
        page.paste(
            band,
            point(
                column as f32 * width,
                if column % 2 == 0 { filled - height } else { size.y - filled },
            ),
        );
    }
    page
}
