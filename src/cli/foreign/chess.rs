//! Chess positions, as FEN or drawn with chess symbols or an engine's letters.

use itertools::Itertools;

use crate::board::{Cell, Square};
use crate::error::Error;
use crate::graph::MOST_PIECES;
use crate::prose;
use crate::read::{Pieces, Positions, text};

/// In the order of [`symbols`]: White's men, and then Black's.
const LETTERS: &str = "KQRBNPkqrbnp";
const NAMES: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", PAWN];
const PAWN: &str = "pawn";
/// What diagrams with chess symbols have for an open square.
const DOTS: &str = "·•∙⋅⭘□■◻◼";

fn symbols() -> std::ops::RangeInclusive<char> {
    '♔'..='♟'
}

struct Position {
    rows: usize,
    cols: usize,
    /// Each man's index in [`LETTERS`], and his square, in reading order.
    men: Vec<(usize, Square)>,
    is_black_to_move: bool,
    has_obstacles: bool,
}

pub fn recognise(input: &str) -> Option<Error> {
    let (message, span, position) = match text::lines(input).find_map(|line| fen(input, line)) {
        Some((span, position)) => (
            "this is a chess position in FEN, and not a drawn board".to_owned(),
            span,
            Some(position),
        ),
        None if let Some(span) = engine_letter(input) => {
            let message = format!("`{}` is a chess piece, and not a cell", &input[span.clone()]);
            (message, span, diagram(&with_symbols(input)))
        }
        None => {
            let (at, symbol) = input.match_indices(|c| symbols().contains(&c)).next()?;
            let message = format!("`{symbol}` is a chess symbol, and not a cell");
            (message, at..at + symbol.len(), diagram(input))
        }
    };
    let general = || "write `K` for each piece, and say how it moves with --piece".to_owned();
    let help = position.map_or_else(general, Position::advice);
    Some(Error::input(message).with_help(help).at(text::locate(input, span)))
}

/// In a framed diagram as chess engines print it, the first man whose letter is no cell.
fn engine_letter(input: &str) -> Option<text::Span> {
    let is_foreign =
        |&(at, _): &(usize, &str)| input[..at].ends_with("| ") && input[at + 1..].starts_with(" |");
    let (at, _) = input.match_indices(['Q', 'R', 'N', 'q', 'r', 'n']).find(is_foreign)?;
    (input.contains("+---+") && input.contains("|   |")).then_some(at..at + 1)
}

/// An engine's diagram with a chess symbol for each letter between bars.
fn with_symbols(input: &str) -> String {
    let symbol = |field: &str| {
        let man = LETTERS.chars().position(|letter| field == format!(" {letter} "));
        man.and_then(|man| symbols().nth(man)).map_or(field.to_owned(), |c| format!(" {c} "))
    };
    input.split('|').map(symbol).join("|")
}

/// The position on a line, and where it stands.
fn fen(input: &str, line: text::Span) -> Option<(text::Span, Position)> {
    let mut words = input[line.clone()].split([' ', '\t', '"']);
    let placement = words.find(|word| word.contains('/'))?;
    let rows = placement.split('/').count();
    let mut men = Vec::new();
    let mut widths = Vec::new();
    for (row, rank) in placement.split('/').zip((0..u16::try_from(rows).ok()?).rev()) {
        let mut file: u16 = 0;
        for run in row.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            let run = str::from_utf8(run).ok()?;
            let man = LETTERS.find(run);
            men.extend(man.map(|man| (man, Square::new(file, rank))));
            file = file.checked_add(if man.is_some() { 1 } else { run.parse().ok()? })?;
        }
        widths.push(usize::from(file));
    }
    let cols = widths.into_iter().all_equal_value().ok()?;
    // A fraction or a date has no men, and `K/K` is a board with a typo.
    if men.is_empty() || !placement.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let start = line.start + input[line].find(placement)?;
    let is_black_to_move = words.next() == Some("b");
    let position = Position { rows, cols, men, is_black_to_move, has_obstacles: false };
    Some((start..start + placement.len(), position))
}

/// Reads the one board with `#` for each chess symbol, so that there may be any number of them.
fn diagram(input: &str) -> Option<Position> {
    let board_with = |man: char| {
        let plain = |c| match c {
            _ if symbols().contains(&c) => man,
            _ if DOTS.contains(c) => Cell::Open.symbol(),
            _ => c,
        };
        let text = String::from_iter(input.chars().map(plain));
        let positions = Positions::drawn(text.into(), Pieces::Optional).ok()?;
        (positions.len() == 1 && positions.pieces(0).is_empty()).then(|| positions.board(0))
    };
    let [board, other] = [board_with(Cell::Bad.symbol())?, board_with(Cell::Wall.symbol())?];
    let squares = board.squares().filter(|&square| board.get(square) != other.get(square));
    let squares = squares.sorted_by_key(|square| (u16::MAX - square.rank(), square.file()));
    let kinds = input.chars().filter_map(|c| symbols().position(|symbol| symbol == c));
    let kinds = Vec::from_iter(kinds);
    let obstacles = board.cells().iter().filter(|&&cell| cell != Cell::Open).count();
    (kinds.len() == squares.len()).then(|| Position {
        rows: board.rows(),
        cols: board.cols(),
        has_obstacles: obstacles > kinds.len(),
        men: kinds.into_iter().zip(squares).collect(),
        is_black_to_move: false,
    })
}

impl Position {
    fn advice(mut self) -> String {
        // In a pursuit, the first piece moves first.
        self.men.sort_by_key(|&(man, _)| (man >= NAMES.len()) != self.is_black_to_move);
        let names = Vec::from_iter(self.men.iter().map(|(man, _)| NAMES[man % NAMES.len()]));
        if names.len() > MOST_PIECES || names.contains(&PAWN) {
            return format!(
                "a game has at most {MOST_PIECES} pieces and no pawns; this position has {} and \
                 {}: choose some with --at and --piece",
                prose::count(names.iter().filter(|&&name| name != PAWN).count(), "piece"),
                prose::count(names.iter().filter(|&&name| name == PAWN).count(), PAWN),
            );
        }
        let kinds = if names.iter().all_equal() { &names[..1] } else { &names };
        let at = prose::join(self.men.iter().map(|(_, square)| square), ",");
        let flags = format!("--at {at} --piece {}", prose::join(kinds, " --piece "));
        match (self.has_obstacles, self.rows, self.cols) {
            (true, ..) => format!("write `.` for each piece, and add {flags}"),
            (false, rows, cols) => {
                let size = if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
                format!("in place of this input, write --size {size} {flags}")
            }
        }
    }
}
