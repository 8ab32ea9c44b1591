//! Ever larger openings of one puzzle: all that its pieces can do in their first few moves.

use std::sync::Arc;

use super::analysis::ask_of;
use super::values::Line;
use super::{Analysis, Engine};
use crate::budget::Budget;
use crate::error::Result;
use crate::puzzle::{Ball, MoveGraph, Puzzle};

/// A piece that gets to more sites than this is not near its start.
const MOST_SITES: f64 = 20_000.0;

pub struct Openings<'a> {
    puzzle: &'a Puzzle,
    engine: Engine,
    balls: Vec<Ball>,
    budget: Budget,
}

impl<'a> Openings<'a> {
    pub fn of(analysis: &mut Analysis<'a>) -> Result<Self> {
        let puzzle = analysis.puzzle();
        let graphs = analysis.move_graphs()?;
        let ball = |(graph, &start): (&Arc<MoveGraph>, _)| {
            Some(Ball::around(graph.sites().site(start)?, graph))
        };
        let balls = graphs.iter().zip(puzzle.start()).filter_map(ball).collect();
        Ok(Self { puzzle, engine: analysis.engine()?, balls, budget: analysis.budget() })
    }

    /// Lets each piece make so many `moves`, unless one then has more than `most_sites`.
    pub fn widen(&mut self, moves: u32, most_sites: f64) -> bool {
        self.balls.iter_mut().all(|ball| ball.grow_to(moves, most_sites.min(MOST_SITES) as usize))
    }

    pub fn placements(&self) -> f64 {
        self.balls.iter().map(|ball| ball.sites().len() as f64).product()
    }

    /// Whether more moves would add nothing.
    pub fn are_whole(&self) -> bool {
        self.balls.iter().all(Ball::is_whole)
    }

    /// Asks a `question` of the puzzle as far as it has been widened.
    pub fn ask<T>(&self, question: impl FnOnce(&mut Analysis) -> Result<T>) -> Result<T> {
        let mut budget = self.budget.clone();
        let parts = self.balls.iter().map(|ball| ball.opening(&mut budget).map(Arc::new));
        let puzzle = self.puzzle.narrowed(parts.collect::<Result<_>>()?);
        ask_of(&puzzle, self.engine, budget, question)
    }

    /// Best play, if a pursuit ends within so many `moves` a side. `None` if finding out takes over
    /// `most_placements`.
    pub fn best_play(&mut self, moves: u32, most_placements: f64) -> Result<Option<Option<Line>>> {
        let most_sites = most_placements.min(MOST_SITES) as usize;
        let last = self.balls.len() - 1;
        let has_grown = self.widen(moves - 1, most_placements)
            && self.balls[last].grow_to(moves, most_sites)
            && self.placements() <= most_placements;
        if !has_grown {
            return Ok(None);
        }
        let mut budget = self.budget.clone();
        let prey = self.balls[last].opening(&mut budget)?;
        // The pursuers' last moves matter only where they end within reach of the prey.
        let pursuer = |ball: &Ball| ball.opening_towards(prey.sites(), &mut budget);
        let mut parts = self.balls[..last].iter().map(pursuer).collect::<Result<Vec<_>>>()?;
        parts.push(prey);
        let puzzle = self.puzzle.narrowed(parts.into_iter().map(Arc::new).collect());
        if puzzle.numbered_states() > most_placements * puzzle.turns() as f64 {
            return Ok(None);
        }
        let plies = if self.are_whole() { u32::MAX } else { 2 * moves };
        ask_of(&puzzle, self.engine, budget, |near| near.best_play_within(plies)).map(Some)
    }
}
