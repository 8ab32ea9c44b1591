//! The answer for a person: the board, the play, the reason, and the shape of the graph.
//!
//! The text holds colour codes, which the command strips unless it is writing to a terminal.

mod boards;
mod play;
mod structure;

pub use structure::chart;

use anstyle::{AnsiColor, Style};

use crate::board::Cell;
use crate::error::Result;
use crate::game::Game;
use crate::search::{Solution, Solver};
use crate::{describe, prose};

const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();

pub fn explain(game: &Game, solver: &mut Solver) -> Result<String> {
    let solution = solver.solve(game)?;
    let style = verdict_style(solution.answer());
    Ok([
        paragraph(&format!("{}: {}.", describe::setting(game), describe::placement(game.start()))),
        board(game),
        paragraph(&describe::rules(game)),
        format!("{style}{}.{style:#}\n\n", describe::verdict(game, &solution)),
        play::boards(game, &solution),
        reason(game, &solution, solver)?,
        structure::structure(game, solver)?,
    ]
    .concat())
}

/// The start, drawn if it fits in a terminal.
pub fn board(game: &Game) -> String {
    if boards::can_draw(game.board()) {
        return boards::draw(game.board(), &[(String::new(), game.start())]);
    }
    let count = |cell, noun| prose::count(game.board().squares_of(cell).count(), noun);
    paragraph(&format!(
        "The board is too large to draw. It has {} and {}.",
        count(Cell::Bad, "bad square"),
        count(Cell::Wall, "wall")
    ))
}

/// The moves that show the answer, or why there are none.
pub fn reason(game: &Game, solution: &Solution, solver: &mut Solver) -> Result<String> {
    match solution.path() {
        Some(path) => Ok(play::moves(game, path)),
        None if game.play().is_pursuit() => play::keeping_away(game, solver),
        None => Ok(paragraph(&describe::cause(game, &solver.cause(game)?))),
    }
}

pub fn verdict_style(is_good: bool) -> Style {
    if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, WIDTH) + "\n\n"
}
