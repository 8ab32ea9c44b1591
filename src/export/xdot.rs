//! A picture's decor in xdot, the drawing language of Graphviz's `_background`.

use super::markup::Short;
use crate::picture::Picture;
use crate::picture::scene::{Anchor, Decor, Look, Outline, Point, Shape};
use crate::picture::style::WHITE;
use crate::prose;

/// Graphviz's y runs up.
pub fn flipped(picture: &Picture, at: Point) -> String {
    format!("{},{}", Short(at.x), Short(picture.page.size.y - at.y))
}

/// The decor as a sum of strings: Graphviz refuses one over 16,384 bytes.
pub fn background(picture: &Picture) -> String {
    let sheet =
        (picture.page.size * 0.5, Decor::Shape(Look::filled(Shape::Box, picture.page.size, WHITE)));
    let mut strings = vec![String::new()];
    for (at, decor) in std::iter::once(&sheet).chain(&picture.page.decor) {
        let operations = operations(picture, *at, decor);
        match strings.last_mut().filter(|string| string.len() < 8000) {
            Some(string) => *string += &operations,
            None => strings.push(operations),
        }
    }
    prose::join(strings.iter().map(|string| format!("\"{}\"", string.replace('"', "\\\""))), " + ")
}

fn operations(picture: &Picture, at: Point, decor: &Decor) -> String {
    let text = |text: &dyn ToString| format!("{} -{}", text.to_string().len(), text.to_string());
    let xy = |at: Point| flipped(picture, at).replace(',', " ");
    match decor {
        Decor::Text(words) => {
            let side = match words.anchor {
                Anchor::Start => -1,
                Anchor::Middle => 0,
                Anchor::End => 1,
            };
            // Graphviz lifts text by a fifth of its size.
            let base = xy(Point { y: at.y + words.drop() + 0.2 * words.size, ..at });
            let (font, size, width) =
                (text(&"Helvetica"), Short(words.size), words.width().round());
            format!(
                "c {} F {size} {font} T {base} {side} {width} {} ",
                text(&words.colour),
                text(&words.text)
            )
        }
        Decor::Shape(look) => {
            let layer = |look: Look| {
                let dash = text(&if look.outline == Outline::Dashed { "dashed" } else { "solid" });
                let width = text(&format!("setlinewidth({})", Short(look.width)));
                let fill = look.fill.map(|fill| format!("C {} ", text(&fill))).unwrap_or_default();
                let corners = look.corners(at);
                let outline = match corners.len() {
                    0 => format!(
                        "e {} {} {}",
                        xy(at),
                        Short(look.size.x / 2.0),
                        Short(look.size.y / 2.0)
                    ),
                    count => format!("p {count} {}", prose::join(corners.into_iter().map(xy), " ")),
                };
                let outline =
                    if look.fill.is_some() { prose::capitalized(&outline) } else { outline };
                format!("S {dash} S {width} c {} {fill}{outline} ", text(&look.stroke))
            };
            look.layers().map(layer).collect()
        }
    }
}
