//! Where one piece alone can be, after an even and after an odd number of moves.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, Mover, Site, Sites};
use crate::prose;

const NEVER: u32 = u32::MAX;

/// The shortest walk of each parity from a piece's start to every site.
pub struct Walks<'a> {
    pub mover: Mover<'a>,
    lengths: Vec<[u32; 2]>,
    pub can_move: bool,
}

impl<'a> Walks<'a> {
    /// The walks of each piece of `game`.
    pub fn of_each_piece(game: &Game, sites: &'a Sites, budget: &mut Budget) -> Result<Vec<Self>> {
        // Two lengths a piece, and two layers that the pieces use in turn.
        let bytes = 8.0 * ((game.start().len() + 1) * sites.len()) as f64;
        budget.charge(bytes, || format!("a search of {}", prose::count(sites.len(), "square")))?;
        let walks = game.pieces().zip(game.start()).map(|(piece, &start)| {
            let mover = Mover::new(sites, piece, game.rules().wait(), budget)?;
            Ok(Self::search(mover, sites.site(start), budget))
        });
        walks.collect()
    }

    /// Breadth-first search over (site, parity). O(sites), for riders too.
    fn search(mover: Mover<'a>, start: Site, budget: &Budget) -> Self {
        let mut lengths = vec![[NEVER; 2]; mover.sites().len()];
        lengths[start as usize][0] = 0;
        let (mut layer, mut next, mut length) = (vec![start], Vec::new(), 0);
        while !layer.is_empty() {
            budget.progress.advance(layer.len() as u64);
            let parity = length as usize % 2;
            for from in layer.drain(..) {
                mover.targets(from, |to| {
                    let known = &mut lengths[to as usize];
                    if known[1 - parity] == NEVER {
                        known[1 - parity] = length + 1;
                        next.push(to);
                    }
                    // A site that the piece reaches as early covers the rest of this line itself.
                    known[parity] > length
                });
            }
            std::mem::swap(&mut layer, &mut next);
            length += 1;
        }
        Self { can_move: mover.can_move(start), mover, lengths }
    }

    /// The fewest moves to `site` among the even (0) or odd (1) numbers.
    pub fn shortest_with_parity(&self, site: Site, parity: u32) -> Option<u32> {
        Some(self.lengths[site as usize][parity as usize % 2]).filter(|&length| length != NEVER)
    }

    pub fn shortest(&self, site: Site) -> Option<u32> {
        let [even, odd] = self.lengths[site as usize];
        Some(even.min(odd)).filter(|&length| length != NEVER)
    }

    /// Whether the piece can stand on `site` after exactly `moves` moves. This holds only for a
    /// piece that can waste two moves: by waiting, or by going back and forth.
    pub fn can_be_at(&self, site: Site, moves: u32) -> bool {
        (self.can_move || moves == 0)
            && self.shortest_with_parity(site, moves).is_some_and(|length| length <= moves)
    }

    /// The lowest site with a move to `site` that `accept` agrees to.
    pub fn lowest_source(&self, site: Site, accept: impl Fn(Site) -> bool) -> Option<Site> {
        let mut lowest = None;
        self.mover.sources(site, |from| {
            if lowest.is_none_or(|lowest| from < lowest) && accept(from) {
                lowest = Some(from);
            }
            true
        });
        lowest
    }
}
