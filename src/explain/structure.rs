//! The graphs behind an answer, in brief.

use super::play::abridged;
use super::{BOLD, WIDTH};
use crate::describe;
use crate::error::{Result, affordable};
use crate::game::{self, Game};
use crate::prose::{self, count};
use crate::search::{Components, Solver, Stats};
use crate::space::Space;

pub fn structure(game: &Game, solver: &mut Solver) -> Result<String> {
    let mut text = format!("{BOLD}Structure{BOLD:#}\n");
    let mut add = |line: String| {
        text += &textwrap::fill(
            &line,
            textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    "),
        );
        text.push('\n');
    };
    for (index, piece) in game.pieces().enumerate() {
        let alike: Vec<_> = game
            .pieces()
            .enumerate()
            .filter(|(_, other)| *other == piece)
            .map(|(other, _)| other)
            .collect();
        if alike[0] == index {
            let owners = prose::list(alike.into_iter().map(game::letter));
            add(format!(
                "Move graph of {owners} ({}): {}.",
                piece.noun(),
                move_graph(game, index, solver)?
            ));
        }
    }

    let Some(stats) = solver.quick_stats(game)? else {
        add(format!(
            "Product: {} states, not surveyed here; `jointgraph stats` does that.",
            prose::large(game.state_count())
        ));
        return Ok(text);
    };
    let Stats { states, edges, components, goals, reachable, .. } = stats;
    let goals = count(goals, describe::goal_noun(game));
    let edges = count(edges, describe::edge_noun(stats.directed));
    add(format!(
        "Product: {}, {edges}, {}, {goals}.",
        count(states, "state"),
        count(components, "component")
    ));
    add(format!("The start reaches {}, in these layers:", count(reachable, "state")));
    Ok(text + &chart(&stats.layers, describe::step_noun(game), "    "))
}

fn move_graph(game: &Game, piece: usize, solver: &Solver) -> Result<String> {
    let squares = count(game.site_count(), "square");
    // A rider's table on a large board would cost more than the answer did.
    let space = Space::of_piece(game, piece, &mut solver.budget().capped(256e6));
    let Some(space) = affordable(space)? else { return Ok(squares) };
    let components = Components::of(space.table(0));
    let edges = count(space.edge_count(), describe::edge_noun(space.rules().is_directed()));
    let kind = match (components.bipartite, components.with_odd_cycle) {
        (0, 0) => String::new(),
        (0, _) => ", not bipartite".to_owned(),
        (_, 0) => ", bipartite".to_owned(),
        (bipartite, _) => format!(", {} of them bipartite", prose::grouped(bipartite)),
    };
    let stuck = if components.isolated > 0 {
        format!("; no move from {}", count(components.isolated, "square"))
    } else {
        String::new()
    };
    Ok(format!("{squares}, {edges}, {}{kind}{stuck}", count(components.count(), "component")))
}

/// A bar for each layer, or for the first and last of many.
pub fn chart(layers: &[u64], step: &str, indent: &str) -> String {
    const LONGEST_BAR: u128 = 40;
    let most = layers.iter().copied().max().unwrap_or(1);
    let (depth_width, count_width) =
        ((layers.len() - 1).to_string().len(), prose::grouped(most).len());
    let line = |depth: Option<usize>| {
        let Some(depth) = depth else {
            return format!(
                "{indent}... {} in all, the widest with {}\n",
                count(layers.len(), "layer"),
                count(most, "state")
            );
        };
        let bar =
            "█".repeat((u128::from(layers[depth]) * LONGEST_BAR).div_ceil(most.into()) as usize);
        format!(
            "{indent}{step} {depth:>depth_width$}  {:>count_width$}  {bar}\n",
            prose::grouped(layers[depth])
        )
    };
    abridged(0, layers.len() - 1, 16).into_iter().map(line).collect()
}
