//! The commands that all pieces obey in lockstep.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::play::abridged;
use super::{Length, WIDTH, paragraph};
use crate::board::Board;
use crate::graph::Placement;
use crate::puzzle::{Puzzle, Schedule};

const LISTED_COMMANDS: usize = 40;

/// `The commands: up, up, left.` Empty under any other schedule.
pub fn commands(puzzle: &Puzzle, path: &[Placement], length: Length) -> impl Display {
    fmt::from_fn(move |f| {
        let is_commanded = puzzle.schedule() == Schedule::Lockstep && path.len() > 1;
        let Some(board) = puzzle.arena().as_board().filter(|_| is_commanded) else {
            return Ok(());
        };
        let last = path.len() - 1;
        let mut unwritten = "The commands:".to_owned();
        for step in abridged(1, last, length.most(LISTED_COMMANDS)) {
            let word = step.map(|step| command(board, &path[step - 1], &path[step]));
            let stop = if step == Some(last) { "." } else { "," };
            unwritten.extend([" ", word.as_deref().unwrap_or("..."), stop]);
            // Lines are filled one by one, so only the last can still change.
            if let Some((full, open)) = textwrap::fill(&unwritten, WIDTH).rsplit_once('\n') {
                writeln!(f, "{full}")?;
                open.clone_into(&mut unwritten);
            }
        }
        f.write_str(&paragraph(&unwritten))
    })
}

/// `up`, `down-left` or `2 up 1 right`: the leap of any piece that made it.
fn command(board: &Board, before: &Placement, after: &Placement) -> String {
    let moved = before.iter().zip(after.iter()).find(|(from, to)| from != to);
    let Some((&from, &to)) = moved else { return "stay".to_owned() };
    let [from, to] = [from, to].map(|place| board.square(place));
    let parts = [
        (from.rank().abs_diff(to.rank()), if to.rank() > from.rank() { "up" } else { "down" }),
        (from.file().abs_diff(to.file()), if to.file() > from.file() { "right" } else { "left" }),
    ];
    let parts = parts.into_iter().filter(|&(squares, _)| squares > 0);
    if parts.clone().all(|(squares, _)| squares == 1) {
        parts.map(|(_, way)| way).join("-")
    } else {
        parts.map(|(squares, way)| format!("{squares} {way}")).join(" ")
    }
}
