//! A* search towards the targets, guided by each piece's own distances.
//!
//! Where two pieces must make way for each other, those distances promise too much, and the search
//! would try every way for the other pieces to pass the time. So a search that drags on stops,
//! solves the pair that got in each other's way most, and starts again with that in its bound.

mod bound;

pub use bound::Bound;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use self::bound::{Estimate, PairTable};
use super::queue;
use crate::budget::Budget;
use crate::error::{Result, affordable};
use crate::puzzle::{Move, MoveGraph, Schedule, Target};
use crate::space::{Space, State};

/// An entry in a hash table and one in a heap, each of which exists twice as it grows.
const BYTES_A_STATE: f64 = 150.0;
/// The fewest steps that a search looks at before it stops to solve a pair.
const PATIENCE: f64 = 200_000.0;
/// The most steps that solving a pair may take.
const COSTLIEST_TABLE: f64 = 2e8;
/// A step of the search costs about as much as this many steps of making a table.
const TABLE_STEPS_A_STEP: f64 = 16.0;

pub enum Outcome {
    Path(Vec<State>),
    NoPath,
    /// The steps that it was given ran out first.
    GaveUp,
}

/// Looks at no more than about `most_steps` steps.
pub fn search(
    space: &Space,
    graphs: &[Arc<MoveGraph>],
    targets: &[Target],
    most_steps: f64,
    budget: &mut Budget,
) -> Result<Outcome> {
    let mut bound = Bound::new(space, graphs, targets, budget)?;
    let mut rivals = Rivals::of(space);
    while let Some(cost) = rivals.cheapest_table(space) {
        let patience = PATIENCE.max(cost / TABLE_STEPS_A_STEP);
        if patience >= most_steps {
            break;
        }
        let outcome = a_star(space, &bound, patience, &mut rivals, budget.clone())?;
        if !matches!(outcome, Outcome::GaveUp) {
            return Ok(outcome);
        }
        let Some(pair) = rivals.take_worst() else { break };
        let table = budget.attempt(|budget| PairTable::new(space, graphs, pair, budget));
        let Some(table) = affordable(table)? else { break };
        bound.add(table);
    }
    a_star(space, &bound, most_steps, &mut Rivals::default(), budget.clone())
}

/// The best known way to a state.
struct Visit {
    depth: u32,
    parent: State,
}

/// A state that waits to be expanded. The greatest comes first: the least total, and among equals
/// the deepest, so that where the bound is tight the search goes straight to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    total: Reverse<u32>,
    depth: u32,
    moves_left: Reverse<u32>,
    state: Reverse<State>,
}

impl Candidate {
    fn new(state: State, depth: u32, estimate: Estimate) -> Self {
        let total = Reverse(depth + estimate.steps);
        Self { total, depth, moves_left: Reverse(estimate.moves), state: Reverse(state) }
    }
}

fn a_star(
    space: &Space,
    bound: &Bound,
    most_steps: f64,
    rivals: &mut Rivals,
    mut budget: Budget,
) -> Result<Outcome> {
    let start = space.start();
    let mut visits = FxHashMap::from_iter([(start, Visit { depth: 0, parent: start })]);
    let first = bound.estimate(space, start).map(|estimate| Candidate::new(start, 0, estimate));
    let mut waiting = BinaryHeap::from_iter(first);
    let mut steps = 0u64;
    while let Some(Candidate { state: Reverse(state), depth, .. }) = waiting.pop() {
        if visits[&state].depth < depth {
            continue;
        }
        if space.is_goal(state) {
            return Ok(Outcome::Path(path_to(state, &visits)));
        }
        if steps as f64 > most_steps {
            return Ok(Outcome::GaveUp);
        }
        rivals.watch(space, state);
        let queued = waiting.len();
        space.successors(state, |next| {
            steps += 1;
            let entry = visits.entry(next);
            if matches!(&entry, Entry::Occupied(known) if known.get().depth <= depth + 1) {
                return;
            }
            if let Some(estimate) = bound.estimate(space, next) {
                entry.insert_entry(Visit { depth: depth + 1, parent: state });
                waiting.push(Candidate::new(next, depth + 1, estimate));
            }
        });
        queue::charge_found(waiting.len() - queued, visits.len(), BYTES_A_STATE, &mut budget)?;
    }
    Ok(Outcome::NoPath)
}

fn path_to(end: State, visits: &FxHashMap<State, Visit>) -> Vec<State> {
    let parent = |state: &State| Some(&visits[state]).filter(|visit| visit.depth > 0);
    let back = std::iter::successors(Some(end), |state| Some(parent(state)?.parent));
    let mut path: Vec<_> = back.collect();
    path.reverse();
    path
}

/// The pairs that could have a table, each with how often the two were in each other's way.
#[derive(Default)]
struct Rivals(Vec<([usize; 2], u64)>);

impl Rivals {
    fn of(space: &Space) -> Self {
        /// With less than this, the whole search is over in moments.
        const FEWEST_STEPS: f64 = 2e7;
        let puzzle = space.puzzle();
        let is_worthwhile = space.pieces() > 2
            && !puzzle.constraints().is_empty()
            && matches!(puzzle.schedule(), Schedule::Together | Schedule::One)
            && puzzle.most_states() * space.mean_degree() > FEWEST_STEPS;
        let pairs = puzzle.pieces().array_combinations();
        let pairs =
            pairs.filter(|&pair| is_worthwhile && PairTable::cost(space, pair) <= COSTLIEST_TABLE);
        Self(pairs.map(|pair| (pair, 0)).collect())
    }

    fn cheapest_table(&self, space: &Space) -> Option<f64> {
        self.0.iter().map(|&(pair, _)| PairTable::cost(space, pair)).min_by(f64::total_cmp)
    }

    fn watch(&mut self, space: &Space, state: State) {
        let constraints = space.puzzle().constraints();
        let moves = |piece: usize| {
            let sites = space.sites(piece);
            let site = space.site(state, piece);
            let ends = space.table(piece).from(site).iter().copied().chain([site]);
            ends.map(move |end| Move { from: sites.place(site), to: sites.place(end) })
        };
        for ([a, b], clashes) in &mut self.0 {
            let is_forbidden =
                |(own, other)| !constraints.allow(own, other, space.puzzle().arena());
            *clashes += u64::from(iproduct!(moves(*a), moves(*b)).any(is_forbidden));
        }
    }

    /// The pair that was most in each other's way. Counting then starts afresh.
    fn take_worst(&mut self) -> Option<[usize; 2]> {
        let worst = self.0.iter().position_max_by_key(|&(_, clashes)| clashes)?;
        let (pair, clashes) = self.0.remove(worst);
        self.0.iter_mut().for_each(|(_, clashes)| *clashes = 0);
        (clashes > 0).then_some(pair)
    }
}
