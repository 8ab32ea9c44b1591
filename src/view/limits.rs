//! Refuses a view that is too large, as early as that can be known.

use super::{Selection, View};
use crate::budget::{Budget, check_32_bits};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Mover, Sites};
use crate::prose;
use crate::search::Reach;
use crate::space::{Space, State};

/// A node, its name, its place in an index, and the list of states that it was made from.
const BYTES_A_NODE: f64 = 128.0;
/// How many steps may be looked at to pick the edges of a view, for each edge allowed.
const STEPS_AN_EDGE: f64 = 100.0;
const FEWER_EDGES: &str = "keep less with --depth N or --view shortest, or raise --max-edges";

pub fn charge(nodes: f64, budget: &mut Budget) -> Result<()> {
    let what = || format!("a view of {} states", prose::large(nodes));
    budget.charge(nodes * BYTES_A_NODE, what)?;
    check_32_bits(nodes, what)
}

/// Adds the way out to a refusal for memory.
pub fn suggest_depth(error: Error) -> Error {
    if error.kind() != ErrorKind::Limit || error.help() == Some(FEWER_EDGES) {
        return error;
    }
    error.with_help("keep the states near the start with --depth N, or raise --max-memory")
}

impl Selection {
    pub const DEFAULT_MAX_EDGES: u64 = 20_000_000;

    pub fn too_many_edges(self, edges: Option<f64>) -> Error {
        let limit = prose::grouped(self.max_edges);
        let message = match edges.map(prose::large) {
            Some(edges) => format!("this view has {edges} edges, and the limit is {limit}"),
            None => format!("this view has more edges than the limit of {limit}"),
        };
        Error::limit(message).with_help(FEWER_EDGES)
    }

    /// Every step from a state short of the depth limit is in the view, so these give a floor.
    pub(super) fn check_inner_steps(
        self,
        space: &Space,
        reach: &Reach,
        states: &[State],
    ) -> Result<()> {
        let is_inner = |&&state: &&State| self.depth.is_none() || reach.depth(state) < self.depth;
        let steps = states.iter().filter(is_inner).map(|&state| {
            let mut steps = 0;
            space.successors(state, |_| steps += 1);
            steps
        });
        self.check_arcs(steps, space.rules().is_directed())
    }

    /// Counts one piece's edges without building its table.
    pub(super) fn check_moves(self, game: &Game, budget: &mut Budget) -> Result<()> {
        let (sites, piece) = (Sites::new(game.board(), budget)?, game.rules().piece(self.piece));
        let (mover, mut row) = (Mover::new(&sites, piece, false, budget)?, Vec::new());
        let moves = sites.all().take_while(|_| self.depth.is_none()).map(|from| {
            mover.list_targets(from, &mut row);
            row.len() as u64
        });
        self.check_arcs(moves, !piece.is_reversible())
    }

    /// Stops adding up `arcs` as soon as they make too many edges.
    fn check_arcs(self, mut arcs: impl Iterator<Item = u64>, directed: bool) -> Result<()> {
        let most = self.max_edges.saturating_mul(if directed { 1 } else { 2 });
        let total = arcs.try_fold(0, |total, arcs| Some(total + arcs).filter(|&sum| sum <= most));
        total.map(drop).ok_or_else(|| self.too_many_edges(None))
    }

    /// A view with few edges can still take hours, if each is picked from very many steps.
    pub(super) fn check_work(self, space: &Space, nodes: usize) -> Result<()> {
        let steps = nodes as f64 * space.arc_count() as f64 / space.len() as f64;
        let allowed = STEPS_AN_EDGE * self.max_edges.max(Self::DEFAULT_MAX_EDGES) as f64;
        if steps > allowed && self.view != View::Matrix {
            let (steps, allowed) = (prose::large(steps.round()), prose::large(allowed));
            let message =
                format!("this view is picked from {steps} steps, and the limit is {allowed}");
            return Err(Error::limit(message).with_help(FEWER_EDGES));
        }
        Ok(())
    }
}
