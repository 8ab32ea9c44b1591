//! The two puzzles as a judge states them: their rules, input and output.

use std::borrow::Cow;
use std::fmt::Write;

use crate::board::{Board, Square};
use crate::game::{self, Game, Play, Rules};
use crate::piece::Piece;
use crate::prose;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Problem {
    #[default]
    Semiknights,
    EdgeChase,
}

impl Problem {
    pub const ALL: [Self; 2] = [Self::Semiknights, Self::EdgeChase];

    pub fn name(self) -> &'static str {
        match self {
            Self::Semiknights => "semiknights",
            Self::EdgeChase => "edge-chase",
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Semiknights => Rules::default(),
            Self::EdgeChase => Rules::new(Piece::edge_slider()).with_play(Play::Duel),
        }
    }

    pub fn answer(self) -> Answer {
        match self {
            Self::Semiknights => Answer::YesNo,
            Self::EdgeChase => Answer::MovesOrImpossible,
        }
    }

    /// The bytes that a judge gives a solver. A drawn board cannot show two pieces on one square.
    pub fn input(self, games: &[Game]) -> String {
        match self {
            Self::Semiknights => {
                format!("{}\n{}", games.len(), prose::join(games.iter().map(drawn), "\n"))
            }
            Self::EdgeChase => games.iter().map(numbered).collect(),
        }
    }
}

fn drawn(game: &Game) -> String {
    let lettered = game.rules().order_matters();
    let piece = |square| game.start().iter().position(|&start| start == square);
    let symbol =
        |square| piece(square).map(|piece| if lettered { game::letter(piece) } else { 'K' });
    rows(game.board(), symbol).join("\n") + "\n"
}

fn numbered(game: &Game) -> String {
    let size = game.board().rows();
    let mut text = format!("{size}\n");
    for square in game.start() {
        _ = writeln!(text, "{} {}", size - usize::from(square.rank()), square.file() + 1);
    }
    text
}

/// The rows of `board` as text, with whatever `symbol` puts on top.
pub fn rows(board: &Board, symbol: impl Fn(Square) -> Option<char>) -> Vec<String> {
    let mut symbols = board
        .squares()
        .zip(board.cells())
        .map(|(square, cell)| symbol(square).unwrap_or(cell.symbol()));
    (0..board.rows()).map(|_| symbols.by_ref().take(board.cols()).collect()).collect()
}

/// How an answer is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    YesNo,
    Moves,
    MovesOrImpossible,
}

impl Answer {
    /// A judge's output.
    pub fn lines(self, answers: &[Option<u32>]) -> String {
        let mut lines = String::new();
        for &moves in answers {
            lines += &self.text(moves);
            lines.push('\n');
        }
        lines
    }

    pub fn text(self, moves: Option<u32>) -> Cow<'static, str> {
        match (self, moves) {
            (Self::YesNo, Some(_)) => "YES".into(),
            (Self::YesNo, None) => "NO".into(),
            (_, Some(moves)) => moves.to_string().into(),
            (Self::Moves, None) => "-1".into(),
            (Self::MovesOrImpossible, None) => "Impossible".into(),
        }
    }
}
