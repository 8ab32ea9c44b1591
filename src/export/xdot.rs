//! A picture's decor in xdot, the drawing language of Graphviz's `_background`.

use std::fmt::Display;

use super::markup::Short;
use crate::picture::scene::{Anchor, Decor, Label, Look, Mark, Outline, Pen, Point, Shape, Text};
use crate::picture::style::WHITE;
use crate::picture::{Picture, Route};
use crate::prose;

/// Graphviz's y runs up.
pub fn flipped(picture: &Picture, at: Point) -> String {
    format!("{},{}", Short(at.x), Short(picture.page.size.y - at.y))
}

/// The decor as a sum of strings: Graphviz refuses one over 16,384 bytes.
pub fn background(picture: &Picture) -> String {
    /// A string this long is closed, well short of the limit.
    const FULL: usize = 8000;
    let page = &picture.page;
    let mut strings =
        vec![shape(picture, page.size * 0.5, Look::filled(Shape::Box, page.size, WHITE))];
    let ground = page.decor.iter().map(|(at, item)| decor(picture, *at, item));
    for operations in ground.chain(page.marks.iter().map(|mark| inset(picture, mark))) {
        match strings.last_mut().filter(|string| string.len() < FULL) {
            Some(string) => *string += &operations,
            None => strings.push(operations),
        }
    }
    prose::join(strings.iter().map(|string| format!("\"{}\"", string.replace('"', "\\\""))), " + ")
}

fn decor(picture: &Picture, at: Point, decor: &Decor) -> String {
    match decor {
        Decor::Text(words) => text(picture, at, words),
        Decor::Shape(look) => look.layers().map(|look| shape(picture, at, look)).collect(),
        Decor::Line(route, pen) => line(picture, route.shifted(at), *pen),
    }
}

/// A node cannot hold a drawing, so its fill and its inset lie behind it.
fn inset(picture: &Picture, mark: &Mark) -> String {
    let Label::Inset(inset, caption) = &mark.label else { return String::new() };
    let corner = mark.inset_corner(inset, caption, picture.font);
    let fill = mark.look.fill.map(|fill| Look::filled(mark.look.shape, mark.look.size, fill));
    let parts = inset.decor.iter().map(|(at, item)| decor(picture, corner + *at, item));
    fill.map(|fill| shape(picture, mark.at, fill)).into_iter().chain(parts).collect()
}

fn line(picture: &Picture, route: Route, pen: Pen) -> String {
    let dash = counted(if pen.is_dashed { "dashed" } else { "solid" });
    let width = counted(format!("setlinewidth({})", Short(pen.width)));
    let alpha = (pen.opacity * f32::from(u8::MAX)).round() as u8;
    let colour = counted(format!("{}{alpha:02X}", pen.colour));
    let curve = route.curve.map(|at| xy(picture, at)).join(" ");
    let head = route.arrowhead(pen).map(|corners| {
        let corners = corners.map(|at| xy(picture, at)).join(" ");
        format!("S 5 -solid S 15 -setlinewidth(0) C {colour} P 3 {corners} ")
    });
    format!("S {dash} S {width} c {colour} B 4 {curve} {}", head.unwrap_or_default())
}

fn text(picture: &Picture, at: Point, words: &Text) -> String {
    /// Graphviz lifts text by this share of its size.
    const LIFT_EMS: f32 = 0.2;
    let side = match words.anchor {
        Anchor::Start => -1,
        Anchor::Middle => 0,
        Anchor::End => 1,
    };
    let base = xy(picture, Point { y: at.y + words.drop() + LIFT_EMS * words.size, ..at });
    let colour = counted(words.colour);
    let font = counted(if words.is_bold { "Helvetica Bold" } else { "Helvetica" });
    let size = Short(words.size);
    let width = words.width().round();
    // DOT has no way to write a single backslash before a quote, so a look-alike stands in.
    let text = counted(words.text.replace('\\', "∖"));
    format!("c {colour} F {size} {font} T {base} {side} {width} {text} ")
}

fn shape(picture: &Picture, at: Point, look: Look) -> String {
    let dash = counted(if look.outline == Outline::Dashed { "dashed" } else { "solid" });
    let width = counted(format!("setlinewidth({})", Short(look.width)));
    let (fill, ellipse, polygon) = match look.fill {
        Some(fill) => (format!("C {} ", counted(fill)), 'E', 'P'),
        None => (String::new(), 'e', 'p'),
    };
    let corners: Vec<_> = look.corners(at).into_iter().map(|at| xy(picture, at)).collect();
    let radius = Short(look.size.x / 2.0);
    let outline = match corners.len() {
        0 => format!("{ellipse} {} {radius} {radius}", xy(picture, at)),
        count => format!("{polygon} {count} {}", corners.join(" ")),
    };
    format!("S {dash} S {width} c {} {fill}{outline} ", counted(look.stroke))
}

fn xy(picture: &Picture, at: Point) -> String {
    flipped(picture, at).replace(',', " ")
}

/// A string in xdot is its length in bytes, a dash, and then itself.
fn counted(text: impl Display) -> String {
    let text = text.to_string();
    format!("{} -{text}", text.len())
}
