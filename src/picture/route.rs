//! The course of a line.

use super::scene::{Mark, Pen, Point};

/// A cubic Bézier curve, and the tip of the arrow that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// From `start` to `tip`, of which the last `arrow` points are left to an arrowhead.
    pub fn line(start: Point, tip: Point, arrow: f32) -> Self {
        let end = tip - (tip - start).unit() * arrow;
        Self { curve: [start, start, end, end], tip }
    }

    /// An arc whose middle lies `bow` to the left of the straight way, or if negative to the right.
    pub fn bowed(start: Point, end: Point, bow: f32) -> Self {
        /// The middle of a cubic curve goes three quarters as far out as its control points.
        const CONTROL_PER_BOW: f32 = 4.0 / 3.0;
        /// How far in from the ends the control points lie. Less than a third makes a fuller arc.
        const INSET: f32 = 0.25;
        let aside = (end - start).unit().left() * (CONTROL_PER_BOW * bow);
        let [first, second] = [INSET, 1.0 - INSET].map(|share| start.towards(end, share) + aside);
        Self { curve: [start, first, second, end], tip: end }
    }

    /// How far its middle lies to the left of the straight way from `start` to `end`.
    pub fn bow(&self, start: Point, end: Point) -> f32 {
        (self.at(0.5) - start).dot((end - start).unit().left())
    }

    /// The point at `share` of the curve's parameter.
    pub fn at(&self, share: f32) -> Point {
        self.blossom([share; 3])
    }

    /// De Casteljau's construction, with a parameter of its own at each level.
    fn blossom(&self, [first, second, third]: [f32; 3]) -> Point {
        let [a, b, c, d] = self.curve;
        let [a, b, c] = [a.towards(b, first), b.towards(c, first), c.towards(d, first)];
        a.towards(b, second).towards(b.towards(c, second), third)
    }

    /// The same course, stopping `short` of its end, and there in an arrowhead of length `arrow`.
    pub fn stopping(self, short: f32, arrow: f32) -> Self {
        let tip = self.at(self.share_short_of_end(short));
        let end = self.share_short_of_end(short + arrow);
        let curve = [[0.0; 3], [0.0, 0.0, end], [0.0, end, end], [end; 3]];
        Self { curve: curve.map(|shares| self.blossom(shares)), tip }
    }

    /// With an `arrow`, it stops at the `rim` of the disc that it ends in. Otherwise it runs on.
    pub fn headed(self, rim: f32, arrow: f32) -> Self {
        if arrow > 0.0 { self.stopping(rim, arrow) } else { self }
    }

    fn share_short_of_end(&self, short: f32) -> f32 {
        const HALVINGS: usize = 14;
        let (mut outside, mut inside) = (0.0, 1.0);
        for _ in 0..HALVINGS {
            let middle = f32::midpoint(outside, inside);
            if (self.at(middle) - self.curve[3]).length() > short {
                outside = middle;
            } else {
                inside = middle;
            }
        }
        inside
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { curve: self.curve.map(|at| at + by), tip: self.tip + by }
    }

    /// The corners of its arrowhead, which is broader on a thick line.
    pub fn arrowhead(&self, pen: Pen) -> Option<[Point; 3]> {
        const WING_PER_LENGTH: f32 = 0.35;
        const WING_PER_WIDTH: f32 = 0.3;
        let base = self.curve[3];
        let span = WING_PER_LENGTH * pen.arrow + WING_PER_WIDTH * pen.width;
        let wing = (self.tip - base).unit().left() * span;
        (pen.arrow > 0.0).then_some([self.tip, base - wing, base + wing])
    }
}
