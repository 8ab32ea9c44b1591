//! The course of an edge between two labelled boxes.

use super::scene::{Mark, Point, point};

/// A cubic Bézier curve, and the tip of the arrow that follows it.
pub struct Route {
    pub curve: [Point; 4],
    pub tip: Point,
}

impl Route {
    /// From the centre of one mark to the outline of the other.
    pub fn straight(from: &Mark, to: &Mark, arrow: f32) -> Self {
        let along = (to.at - from.at).unit();
        let tip = if arrow > 0.0 { to.at - along * to.look.extent(along) } else { to.at };
        Self::line(from.at, tip, arrow)
    }

    /// Leaves and enters boxes by their tops and bottoms, so that it passes behind no neighbour.
    /// Within one row, it sags below them.
    pub fn between_rows(from: &Mark, to: &Mark, arrow: f32) -> Self {
        let gap = to.at - from.at;
        let port = |mark: &Mark, sideways: f32, down: f32| {
            let aside = (sideways / 10.0).clamp(-0.22 * mark.look.size.x, 0.22 * mark.look.size.x);
            mark.at + point(aside, down * mark.look.extent(point(0.0, 1.0)))
        };
        if gap.y.abs() > from.look.size.y / 2.0 {
            // An edge that leads back up runs beside the one that came down.
            let (down, beside) = if gap.y > 0.0 { (1.0, 0.0) } else { (-1.0, 50.0) };
            return Self::line(
                port(from, gap.x + beside, down),
                port(to, beside - gap.x, -down),
                arrow,
            );
        }
        let (start, tip) = (port(from, gap.x, 1.0), port(to, -gap.x, 1.0));
        let sag = (8.0 + gap.x.abs() / 12.0).min(36.0) + arrow;
        let [first, second] = [start + point(gap.x / 6.0, sag), tip + point(-gap.x / 6.0, sag)];
        Self { curve: [start, first, second, tip - (tip - second).unit() * arrow], tip }
    }

    fn line(start: Point, tip: Point, arrow: f32) -> Self {
        let end = tip - (tip - start).unit() * arrow;
        Self { curve: [start, start, end, end], tip }
    }
}
