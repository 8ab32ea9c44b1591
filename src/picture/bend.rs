//! Edges that go round the nodes that they do not touch.

use super::route::Route;
use super::scene::Point;

/// Finds the courses of edges among discs of one size.
pub struct Bender {
    centres: Vec<Point>,
    radius: f32,
}

impl Bender {
    pub fn new(centres: impl IntoIterator<Item = Point>, radius: f32) -> Self {
        Self { centres: centres.into_iter().collect(), radius }
    }

    /// The flattest course from the centre of one disc that is clear of the others. It ends at the
    /// centre of the second, or with an `arrow`, at its rim. Two-way arrows should be `paired`,
    /// which keeps them apart.
    pub fn course(&mut self, from: Point, to: Point, arrow: f32, paired: bool) -> Route {
        const BOW_STEP: f32 = 0.35;
        const MOST_STEPS: i32 = 12;
        let steps = (1..=MOST_STEPS).flat_map(|step| [step, -step]);
        let steps = std::iter::once(0).chain(steps).filter(|&step| !paired || step > 0);
        let arcs = steps.map(|step| Route::bowed(from, to, step as f32 * BOW_STEP * self.radius));
        let clear = arcs.min_by_key(|route| self.discs_hit(route));
        let route = clear.unwrap_or_else(|| Route::line(from, to, 0.0));
        if arrow > 0.0 { route.stopping(self.radius, arrow) } else { route }
    }

    fn discs_hit(&self, route: &Route) -> usize {
        const SAMPLES: usize = 32;
        const CLEARANCE: f32 = 1.25;
        let [from, _, _, to] = route.curve;
        let samples: [Point; SAMPLES] =
            std::array::from_fn(|index| route.at(index as f32 / SAMPLES as f32));
        let is_hit = |centre: Point| {
            samples.iter().any(|&at| (at - centre).length() < CLEARANCE * self.radius)
        };
        self.centres.iter().filter(|&&at| at != from && at != to && is_hit(at)).count()
    }
}
