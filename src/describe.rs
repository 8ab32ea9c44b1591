//! Games and their answers in words, for pictures, explanations and reports alike.

use crate::board::Square;
use crate::game::{self, Game, Moves, Play};
use crate::prose::{self, count};
use crate::search::{Cause, Side, Solution};

/// `two knights`, or `a rook and a king`.
pub fn pieces(game: &Game) -> String {
    const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];
    if game.rules().pieces_are_alike() {
        return format!(
            "{} {}",
            NUMBERS[game.start().len() - 2],
            prose::plural(&game.rules().piece(0).noun())
        );
    }
    prose::list(game.pieces().map(|piece| {
        let noun = piece.noun();
        format!(
            "{} {noun}",
            if noun.starts_with(['a', 'e', 'A', 'F', 'H', 'N', 'R']) { "an" } else { "a" }
        )
    }))
}

pub fn size(game: &Game) -> String {
    format!("{}x{}", game.board().rows(), game.board().cols())
}

/// `A on a5 and B on a1`.
pub fn placement(squares: &[Square]) -> String {
    prose::list(
        squares
            .iter()
            .enumerate()
            .map(|(piece, square)| format!("{} on {square}", game::letter(piece))),
    )
}

/// `Two knights on 8x8, moving together`.
pub fn setting(game: &Game) -> String {
    let manner = match game.play() {
        Play::Meet(Moves::Together) => "moving together",
        Play::Meet(Moves::One) => "moving one at a time",
        Play::Meet(Moves::Alternate) => "taking turns",
        Play::Meet(Moves::Lockstep) => "in lockstep",
        Play::Chase => "in a chase",
        Play::Duel => "in a duel",
    };
    let wait = if game.rules().wait() { ", free to wait" } else { "" };
    format!("{} on {}, {manner}{wait}", prose::capitalized(&pieces(game)), size(game))
}

/// The letters of a side's pieces: `A`, or `A+B`.
pub fn side(game: &Game, side: Side) -> String {
    let last = game.start().len() - 1;
    prose::join(if side == Side::First { 0..last } else { last..last + 1 }.map(game::letter), "+")
}

/// What one step of this game is called.
pub fn step_noun(game: &Game) -> &'static str {
    if game.play().is_pursuit() { "ply" } else { "move" }
}

/// What a goal of this game is called.
pub fn goal_noun(game: &Game) -> &'static str {
    if game.play().is_pursuit() { "capture" } else { "meeting" }
}

pub fn edge_noun(directed: bool) -> &'static str {
    if directed { "directed edge" } else { "edge" }
}

/// The rules in a sentence.
pub fn rules(game: &Game) -> String {
    let (first, second) = (side(game, Side::First), side(game, Side::Second));
    let turns = format!("{first} and {second} take turns, {first} first");
    let meet = |step: &str| format!("{step}, and they try to meet on a square that is not bad");
    let sentence = match game.play() {
        Play::Meet(Moves::Together) => meet("In each step every piece moves"),
        Play::Meet(Moves::One) => meet("In each step any one piece moves"),
        Play::Meet(Moves::Alternate) => meet("The pieces move in turn, A first"),
        Play::Meet(Moves::Lockstep) => {
            meet("In each step all pieces make the same leap, or stay if they cannot")
        }
        Play::Chase => {
            format!(
                "{turns}, and {first} wins once they share a square that is not bad, whoever moved"
            )
        }
        Play::Duel => {
            format!("{turns}, and whoever lands on the other, on a square that is not bad, wins")
        }
    };
    sentence + if game.rules().wait() { "; staying put counts as a move." } else { "." }
}

/// `YES: they meet on c3 in 1 move`.
pub fn verdict(game: &Game, solution: &Solution) -> String {
    format!("{}: {}", if solution.answer() { "YES" } else { "NO" }, outcome(game, solution))
}

/// `they meet on c3 in 1 move`.
pub fn outcome(game: &Game, solution: &Solution) -> String {
    let (first, second) = (side(game, Side::First), side(game, Side::Second));
    let end = solution.path().and_then(<[_]>::last).and_then(|squares| squares.last());
    match (end.zip(solution.steps()), solution.winner()) {
        (None, _) if game.play() == Play::Duel => {
            "a draw, as neither side can force a capture".to_owned()
        }
        (None, _) if game.play() == Play::Chase => {
            format!("{second} keeps away from {first} for ever")
        }
        (None, _) => "they can never meet".to_owned(),
        (Some((square, 0)), _) => format!("they start together on {square}"),
        (Some((square, steps)), None) => {
            format!("they meet on {square} in {}", count(steps, "move"))
        }
        (Some((_, plies)), Some(Side::First)) => {
            format!(
                "{first} catches {second} in {} ({})",
                count(Side::first_moves(plies), "move"),
                count(plies, "ply")
            )
        }
        (Some((_, plies)), Some(Side::Second)) => {
            format!(
                "{second} catches {first} in {} ({})",
                count(plies / 2, "move"),
                count(plies, "ply")
            )
        }
    }
}

/// Why the pieces cannot meet, in a sentence or two.
pub fn cause(game: &Game, cause: &Cause) -> String {
    let (rules, start) = (game.rules(), game.start());
    // Only then do the pieces share one undirected graph, whose components can be named.
    let share_a_graph = rules.pieces_are_alike() && rules.piece(0).is_reversible();
    match cause {
        &Cause::Stuck(piece) => {
            let (letter, square) = (game::letter(piece), start[piece]);
            format!("{letter} cannot move from {square}, and no step can be made without it.")
        }
        Cause::Apart(reached) => {
            let reaches = |(piece, &squares)| {
                format!("{} can reach {}", game::letter(piece), count(squares, "square"))
            };
            let graphs = if share_a_graph {
                "The pieces lie in different components of the move graph"
            } else {
                "The pieces' move graphs keep them in different components of the board"
            };
            let all = if start.len() == 2 { "both" } else { "all" };
            format!(
                "{graphs}: {}, and no square is within reach of {all}.",
                prose::list(reached.iter().enumerate().map(reaches))
            )
        }
        &Cause::Parity(squares) if share_a_graph => format!(
            "The pieces lie in one bipartite component of {}, with opposite parity. Its squares \
             divide into even and odd ones, and every move leads from one kind to the other. \
             Pieces that start on different kinds and move together stay on different kinds.",
            count(squares, "square")
        ),
        &Cause::Parity(squares) => format!(
            "Parity keeps them apart. They have {} in common, but on each, one piece can stand \
             only after an even number of moves and another only after an odd number.",
            count(squares, "square")
        ),
        Cause::OnlyBad(squares) => {
            format!("They meet only on bad squares: {}.", prose::list(squares))
        }
        Cause::Exhausted(Some(states)) => {
            format!("The start reaches {}, and none is a meeting.", count(*states, "state"))
        }
        Cause::Exhausted(None) => {
            "None of the states that the start reaches is a meeting.".to_owned()
        }
    }
}
