//! What is known of one joint graph. Each part is built when it is first wanted.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::gatherings::Gathering;
use super::pursuit::Pursuit;
use super::savings::Savings;
use crate::budget::Budget;
use crate::error::Result;
use crate::graph::Placement;
use crate::puzzle::{MoveGraph, Puzzle};
use crate::space::{Space, StoredGraph};

pub struct Known {
    /// The first puzzle that had this graph.
    puzzle: Puzzle,
    /// With nothing charged to it.
    pub allowance: Budget,
    /// With everything here charged to it but the pursuit, which charges a clone.
    pub budget: Budget,
    move_graphs: Option<Arc<[Arc<MoveGraph>]>>,
    space: Option<Arc<Space>>,
    stored: Option<StoredGraph>,
    /// For each start, sorted. Bad places do not change the list, only which entry is the answer.
    gatherings: FxHashMap<Placement, Vec<Gathering>>,
    pub pursuit: Option<Pursuit>,
    /// How many starts were tried nearby, without the pursuit. Minus infinity once the pursuit has
    /// proved to be past a limit, so that no number of starts makes it worth another try.
    pub starts_nearby: f64,
    /// The solver's, which pass from graph to graph.
    pub savings: Savings,
    /// Whether they have paid for storing this graph.
    pub is_paid_for: bool,
}

impl Known {
    pub fn new(puzzle: &Puzzle, allowance: Budget) -> Self {
        Self {
            puzzle: puzzle.clone(),
            budget: allowance.clone(),
            allowance,
            move_graphs: None,
            space: None,
            stored: None,
            gatherings: FxHashMap::default(),
            pursuit: None,
            starts_nearby: 0.0,
            savings: Savings::new(),
            is_paid_for: false,
        }
    }

    pub fn serves(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.has_graph_of(puzzle)
    }

    pub fn move_graphs(&mut self) -> Result<Arc<[Arc<MoveGraph>]>> {
        let graphs = match self.move_graphs.take() {
            Some(graphs) => graphs,
            None => self.budget.attempt(|budget| self.puzzle.move_graphs(budget))?.into(),
        };
        Ok(Arc::clone(self.move_graphs.insert(graphs)))
    }

    /// The space, with the start and the goal of `puzzle`, which this must [serve](Self::serves).
    pub fn space(&mut self, puzzle: &Puzzle) -> Result<Arc<Space>> {
        let space = match self.space.take() {
            Some(mut space) => {
                Arc::make_mut(&mut space).adopt(puzzle);
                space
            }
            None => {
                Space::check_numbering(puzzle)?;
                let graphs = self.move_graphs()?;
                self.budget.attempt(|budget| Space::new(puzzle, &graphs, budget))?.into()
            }
        };
        Ok(Arc::clone(self.space.insert(space)))
    }

    pub fn has_pursuit(&self) -> bool {
        self.pursuit.is_some()
    }

    pub fn stored(&mut self, space: &Space) -> Result<&StoredGraph> {
        let stored = match self.stored.take() {
            Some(stored) => stored,
            None => self.budget.attempt(|budget| StoredGraph::forward(space, budget))?,
        };
        Ok(self.stored.insert(stored))
    }

    pub fn gatherings(&self, start: Placement) -> Option<&[Gathering]> {
        self.gatherings.get(&start).map(Vec::as_slice)
    }

    /// Keeps the gatherings of a start, if there is room.
    pub fn remember(&mut self, start: Placement, gatherings: Vec<Gathering>) {
        /// An entry, in a table that is growing and so exists twice.
        const BYTES_AN_ENTRY: usize = 200;
        let bytes = size_of_val(gatherings.as_slice()) + BYTES_AN_ENTRY;
        if self.budget.charge(bytes as f64, String::new).is_ok() {
            self.gatherings.insert(start, gatherings);
        }
    }
}
