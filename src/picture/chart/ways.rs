//! The courses of edges between places.

use std::f32::consts::{FRAC_PI_2, TAU};

use itertools::Itertools;

use crate::picture::Route;
use crate::picture::bend::Bender;
use crate::picture::scene::{Point, point};

/// Bends edges round the places that they do not touch, unless they are too many to follow.
pub struct Ways {
    bender: Option<Bender>,
    radius: f32,
}

impl Ways {
    /// For so many `edges` among discs of this `radius`.
    pub fn new(centres: impl ExactSizeIterator<Item = Point>, radius: f32, edges: usize) -> Self {
        const MOST_EDGES: usize = 2000;
        const MOST_PAIRS: usize = 200_000;
        let can_bend = edges <= MOST_EDGES && edges * centres.len() <= MOST_PAIRS;
        Self { bender: can_bend.then(|| Bender::new(centres, radius)), radius }
    }

    /// For loops, or edges that need no bending.
    pub fn straight(radius: f32) -> Self {
        Self { bender: None, radius }
    }

    /// As [`Bender::course`].
    pub fn course(&mut self, from: Point, to: Point, arrow: f32, paired: bool) -> Route {
        match &mut self.bender {
            Some(bender) => bender.course(from, to, arrow, paired),
            None if arrow > 0.0 => Route::line(from, to - (to - from).unit() * self.radius, arrow),
            None => Route::line(from, to, 0.0),
        }
    }

    /// A loop at `centre`, in the widest gap between the edges to its `neighbours`.
    pub fn round(
        &self,
        centre: Point,
        neighbours: impl Iterator<Item = Point>,
        arrow: f32,
    ) -> Route {
        /// Where the control points lie, in radii.
        const REACH: f32 = 3.0;
        const SPREAD: f32 = 2.3;
        let angles = neighbours.map(|at| libm::atan2f(at.y - centre.y, at.x - centre.x));
        let angles = angles.sorted_by(f32::total_cmp).collect_vec();
        let round = angles.iter().copied().chain(angles.first().map(|first| first + TAU));
        let widest = round.tuple_windows().max_by(|(a, b), (c, d)| (b - a).total_cmp(&(d - c)));
        let (sin, cos) = libm::sincosf(widest.map_or(-FRAC_PI_2, |(a, b)| a.midpoint(b)));

        let out = point(cos, sin) * self.radius;
        let [first, second] =
            [SPREAD, -SPREAD].map(|side| centre + out * REACH + out.left() * side);
        let route = Route { curve: [centre, first, second, centre], tip: centre };
        if arrow > 0.0 { route.stopping(self.radius, arrow) } else { route }
    }
}
