//! `jointgraph stats`

use clap::Args;

use super::input::InputArgs;
use super::options::SearchArgs;
use super::{output, spinner};
use crate::error::Result;
use crate::game::Game;
use crate::search::{self, Side};
use crate::{describe, explain, prose};

/// Count the states, edges, components and BFS layers of the joint graph
#[derive(Args)]
#[command(after_help = "\
Examples:
  jointgraph stats --at a5,a1
  jointgraph stats --size 40 --piece knight --json")]
pub struct Stats {
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Stats {
    pub fn run(self) -> Result<()> {
        let (game, mut solver) = (self.input.games()?.first()?, self.search.solver());
        let stats = spinner::watching(solver.progress(), "state", || solver.stats(&game))?;
        let text = if self.json {
            serde_json::to_string(&stats).map_err(std::io::Error::from)? + "\n"
        } else {
            table(&game, &stats)
        };
        output::print(text.as_bytes())
    }
}

fn table(game: &Game, stats: &search::Stats) -> String {
    let mut rows = vec![
        ("states".to_owned(), prose::grouped(stats.states)),
        (prose::plural(describe::edge_noun(stats.directed)), prose::large(stats.edges as f64)),
        ("components".to_owned(), prose::grouped(stats.components)),
        (prose::plural(describe::goal_noun(game)), prose::grouped(stats.goals)),
    ];
    if let Some(outcomes) = stats.outcomes {
        let won = |side, states| {
            (format!("won by {}", describe::side(game, side)), prose::grouped(states))
        };
        rows.extend([won(Side::First, outcomes.first), won(Side::Second, outcomes.second)]);
        rows.push(("drawn".to_owned(), prose::grouped(outcomes.drawn)));
    }
    rows.push(("reachable".to_owned(), prose::grouped(stats.reachable)));
    let width = rows.iter().map(|(name, value)| name.len() + value.len() + 2).max().unwrap_or(0);
    let rows: String = rows
        .iter()
        .map(|(name, value)| format!("{name}{value:>0$}\n", width - name.len()))
        .collect();
    let chart = explain::chart(&stats.layers, describe::step_noun(game), "");
    format!("{}: {}\n\n{rows}\n{chart}", describe::setting(game), describe::placement(game.start()))
}
