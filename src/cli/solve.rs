//! `jointgraph solve`

use clap::Args;
use serde_json::{Value, json};

use super::input::InputArgs;
use super::options::{AnswerArg, SearchArgs};
use super::{output, spinner};
use crate::error::Result;
use crate::game::Game;
use crate::search::{Side, Solution};

/// Print one answer a board, as a judge would
#[derive(Args)]
#[command(after_help = "\
Examples:
  jointgraph solve boards.txt
  jointgraph solve --size 1000 --piece knight --answer moves
  echo 3 1 1 2 2 | jointgraph solve --problem edge-chase --game chase")]
pub struct Solve {
    /// YES or NO, or the fewest moves or -1
    #[arg(long, value_name = "A")]
    answer: Option<AnswerArg>,
    /// Print a line of JSON a board, with the path
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let (games, mut solver) = (self.input.games()?, self.search.solver());
        let answer = self.input.rules.answer(self.answer);
        // Held back until the last board is solved, so that an error leaves stdout empty.
        let text: Result<String> = spinner::watching(solver.progress(), "state", || {
            if self.json {
                let line = |game: &Game| Ok(format!("{}\n", to_json(game, &solver.solve(game)?)));
                Ok(games.solve_each(line)?.concat())
            } else {
                Ok(answer.lines(&games.solve_each(|game| solver.moves(game))?))
            }
        });
        output::print(text?.as_bytes())
    }
}

fn to_json(game: &Game, solution: &Solution) -> Value {
    let mut line = json!({
        "answer": solution.answer(),
        "moves": solution.moves(),
        "path": solution.path(),
        "engine": solution.engine().name(),
    });
    if game.play().is_pursuit() {
        line["winner"] = json!(solution.winner().map(Side::name));
        line["plies"] = json!(solution.steps());
    }
    line
}
