//! Which methods are exact for a puzzle, what they cost, and so which one runs.

use strum::{Display, IntoStaticStr, VariantArray};

use super::known::Known;
use super::savings::Savings;
use super::{Scope, bits, queue};
use crate::budget::Budget;
use crate::error::{Error, Remedy, Result};
use crate::puzzle::{Puzzle, Schedule};
use crate::space::StoredGraph;

/// A way to search. All give the same answer, and the same path unless it leads to targets in a
/// large game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// [`Graph`](Self::Graph) for a small game, unless a solver meets many different ones; else
    /// [`Factored`](Self::Factored) where it is exact; else [`Implicit`](Self::Implicit).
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
    /// Whether the caller can do without the result, and would rather not wait long for it.
    pub is_optional: bool,
}

impl<'a> Plan<'a> {
    pub fn new(puzzle: &'a Puzzle, wanted: Engine) -> Self {
        Self { puzzle, wanted, is_optional: false }
    }

    /// The engine that finds the answer: never [`Engine::Auto`].
    pub fn engine(self, known: &mut Known) -> Result<Engine> {
        let objection = objection_to_factoring(self.puzzle);
        match (self.wanted, objection) {
            (Engine::Auto, _) if self.is_worth_storing(known) => Ok(Engine::Graph),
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

    /// How many states or steps may be looked at near the start: a few hundredths of what the
    /// whole game would cost. `None` if the whole is over in moments.
    pub fn effort_nearby(self) -> Option<f64> {
        const STATES_A_UNIT: f64 = 500.0;
        const LEAST: f64 = 4_000.0;
        const MOST: f64 = 3_000_000.0;
        let effort = MOST.min(self.puzzle.numbered_states() / STATES_A_UNIT);
        let is_free = matches!(self.wanted, Engine::Auto | Engine::Implicit);
        (is_free && effort >= LEAST && !self.puzzle.is_narrowed()).then_some(effort)
    }

    /// After how many starts that were settled nearby a pursuit is cheaper solved once for all.
    pub fn most_starts_nearby(self) -> f64 {
        const SITES_A_START: f64 = 1000.0;
        self.puzzle.site_count(0) as f64 / SITES_A_START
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
        /// Matrices of fewer words than this are set up before the other way could be priced.
        const FEW_WORDS: f64 = 500_000.0;
        /// Setting up so many words costs about as much as searching on from one state.
        const WORDS_A_STATE: f64 = 50.0;
        let words = bits::Layout::words_for(self.puzzle);
        let matrices = bits::charge(self.puzzle, &mut known.allowance.clone());
        if matrices.is_ok() && words < FEW_WORDS {
            return Ok(Method::Bits);
        }
        let most_states = queue::most_states(self.puzzle, &known.move_graphs()?, scope);
        let few = most_states.filter(|states| known.budget.allows(states * queue::HASHED_BYTES));
        let Err(error) = matrices else {
            let is_cheaper = few.is_some_and(|states| states * WORDS_A_STATE < words);
            return Ok(if is_cheaper { Method::Queue } else { Method::Bits });
        };
        // Pieces that keep apart may lock each other in, so only trying shows how far they get.
        if few.is_some() || self.puzzle.constraints().forbids_states() {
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

    fn is_worth_storing(self, known: &mut Known) -> bool {
        /// A duel that is also surveyed has a graph for each side, and one from the start.
        const MOST_GRAPHS: f64 = 3.0;
        /// The plies, the counters and the frontiers of that duel's two sides.
        const PURSUIT_BYTES_A_STATE: f64 = 40.0;
        if known.is_paid_for {
            return true;
        }
        let is_candidate = known.savings.may_suffice()
            && !known.has_pursuit()
            && self.puzzle.numbered_states() <= Savings::MOST_STATES;
        let Some(Ok(space)) = is_candidate.then(|| known.space(self.puzzle)) else { return false };
        let states = space.len() as f64;
        let arcs = space.free_arcs() as f64;
        let graph = states * StoredGraph::BYTES_A_STATE + arcs * StoredGraph::BYTES_AN_ARC;
        known.is_paid_for = arcs <= Savings::MOST_ARCS
            && known.budget.allows(MOST_GRAPHS * graph + states * PURSUIT_BYTES_A_STATE)
            && known.savings.pay(states, arcs);
        known.is_paid_for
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
