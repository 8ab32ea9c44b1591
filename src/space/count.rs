//! The size of a joint graph, counted from its factors without visiting a state.

use super::{Space, Step};
use crate::game::{MoveTable, Site};

impl Space {
    /// The number of steps, in which an undirected edge counts twice.
    pub fn arc_count(&self) -> u128 {
        let steps = self.turns.iter().flatten();
        let ways = |step: &Step, count: fn(&MoveTable) -> usize| {
            let moving: u128 = step.iter().map(|motion| count(&motion.table) as u128).product();
            moving * self.spread_of(self.pieces() - step.len())
        };
        let all: u128 = steps.clone().map(|step| ways(step, MoveTable::len)).sum();
        all - match self.turns.len() {
            1 => steps.map(|step| ways(step, MoveTable::stays)).sum(),
            _ if self.play().is_pursuit() => {
                self.open_sites().map(|site| self.steps_after_capture(site)).sum()
            }
            _ => 0,
        }
    }

    /// The number of edges, each counted once.
    pub fn edge_count(&self) -> u128 {
        self.arc_count() / if self.rules.is_directed() { 1 } else { 2 }
    }

    pub fn goal_count(&self) -> u64 {
        let on_each_site =
            if self.play().is_pursuit() { self.captures_on_a_site() as u64 } else { 1 };
        (self.open_sites().count() * self.turns.len()) as u64 * on_each_site
    }

    fn open_sites(&self) -> impl Iterator<Item = Site> {
        self.sites.all().filter(|&site| self.is_open(site))
    }

    /// The number of ways to place some pieces.
    fn spread_of(&self, pieces: usize) -> u128 {
        (self.sites.len() as u128).pow(pieces as u32)
    }

    /// The placements of the pursuers with at least one on a given site.
    fn captures_on_a_site(&self) -> u128 {
        let pursuers = self.pieces() - 1;
        self.spread_of(pursuers) - (self.sites.len() as u128 - 1).pow(pursuers as u32)
    }

    /// The steps that both sides would have, if play went on after a capture on `site`.
    fn steps_after_capture(&self, site: Site) -> u128 {
        let (pursuers, evader) = self.tables.split_at(self.pieces() - 1);
        let anywhere: u128 = pursuers.iter().map(|table| table.len() as u128).product();
        let elsewhere: u128 =
            pursuers.iter().map(|table| (table.len() - table.from(site).len()) as u128).product();
        anywhere - elsewhere + self.captures_on_a_site() * evader[0].from(site).len() as u128
    }
}
