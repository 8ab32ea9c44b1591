//! The `implicit` engine: breadth-first search over bit matrices, with no stored edges.

use super::bits::{DepthTable, Direction, Layout, Stepper, Sweep};
use super::reach::{Reach, Scope};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::space::{Space, State, Step};

/// Charges for the matrices, which can be done before the space is built.
pub fn charge(game: &Game, budget: &mut Budget) -> Result<()> {
    let goals_and_seen = 8.0 * (1 + game.turns()) as f64;
    Layout::charge(game, Stepper::BYTES_A_WORD + goals_and_seen, budget)
}

/// Moving one piece at a time, a step costs the sum of the pieces' moves and not their product.
pub fn search(space: &Space, start: State, scope: Scope, budget: &mut Budget) -> Result<Reach> {
    let layout = Layout::new(space);
    let mut compile = |step: &Step| -> Result<Vec<Sweep>> {
        // The last piece goes first: its sweep is the dearer one, and a frontier only thickens.
        step.iter()
            .rev()
            .map(|motion| Sweep::new(layout, motion, Direction::Forward, budget))
            .collect()
    };
    let turns: Vec<Vec<_>> = space
        .turns()
        .iter()
        .map(|steps| steps.iter().map(&mut compile).collect())
        .collect::<Result<_>>()?;
    let goals = layout.goals(space);
    let mut depths = DepthTable::new(layout, turns.len());
    let mut stepper = Stepper::new(layout);

    let (mut turn, word) = layout.locate(start);
    let (mut frontier, mut layers, mut reached, mut goal) = (vec![word], Vec::new(), 0, None);
    for depth in 0.. {
        if scope != Scope::LayerSizes {
            depths.deepen(depth, budget)?;
        }
        let states = depths.record(turn, &mut frontier);
        if states == 0 {
            break;
        }
        layers.push(states);
        reached += states;
        budget.progress.advance(states);
        if scope == Scope::FirstGoal {
            let hits = frontier.iter().map(|word| word.and(goals[word.index as usize]));
            goal = hits.filter(|hit| hit.bits != 0).flat_map(|hit| layout.states(turn, hit)).min();
        }
        if goal.is_some() || scope.ends_at(depth, reached) {
            break;
        }
        if space.play().is_pursuit() {
            frontier.iter_mut().for_each(|word| word.bits &= !goals[word.index as usize]);
        }
        stepper.advance(&turns[turn], &mut frontier);
        turn = (turn + 1) % turns.len();
    }
    Ok(Reach { depths: Box::new(depths), layers, goal })
}
