//! A piece's move graph, stored as compressed rows.

use std::sync::OnceLock;

use super::{Mover, Site};
use crate::budget::Budget;
use crate::error::Result;
use crate::prose;

/// For each site, the sites that one move leads to: ascending, and each once.
#[derive(Debug)]
pub struct MoveTable {
    starts: Vec<usize>,
    targets: Vec<Site>,
    /// Built on first use. `None` if the table is its own reverse.
    reverse: Option<OnceLock<Box<MoveTable>>>,
}

impl MoveTable {
    /// The moves of a piece. With `stuck_stays`, a piece that has no move stays where it is.
    pub fn of_piece(
        mover: &Mover,
        reversible: bool,
        stuck_stays: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let sites = mover.sites().len();
        let most = mover.most_moves() + if stuck_stays { sites as u64 } else { 0 };
        Self::build(sites, most, reversible, budget, |from, row| {
            mover.list_targets(from, row);
            if row.is_empty() && stuck_stays {
                row.push(from);
            }
        })
    }

    /// A table for each leap of a leaper, in which it stays where it cannot make that leap.
    pub fn of_each_leap(mover: &Mover, budget: &mut Budget) -> Result<Vec<Self>> {
        let sites = mover.sites().len();
        mover
            .leaps()
            .map(|leap| {
                Self::build(sites, sites as u64, false, budget, |from, row| {
                    row.push(leap(from).unwrap_or(from));
                })
            })
            .collect()
    }

    fn build(
        sites: usize,
        most_moves: u64,
        reversible: bool,
        budget: &mut Budget,
        fill_row: impl Fn(Site, &mut Vec<Site>),
    ) -> Result<Self> {
        let bytes =
            (4.0 * most_moves as f64 + 8.0 * sites as f64) * if reversible { 1.0 } else { 2.0 };
        budget.charge(bytes, || format!("a table of {}", prose::count(most_moves, "move")))?;
        let (mut starts, mut targets) =
            (Vec::with_capacity(sites + 1), Vec::with_capacity(most_moves as usize));
        let mut row = Vec::new();
        starts.push(0);
        for from in 0..sites as Site {
            fill_row(from, &mut row);
            targets.append(&mut row);
            starts.push(targets.len());
        }
        Ok(Self { starts, targets, reverse: (!reversible).then(OnceLock::new) })
    }

    pub fn from(&self, site: Site) -> &[Site] {
        &self.targets[self.starts[site as usize]..self.starts[site as usize + 1]]
    }

    pub fn sites(&self) -> std::ops::Range<Site> {
        0..self.starts.len() as Site - 1
    }

    /// The number of moves, with those that stay put.
    pub fn len(&self) -> usize {
        self.targets.len()
    }

    /// The number of sites on which the piece may stay.
    pub fn stays(&self) -> usize {
        self.sites().filter(|site| self.from(*site).binary_search(site).is_ok()).count()
    }

    /// The table with every move turned round.
    pub fn reversed(&self) -> &Self {
        self.reverse
            .as_ref()
            .map_or(self, |reverse| reverse.get_or_init(|| Box::new(self.transpose())))
    }

    /// A counting sort of the moves by target.
    fn transpose(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        for &to in &self.targets {
            starts[to as usize] += 1;
        }
        for site in 1..starts.len() {
            starts[site] += starts[site - 1];
        }
        // Each row fills from its end, which leaves `starts` at the starts.
        let mut targets = vec![0; self.targets.len()];
        for from in self.sites().rev() {
            for &to in self.from(from) {
                starts[to as usize] -= 1;
                targets[starts[to as usize]] = from;
            }
        }
        Self { starts, targets, reverse: Some(OnceLock::new()) }
    }
}
