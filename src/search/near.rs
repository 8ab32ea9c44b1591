//! Looks near the start, before the whole game is paid for.
//!
//! In its first few moves a piece uses only a small part of its move graph. So the puzzle is
//! narrowed to those parts, and whatever the usual methods find within that many moves holds for
//! the whole.

use std::sync::Arc;

use super::analysis::ask_of;
use super::openings::Openings;
use super::path::{Path, placements};
use super::values::Line;
use super::{Analysis, Engine, Scope, pursuit, queue};
use crate::error::{Result, affordable};
use crate::graph::Placement;
use crate::puzzle::Side;

impl Analysis<'_> {
    /// Asks a `question` about the best ways to the goal, which take so many `steps`, of a puzzle
    /// that is narrowed to them as far as is cheaply known.
    pub(crate) fn on_best_ways<T>(
        &mut self,
        steps: u32,
        question: impl FnOnce(&mut Analysis) -> Result<T>,
    ) -> Result<T> {
        let puzzle = self.puzzle();
        if puzzle.goal().is_contested() {
            return self.within_moves(Side::First.moves_among(steps), question);
        }
        if steps == 0 || !self.may_factor_ways()? {
            return question(self);
        }
        self.around_free_goal(|near| near.on_useful_moves(question))
    }

    fn on_useful_moves<T>(
        &mut self,
        question: impl FnOnce(&mut Analysis) -> Result<T>,
    ) -> Result<T> {
        let puzzle = self.puzzle();
        let mut factored = self.factored()?;
        let mut budget = self.budget();
        let mut parts = Vec::new();
        for (piece, graph) in self.move_graphs()?.iter().enumerate() {
            let moves = factored.useful_moves(piece)?;
            parts.push(Arc::new(graph.with_only(puzzle.start()[piece], &moves, &mut budget)?));
        }
        drop(factored);
        ask_of(&puzzle.narrowed(parts.into()), Engine::Auto, budget, question)
    }

    /// Asks a `question` of the smallest opening in which the pieces reach their goal if they pass
    /// through each other, or else of the whole. Each piece must be searchable alone.
    pub(super) fn around_free_goal<T>(
        &mut self,
        question: impl FnOnce(&mut Analysis) -> Result<T>,
    ) -> Result<T> {
        /// An opening takes about ten times as long for each site as the whole does.
        const MOST_SHARE: f64 = 1.0 / 200.0;
        const FEWEST_SITES: f64 = 100.0;
        let most_sites = MOST_SHARE * self.puzzle().site_count(0) as f64;
        if most_sites < FEWEST_SITES || self.puzzle().is_narrowed() {
            return question(self);
        }
        let mut openings = Openings::of(self)?;
        let mut moves = 1;
        while !openings.are_whole() && openings.widen(moves, most_sites) {
            let steps = affordable(openings.ask(|near| Ok(near.factored()?.fewest_steps())))?;
            if steps.flatten().is_some_and(|steps| steps <= moves) {
                return openings.ask(question);
            }
            moves *= 2;
        }
        question(self)
    }

    /// Asks a `question` that no piece needs more than so many `moves` to answer, of a narrowed
    /// puzzle if that is much smaller than this one.
    pub(super) fn within_moves<T>(
        &mut self,
        moves: u32,
        question: impl FnOnce(&mut Analysis) -> Result<T>,
    ) -> Result<T> {
        const MOST_SHARE: f64 = 1.0 / 8.0;
        if self.plan.effort_nearby().is_some() && !self.known.has_pursuit() {
            let mut openings = Openings::of(self)?;
            let most = MOST_SHARE * self.puzzle().numbered_states();
            if openings.widen(moves, most) && openings.placements() <= most {
                return openings.ask(question);
            }
        }
        question(self)
    }

    /// For pieces that cooperate: the answer's path, if it is settled nearby.
    pub(super) fn path_nearby(&mut self) -> Result<Option<Option<Path>>> {
        let Some(mut steps_left) = self.plan.effort_nearby() else { return Ok(None) };
        let mut openings = Openings::of(self)?;
        let mut moves = 1;
        while openings.widen(moves, f64::INFINITY) {
            let search = openings.ask(|near| near.path_within(moves, &mut steps_left));
            match affordable(search)? {
                Some(None) => moves *= 2,
                settled => return Ok(settled.flatten()),
            }
        }
        Ok(None)
    }

    /// `None` if the goal may lie further than so many `steps`.
    fn path_within(&mut self, steps: u32, effort: &mut f64) -> Result<Option<Option<Path>>> {
        let space = self.space()?;
        let mut budget = self.budget();
        let is_near = |_, depth| depth <= steps;
        let reach = queue::search_pruned(&space, Scope::FirstGoal, is_near, effort, &mut budget)?;
        Ok(match reach.goal {
            Some(goal) => Some(Some(placements(&space, reach.path_to(&space, goal)))),
            None => (reach.layers.len() <= steps as usize).then_some(None),
        })
    }

    /// For a pursuit: best play or a draw, if it is settled nearby. Cheap tries come first.
    pub(super) fn play_nearby(&mut self) -> Result<Option<Option<Line>>> {
        /// The bit matrices get through so many placements for each unit of effort.
        const PLACEMENTS_A_UNIT: f64 = 12.0;
        const GLANCE_PLACEMENTS: f64 = 5_000.0;
        let Some(effort) = self.plan.effort_nearby() else { return Ok(None) };
        if let Some(path) = self.capture_at_once()? {
            return Ok(Some(Some((path, Side::First))));
        }
        if let Some(line) = self.win_nearby(GLANCE_PLACEMENTS)? {
            return Ok(Some(Some(line)));
        }
        if self.refuge()?.is_some() {
            return Ok(Some(None));
        }
        Ok(self.win_nearby(PLACEMENTS_A_UNIT * effort)?.map(Some))
    }

    /// Within how many moves of its start every prey keeps away for ever, if that can be shown.
    pub(crate) fn refuge(&mut self) -> Result<Option<u32>> {
        let Some(effort) = self.plan.effort_nearby() else { return Ok(None) };
        let puzzle = self.puzzle();
        let graphs = self.move_graphs()?;
        let mut widest = 0;
        for &hunter in puzzle.goal().hunters() {
            let refuge = pursuit::refuge(puzzle, &graphs, hunter, effort, &self.budget());
            let Some(moves) = affordable(refuge)?.flatten() else { return Ok(None) };
            widest = moves.max(widest);
        }
        Ok(Some(widest))
    }

    fn win_nearby(&mut self, most_placements: f64) -> Result<Option<Line>> {
        /// The moves grow by one part in this many, and the placements by a power of that.
        const GROWTH: u32 = 3;
        let mut openings = Openings::of(self)?;
        let mut moves: u32 = 1;
        loop {
            match affordable(openings.best_play(moves, most_placements))?.flatten() {
                Some(None) if !openings.are_whole() => moves += moves.div_ceil(GROWTH),
                found => return Ok(found.flatten()),
            }
        }
    }

    /// The path that ends at the start, or else in the lowest capture that the first ply can make.
    /// This looks at each piece alone, so the pursuers may have any number of steps between them.
    fn capture_at_once(&mut self) -> Result<Option<Path>> {
        let puzzle = self.puzzle();
        let start = puzzle.start_placement();
        if puzzle.is_goal(&start) {
            return Ok(Some(vec![start]));
        }
        let graphs = self.move_graphs()?;
        let pursuers = Side::First.pieces(start.len());
        let prey = start[pursuers.end];
        let mut lowest = start;
        let mut captors = Vec::new();
        let mut row = Vec::new();
        for piece in pursuers {
            let sites = graphs[piece].sites();
            if let Some(site) = sites.site(start[piece]) {
                graphs[piece].list_moves(site, &mut row);
            }
            lowest[piece] = row.first().map_or(start[piece], |&to| sites.place(to));
            captors.extend(row.iter().any(|&to| sites.place(to) == prey).then_some(piece));
        }
        let capture = |captor: usize| {
            let mut after = lowest;
            after[captor] = prey;
            after
        };
        let sites = |at: &Placement| {
            Vec::from_iter(graphs.iter().zip(at.iter()).map(|(own, &at)| own.sites().site(at)))
        };
        let captures = captors.into_iter().map(capture).filter(|after| puzzle.is_goal(after));
        Ok(captures.min_by_key(sites).map(|after| vec![start, after]))
    }
}
