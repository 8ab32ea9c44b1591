//! The title above a drawing, and the legend below it.

use super::Key;
use super::scene::{Anchor, Drawing, Look, Point, Shape, Text, point};
use super::style::{INK, MUTED};

const MARGIN: f32 = 26.0;
/// No page is longer than this many times its width.
const MOST_OBLONG: f32 = 4.0;

/// The whole page, and where its title goes. The title is apart because in DOT it is the graph's
/// own label, which outlasts a new layout.
pub fn frame(
    drawing: Drawing,
    title: String,
    subtitles: &[String],
    legend: &[(Key, String)],
) -> (Drawing, (Point, Text)) {
    // A large picture is shown shrunk, so its words grow with it.
    let scale = (drawing.size.x.max(drawing.size.y) / 950.0).max(1.0);
    let title = Text::new(title, (22.0 * scale).round(), INK, Anchor::Middle);
    let subtitles: Vec<_> =
        subtitles.iter().map(|line| Text::new(line, 13.0 * scale, MUTED, Anchor::Middle)).collect();
    let widest = subtitles.iter().chain([&title]).map(Text::width).fold(drawing.size.x, f32::max);
    let legend = legend_rows(legend, widest, scale);

    let head = (MARGIN + 38.0 + 19.0 * subtitles.len() as f32) * scale;
    let foot = (MARGIN + 8.0 + 24.0 * legend.len() as f32) * scale;
    let size = point(widest + 2.0 * MARGIN * scale, head + drawing.size.y + foot);
    let size =
        point(size.x.max(size.y / MOST_OBLONG).ceil(), size.y.max(size.x / MOST_OBLONG).ceil());

    let mut page = Drawing::new(size);
    for (line, text) in subtitles.into_iter().enumerate() {
        page.text(point(size.x / 2.0, (MARGIN + 35.0 + 19.0 * line as f32) * scale), text);
    }
    let corner = point(size.x - drawing.size.x, size.y - drawing.size.y + head - foot) * 0.5;
    page.paste(drawing, corner);
    for (line, row) in legend.into_iter().enumerate() {
        let corner =
            point((size.x - row.size.x) / 2.0, size.y - foot + (26.0 + 24.0 * line as f32) * scale);
        page.paste(row, corner);
    }
    (page, (point(size.x / 2.0, (MARGIN + 8.0) * scale), title))
}

/// The legend in rows no wider than `width`, each centred on its own y = 0.
fn legend_rows(legend: &[(Key, String)], width: f32, scale: f32) -> Vec<Drawing> {
    let (key_width, gap) = (30.0 * scale, 22.0 * scale);
    let mut rows: Vec<Drawing> = Vec::new();
    for (key, caption) in legend {
        let text = Text::new(caption, 13.0 * scale, INK, Anchor::Start);
        let mut entry = Drawing::new(point(key_width + text.width(), 0.0));
        let look = match *key {
            Key::Node(look) => look,
            Key::Edge(pen) => Look::filled(Shape::Box, point(22.0, pen.width.min(3.0)), pen.colour),
        };
        entry.shape(point(12.0 * scale, 0.0), Look { size: look.size * scale, ..look });
        entry.text(point(key_width, 0.0), text);
        match rows.last_mut().filter(|row| row.size.x + gap + entry.size.x <= width) {
            Some(row) => {
                let corner = point(row.size.x + gap, 0.0);
                row.size = corner + entry.size;
                row.paste(entry, corner);
            }
            None => rows.push(entry),
        }
    }
    rows
}
