//! Every place on which the pieces can come together, and not just the nearest.

use super::{Analysis, Engine, Scope};
use crate::error::Result;
use crate::graph::Place;

/// A place on which all the pieces can gather, after the fewest steps that it takes. Gatherings
/// sort nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gathering {
    pub steps: u32,
    pub place: Place,
}

impl Analysis<'_> {
    /// The places on which the pieces can meet within so many `steps`.
    pub(crate) fn meetings_within(&mut self, steps: u32) -> Result<Vec<Place>> {
        if !self.puzzle().goal().is_gathering() {
            return Ok(Vec::new());
        }
        let mut places = self.within_moves(steps, |near| near.gathering_places(steps))?;
        places.retain(|&place| !self.puzzle().arena().is_bad(place));
        Ok(places)
    }

    /// The places, bad ones too, on which the goal would have all the pieces gather, and they can
    /// within so many `steps`.
    pub(crate) fn gathering_places(&mut self, steps: u32) -> Result<Vec<Place>> {
        if !self.puzzle().goal().is_gathering() {
            return Ok(Vec::new());
        }
        if self.engine()? == Engine::Factored {
            return Ok(self.factored()?.gathering_places(steps));
        }
        let mut places: Vec<_> = self.gatherings(steps)?.iter().map(|found| found.place).collect();
        places.sort_unstable();
        Ok(places)
    }

    /// Nearest first.
    pub(super) fn gatherings(&mut self, steps: u32) -> Result<Vec<Gathering>> {
        if let Some(gatherings) = self.in_lockstep(|search| search.gatherings(steps))? {
            return Ok(gatherings);
        }
        let reach = self.reach(Scope::Within { steps, states: u64::MAX })?;
        let space = self.space()?;
        let mut gatherings = Vec::new();
        for pattern in self.puzzle().patterns() {
            space.each_placement(pattern, &mut |placement| {
                let turns = 0..space.turns().len();
                let steps = turns.filter_map(|turn| reach.depth(space.with_turn(placement, turn)));
                let found = steps.min().zip(pattern.shared_place());
                gatherings.extend(found.map(|(steps, place)| Gathering { steps, place }));
            });
        }
        gatherings.sort_unstable();
        Ok(gatherings)
    }
}
