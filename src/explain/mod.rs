//! The answer for a person: the board, the play, the reason, and the shape of the graph.
//!
//! The text holds colour codes, which the command strips unless it is writing to a terminal.

mod boards;
mod causes;
mod lockstep;
mod play;
mod structure;
pub mod words;

pub use causes::Causes;
pub use structure::stats_table;

use anstyle::{AnsiColor, Style};

use crate::board::Cell;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::search::{Analysis, Answer};
use crate::{describe, prose};

const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();

/// How much of a long path is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Ends,
    Whole,
}

pub fn explain(analysis: &mut Analysis, length: Length) -> Result<String> {
    let puzzle = analysis.puzzle();
    let answer = analysis.answer()?;
    let style = verdict_style(answer.is_yes());
    Ok([
        paragraph(&format!("{}.", heading(puzzle))),
        board(puzzle),
        paragraph(&words::rules(puzzle, 0)),
        format!("{style}{}.{style:#}\n\n", describe::verdict(puzzle, &answer)),
        play::boards(puzzle, &answer, length),
        reason(analysis, &answer, length)?,
        structure::structure(analysis)?,
    ]
    .concat())
}

fn heading(puzzle: &Puzzle) -> String {
    format!("{}: {}", describe::setting(puzzle), describe::placement(puzzle, puzzle.start()))
}

/// The start, drawn if it is on a board that fits in a terminal.
pub fn board(puzzle: &Puzzle) -> String {
    let Some(board) = puzzle.arena().as_board() else { return String::new() };
    if boards::can_draw(board) {
        return boards::draw(board, puzzle.numbering(), &[(String::new(), puzzle.start())]);
    }
    let count = |cell, noun| prose::count(board.squares_of(cell).count(), noun);
    paragraph(&format!(
        "The board is too large to draw. It has {} and {}.",
        count(Cell::Bad, "bad square"),
        count(Cell::Wall, "wall")
    ))
}

/// The moves that show the answer, or why there are none.
pub fn reason(analysis: &mut Analysis, answer: &Answer, length: Length) -> Result<String> {
    let puzzle = analysis.puzzle();
    match answer.path() {
        Some(path) => {
            Ok(play::moves(puzzle, path, length) + &lockstep::commands(puzzle, path, length))
        }
        None if puzzle.goal().is_contested() => play::keeping_away(analysis),
        None => Ok(paragraph(&Causes::of(puzzle).tell(puzzle, &analysis.cause_of_no()?))),
    }
}

pub fn verdict_style(is_good: bool) -> Style {
    if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, WIDTH) + "\n\n"
}
