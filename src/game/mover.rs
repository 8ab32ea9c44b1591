//! One piece's moves on one board, worked out on demand. The geometry ends here.

use rustc_hash::FxHashSet;

use super::{Site, Sites};
use crate::budget::Budget;
use crate::error::Result;
use crate::piece::{Piece, Reach, Stride};

/// A piece on a board.
///
/// A method that takes a `visit` calls it for each site, perhaps more than once. Where it returns
/// false, the sites beyond that one on the same line may be left out.
pub struct Mover<'a> {
    sites: &'a Sites,
    wait: bool,
    /// Each leap or ride, with the most leaps that it makes.
    rides: Vec<(Stride, u16)>,
    /// Each slide, with the number of leaps that it makes from each site.
    slides: Vec<(Stride, Vec<u16>)>,
}

impl<'a> Mover<'a> {
    pub fn new(sites: &'a Sites, piece: &Piece, wait: bool, budget: &mut Budget) -> Result<Self> {
        let mut mover = Self { sites, wait, rides: Vec::new(), slides: Vec::new() };
        for &stride in piece.strides() {
            if let Reach::UpTo(most) = stride.reach {
                mover.rides.push((stride, most));
            } else {
                budget.charge(2.0 * sites.len() as f64, || {
                    format!("measuring the {piece}'s slides")
                })?;
                mover.slides.push((stride, mover.runs(stride)));
            }
        }
        Ok(mover)
    }

    pub fn sites(&self) -> &'a Sites {
        self.sites
    }

    /// Visits the sites that one move leads to.
    pub fn targets(&self, from: Site, mut visit: impl FnMut(Site) -> bool) {
        self.reversible_moves(from, &mut visit);
        for &(stride, ref runs) in &self.slides {
            let leaps = i32::from(runs[from as usize]);
            if let Some(to) = self.leap(from, stride, leaps).filter(|_| leaps > 0) {
                visit(to);
            }
        }
    }

    /// Lists the sites that one move leads to: ascending, and each once.
    pub fn list_targets(&self, from: Site, targets: &mut Vec<Site>) {
        targets.clear();
        self.targets(from, |to| {
            targets.push(to);
            true
        });
        targets.sort_unstable();
        targets.dedup();
    }

    /// Visits the sites from which one move leads here.
    pub fn sources(&self, to: Site, mut visit: impl FnMut(Site) -> bool) {
        self.reversible_moves(to, &mut visit);
        for &(stride, _) in self.slides.iter().filter(|(_, runs)| runs[to as usize] == 0) {
            (1..).map_while(|leaps| self.leap(to, stride, -leaps)).all(&mut visit);
        }
    }

    pub fn can_move(&self, from: Site) -> bool {
        let mut found = false;
        self.targets(from, |_| {
            found = true;
            false
        });
        found
    }

    /// The sites within `steps` moves of `start`, unless they are more than `most`.
    pub fn within(&self, start: Site, steps: u32, most: usize) -> Option<FxHashSet<Site>> {
        let (mut seen, mut layer) = (FxHashSet::from_iter([start]), vec![start]);
        for _ in 0..(steps as usize).min(most) {
            for from in std::mem::take(&mut layer) {
                self.targets(from, |to| {
                    layer.extend(seen.insert(to).then_some(to));
                    true
                });
                if seen.len() > most {
                    return None;
                }
            }
        }
        Some(seen)
    }

    /// For each leap, a function from a site to where that leap lands, if it can be made.
    pub fn leaps(&self) -> impl Iterator<Item = impl Fn(Site) -> Option<Site>> {
        self.rides.iter().map(move |&(stride, _)| move |from| self.leap(from, stride, 1))
    }

    /// No fewer than the moves from all sites together. Costs far less than making them.
    pub fn most_moves(&self) -> u64 {
        let ride = |&(stride, most): &(Stride, u16)| match most {
            1 => self.sites.len() as u64,
            _ => self.runs(stride).iter().map(|&run| u64::from(run.min(most))).sum(),
        };
        let one_each = self.slides.len() + usize::from(self.wait);
        self.rides.iter().map(ride).sum::<u64>() + (one_each * self.sites.len()) as u64
    }

    fn reversible_moves(&self, from: Site, visit: &mut impl FnMut(Site) -> bool) {
        if self.wait {
            visit(from);
        }
        let square = self.sites.square(from);
        for &(stride, most) in &self.rides {
            let (mut file, mut rank) = (i32::from(square.file()), i32::from(square.rank()));
            for _ in 0..most {
                (file, rank) = (file + stride.files, rank + stride.ranks);
                if !self.sites.at(file, rank).is_some_and(&mut *visit) {
                    break;
                }
            }
        }
    }

    fn leap(&self, from: Site, stride: Stride, times: i32) -> Option<Site> {
        let square = self.sites.square(from);
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        self.sites.at(file + times * stride.files, rank + times * stride.ranks)
    }

    /// For each site, how many leaps along `stride` fit before the edge or a wall.
    fn runs(&self, stride: Stride) -> Vec<u16> {
        let mut runs = vec![0; self.sites.len()];
        let measure = |site: Site| {
            if let Some(next) = self.leap(site, stride, 1) {
                runs[site as usize] = runs[next as usize] + 1;
            }
        };
        // The next site along the line must be measured first.
        let leads_to_earlier_sites = (stride.ranks, -stride.files) > (0, 0);
        if leads_to_earlier_sites {
            self.sites.all().for_each(measure);
        } else {
            self.sites.all().rev().for_each(measure);
        }
        runs
    }
}
