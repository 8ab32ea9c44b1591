//! Which methods are exact for a puzzle, what they cost, and so which one runs.

use strum::{Display, IntoStaticStr, VariantArray};

use super::known::Known;
use super::{Scope, bits, queue};
use crate::budget::Budget;
use crate::error::{Error, Remedy, Result};
use crate::puzzle::{Puzzle, Schedule};
use crate::space::StoredGraph;

/// The largest game that `auto` stores, which takes about ten milliseconds to build.
const SMALL_STATES: f64 = 100_000.0;
const SMALL_ARCS: u128 = 1_000_000;

/// A way to search. All give the same answer, and the same path unless it leads to targets in a
/// large game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// [`Graph`](Self::Graph) for a small game, else [`Factored`](Self::Factored) where it is
    /// exact, else [`Implicit`](Self::Implicit).
    #[default]
    Auto,
    /// Stores the full product in petgraph. Time and memory follow the edges.
    Graph,
    /// Searches the joint states, and stores no edges. Memory follows the states.
    Implicit,
    /// Searches each piece alone, which is exact only for some rules. Cost follows the places.
    Factored,
}

/// A breadth-first search of the joint states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Over the graph stored in petgraph.
    Stored,
    /// Over bit matrices, a piece at a time.
    Bits,
    /// A state at a time, with no edges stored.
    Queue,
}

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub puzzle: &'a Puzzle,
    pub wanted: Engine,
}

impl<'a> Plan<'a> {
    pub fn new(puzzle: &'a Puzzle, wanted: Engine) -> Self {
        Self { puzzle, wanted }
    }

    /// The engine that finds the answer: never [`Engine::Auto`].
    pub fn engine(self, known: &mut Known) -> Result<Engine> {
        let objection = objection_to_factoring(self.puzzle);
        match (self.wanted, objection) {
            (Engine::Auto, _) if self.is_cheap_to_store(known) => Ok(Engine::Graph),
            (Engine::Auto | Engine::Factored, None) => Ok(Engine::Factored),
            (Engine::Auto | Engine::Implicit, _) => Ok(Engine::Implicit),
            (Engine::Graph, _) => {
                StoredGraph::check_nodes_fit(self.puzzle, &known.allowance).map(|()| Engine::Graph)
            }
            (Engine::Factored, Some(reason)) => Err(Error::input(format!(
                "the factored engine searches each piece alone, which is not exact here: {reason}"
            ))
            .with_remedies([Remedy::AutoEngine])),
        }
    }

    /// The method that surveys the joint states as far as `scope`.
    pub fn method(self, known: &mut Known, scope: Scope) -> Result<Method> {
        match self.engine(known)? {
            Engine::Graph => Ok(Method::Stored),
            _ if self.wanted == Engine::Factored => {
                Err(Error::input("the factored engine never sees the joint states")
                    .with_help("it gives only the answer")
                    .with_remedies([Remedy::AutoEngine]))
            }
            _ if !self.suits_bits() => Ok(Method::Queue),
            _ => self.bits_or_queue(known, scope),
        }
    }

    /// How many steps a search towards targets may look at, before bit matrices would be faster.
    pub fn patience(self, allowance: &Budget) -> f64 {
        /// The matrices get through about this many states in the time of one such step.
        const STATES_A_STEP: f64 = 10.0;
        const FEWEST_STEPS: f64 = 1000.0;
        if self.suits_bits() && bits::charge(self.puzzle, &mut allowance.clone()).is_ok() {
            FEWEST_STEPS + self.puzzle.numbered_states() / STATES_A_STEP
        } else {
            f64::INFINITY
        }
    }

    /// Decided before the space is built, because its move tables can be large themselves.
    fn bits_or_queue(self, known: &mut Known, scope: Scope) -> Result<Method> {
        let Err(error) = bits::charge(self.puzzle, &mut known.allowance.clone()) else {
            return Ok(Method::Bits);
        };
        // Pieces that keep apart may lock each other in, so only trying shows how far they get.
        let may_be_few = self.puzzle.constraints().forbids_states();
        if may_be_few
            || queue::is_sure_to_fit(self.puzzle, &known.move_graphs()?, scope, &known.budget)
        {
            Ok(Method::Queue)
        } else if scope == Scope::FirstGoal && objection_to_factoring(self.puzzle).is_none() {
            Err(error.with_remedies([Remedy::FactoredEngine, Remedy::MoreMemory]))
        } else {
            Err(error)
        }
    }

    /// Bit matrices move one piece at a time, so they cannot hold two moves against each other.
    /// And they gain nothing unless a word holds several states.
    fn suits_bits(self) -> bool {
        !self.puzzle.constraints().couples_moves()
            && self.puzzle.pieces().len() > 1
            && self.puzzle.most_states() >= bits::Layout::words_for(self.puzzle)
    }

    fn is_cheap_to_store(self, known: &mut Known) -> bool {
        /// A duel that is also surveyed has a graph for each side, and one from the start.
        const MOST_GRAPHS: f64 = 3.0;
        /// The plies, the counters and the frontiers of that duel's two sides.
        const PURSUIT_BYTES_A_STATE: f64 = 40.0;
        if known.is_stored() {
            return true;
        }
        self.puzzle.numbered_states() <= SMALL_STATES
            && known.space(self.puzzle).is_ok_and(|space| {
                let states = space.len() as f64;
                let arcs = space.free_arcs();
                let graph =
                    states * StoredGraph::BYTES_A_STATE + arcs as f64 * StoredGraph::BYTES_AN_ARC;
                arcs <= SMALL_ARCS
                    && known.budget.allows(MOST_GRAPHS * graph + states * PURSUIT_BYTES_A_STATE)
            })
    }
}

/// Why searching each piece alone would not be exact, if it would not.
pub fn objection_to_factoring(puzzle: &Puzzle) -> Option<&'static str> {
    let can_waste_moves = puzzle.terms().wait() || puzzle.moves_are_reversible();
    match puzzle.schedule() {
        Schedule::Sides => Some("in a pursuit each side answers the other"),
        Schedule::Lockstep if puzzle.pieces().len() > 1 => {
            Some("in lockstep one piece's move decides the others'")
        }
        _ if !puzzle.constraints().is_empty() => Some("the pieces get in each other's way"),
        Schedule::Together | Schedule::Alternate
            if puzzle.pieces().len() > 1 && !can_waste_moves =>
        {
            Some("a move cannot always be undone to waste time")
        }
        _ => None,
    }
}
