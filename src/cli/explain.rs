//! `jointgraph explain`

use clap::Args;

use super::input::InputArgs;
use super::options::SearchArgs;
use super::{output, spinner};
use crate::error::Result;
use crate::explain::{BOLD, explain};

/// Show the board, the answer, and why
#[derive(Args)]
#[command(after_help = "\
Examples:
  jointgraph explain --at a1,c3
  jointgraph explain boards.txt --board 2
  jointgraph explain --size 4 --piece king --game chase")]
pub struct Explain {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let (games, mut solver) = (self.input.games()?, self.search.solver());
        let texts: Result<Vec<_>> = spinner::watching(solver.progress(), "state", || {
            let one = |index| {
                let heading = if games.chosen.len() > 1 {
                    format!("{BOLD}Board {}{BOLD:#}\n", index + 1)
                } else {
                    String::new()
                };
                Ok(heading
                    + &explain(&games.get(index)?, &mut solver)
                        .map_err(|error| games.locate(index, error))?)
            };
            games.chosen.clone().map(one).collect()
        });
        output::print_styled(&texts?.join("\n"))
    }
}
