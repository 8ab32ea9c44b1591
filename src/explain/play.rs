//! A line of play, move by move and board by board.

use super::{boards, paragraph};
use crate::board::Square;
use crate::error::Result;
use crate::game::{self, Game, Play};
use crate::search::{Side, Solution, Solver};
use crate::{describe, prose};

/// The numbers from `first` to `last`; if they are more than `most`, those at both ends, with
/// `None` between.
pub fn abridged(first: usize, last: usize, most: usize) -> Vec<Option<usize>> {
    if last + 1 - first <= most {
        return (first..=last).map(Some).collect();
    }
    let (head, tail) = (first..first + most / 2, last + 1 - most / 2..=last);
    head.map(Some).chain([None]).chain(tail.map(Some)).collect()
}

/// The board after each step. A long path shows only its ends.
pub fn boards(game: &Game, solution: &Solution) -> String {
    let (board, step) = (game.board(), describe::step_noun(game));
    let Some(path) = solution.path().filter(|path| path.len() > 1 && boards::can_draw(board))
    else {
        return String::new();
    };
    let shown = abridged(1, path.len() - 1, 2 * boards::abreast(board));
    let frames: Vec<_> = shown
        .into_iter()
        .flatten()
        .map(|number| (format!("{step} {number}"), &path[number][..]))
        .collect();
    boards::draw(board, &frames) + "* marks a square that pieces share.\n\n"
}

/// A line for each step.
pub fn moves(game: &Game, path: &[Vec<Square>]) -> String {
    let (last, noun) = (path.len() - 1, describe::step_noun(game));
    let line = |number: Option<usize>| match number {
        Some(number) => format!(
            "  {noun} {number:>0$}:  {1}\n",
            last.to_string().len(),
            step(game, number - 1, &path[number - 1], &path[number])
        ),
        None => "  ...\n".to_owned(),
    };
    let lines: String = abridged(1, last, 12).into_iter().map(line).collect();
    match game.play() {
        _ if last == 0 => lines,
        Play::Meet(_) => lines + "\n",
        _ => format!("Best play, in which the winner hurries and the loser stalls:\n{lines}\n"),
    }
}

/// `A a1-c3, B e5-c3`, for the step that follows so many `earlier` ones.
fn step(game: &Game, earlier: usize, before: &[Square], after: &[Square]) -> String {
    let moved = before.iter().zip(after).enumerate().filter(|(_, (from, to))| from != to);
    let text = prose::join(
        moved.map(|(piece, (from, to))| format!("{} {from}-{to}", game::letter(piece))),
        ", ",
    );
    match game.play() {
        _ if !text.is_empty() => text,
        Play::Meet(_) => format!("{} stays", game::letter(earlier % before.len())),
        _ => format!("{} stays", describe::side(game, [Side::First, Side::Second][earlier % 2])),
    }
}

/// For a drawn pursuit: a safe reply to each of the first side's moves.
pub fn keeping_away(game: &Game, solver: &mut Solver) -> Result<String> {
    const SHOWN: usize = 8;
    let (space, pursuit) = solver.pursuit(game, None)?;
    let (first, second) = (describe::side(game, Side::First), describe::side(game, Side::Second));
    let start = space.placement(game.start());
    let squares = |state| space.squares(state).collect::<Vec<_>>();

    let mut tries = Vec::new();
    space.successors(start, |next| tries.push(next));
    let line = |&attempt| {
        let reply = pursuit
            .best_replies(space, attempt)
            .first()
            .map(|&reply| step(game, 1, &squares(attempt), &squares(reply)));
        let wins = if pursuit.value(space, attempt).is_some() { " and wins" } else { "" };
        format!(
            "  if {}, then {}{wins}\n",
            step(game, 0, game.start(), &squares(attempt)),
            reply.unwrap_or_default()
        )
    };
    let mut lines: String = tries.iter().take(SHOWN).map(line).collect();
    if tries.len() > SHOWN {
        lines += &format!(
            "  ... and likewise for {} more\n",
            prose::grouped((tries.len() - SHOWN) as u64)
        );
    }
    let won = prose::grouped(pursuit.wins(Side::First));
    let mut text = format!(
        "Working back from the captures shows that {first} can force a win from {won} of the {}, \
         and the start is not one of them. From any state outside that region, {second} always \
         has a reply that stays outside it.",
        prose::count(space.len(), "state")
    );
    if game.play() == Play::Duel {
        text += &format!(" In the same way, {first} stays out of the states that {second} wins.");
    }
    Ok(paragraph(&text) + &lines + "\n")
}
