//! The structure of a joint graph, in numbers.

use serde::Serialize;

use super::components::Method;
use super::reach::Scope;
use super::solution::Side;
use super::{Engine, Solver};
use crate::error::{Result, affordable};
use crate::game::Game;

/// The field names are those of `stats --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    pub states: u64,
    pub edges: u128,
    pub directed: bool,
    pub components: u64,
    pub goals: u64,
    pub reachable: u64,
    pub layers: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcomes: Option<Outcomes>,
}

/// How many states of a pursuit each side wins.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Outcomes {
    pub first: u64,
    pub second: u64,
    pub drawn: u64,
}

impl Solver {
    /// The stats, if they take no more than a second or two.
    pub(crate) fn quick_stats(&mut self, game: &Game) -> Result<Option<Stats>> {
        const STATES: f64 = 5e7;
        const ARCS: u128 = 300_000_000;
        if game.state_count() > STATES || self.engine() == Engine::Factored {
            return Ok(None);
        }
        let arcs = affordable(self.space(game))?.map_or(u128::MAX, |(space, _)| space.arc_count());
        if arcs > ARCS && Method::of(game.rules()) == Method::UnionFind {
            return Ok(None);
        }
        affordable(self.stats(game))
    }

    pub(crate) fn stats(&mut self, game: &Game) -> Result<Stats> {
        let method = Method::of(game.rules());
        method.charge(game.state_count(), &mut self.budget())?;
        let layers = self.reach(game, Scope::LayerSizes)?.layers;
        let (space, mut budget) = self.space(game)?;
        let mut stats = Stats {
            states: space.len(),
            edges: space.edge_count(),
            directed: game.rules().is_directed(),
            components: method.count(space, &mut budget)?,
            goals: space.goal_count(),
            reachable: layers.iter().sum(),
            layers,
            outcomes: None,
        };
        if game.play().is_pursuit() {
            let (_, pursuit) = self.pursuit(game, None)?;
            let [first, second] = [Side::First, Side::Second].map(|side| pursuit.wins(side));
            stats.outcomes = Some(Outcomes { first, second, drawn: stats.states - first - second });
        }
        Ok(stats)
    }
}
