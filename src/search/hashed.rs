//! The `implicit` engine for a start that reaches a small part of a huge product: the depths go in
//! a hash table, where a bit for every state would not fit.

use rustc_hash::FxHashMap;

use super::reach::{Depths, Reach, Scope};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, Mover, Sites};
use crate::prose;
use crate::space::{Space, State};

/// An entry, in a table that is growing and so exists twice, and a place in the queue.
const BYTES_A_STATE: f64 = 80.0;

/// A piece that roams over more sites than this makes the region too large to be worth measuring.
const MOST_SITES: usize = 1 << 14;

/// Whether the search is sure to fit: each piece stays among the sites that it reaches alone.
pub fn fits(game: &Game, scope: Scope, budget: &Budget) -> Result<bool> {
    let scratch = &mut budget.clone();
    let sites = Sites::new(game.board(), scratch)?;
    let mut states = game.turns() as f64;
    for (piece, &start) in game.pieces().zip(game.start()) {
        let mover = Mover::new(&sites, piece, false, &mut scratch.clone())?;
        match mover.within(sites.site(start), scope.steps(), MOST_SITES) {
            Some(roamed) => states *= roamed.len() as f64,
            None => return Ok(false),
        }
    }
    Ok(scratch.allows(states * BYTES_A_STATE))
}

/// O(edges among the states reached).
pub fn search(space: &Space, start: State, scope: Scope, budget: &mut Budget) -> Result<Reach> {
    let depths = FxHashMap::from_iter([(start, 0)]);
    Reach::by_queue(space, start, scope, depths, |depths, state, depth, found| {
        let known = depths.len();
        space.successors(state, |next| {
            depths.entry(next).or_insert_with(|| {
                found.push(next);
                depth
            });
        });
        let fresh = depths.len() - known;
        budget.progress.advance(fresh as u64);
        budget.charge(fresh as f64 * BYTES_A_STATE, || {
            format!("a search past {}", prose::count(known, "state"))
        })
    })
}

impl Depths for FxHashMap<State, u32> {
    fn get(&self, state: State) -> Option<u32> {
        FxHashMap::get(self, &state).copied()
    }

    fn states(&self) -> Vec<State> {
        let mut states: Vec<_> = self.keys().copied().collect();
        states.sort_unstable();
        states
    }
}
