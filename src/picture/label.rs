//! What is written on a state, and how much room that takes.

use super::Labels;
use super::scene::{Anchor, BOARD_CELL, LINE_HEIGHT, Label, Look, Mark, Point, Text, point};
use super::style::{self, BOLD, INK, LABEL_FONT, Role};
use crate::board::{Board, Square};
use crate::puzzle::{Side, letter};
use crate::view::{Content, NodeId};
use crate::{describe, prose};

/// How much larger a card is than its label, and the room for a small board than the board.
const CARD_PADDING: Point = point(12.0, 8.0);
const BOARD_PADDING: Point = point(2.0, 4.0);

/// Makes the labelled boxes of a picture, which are all of one size.
pub struct Cards<'a> {
    content: &'a Content,
    /// Drawn in each card, if the labels are boards.
    board: Option<&'a Board>,
    pub size: Point,
}

impl<'a> Cards<'a> {
    pub fn new(content: &'a Content, labels: Labels) -> Self {
        let board = content.puzzle.arena().as_board().filter(|_| labels == Labels::Boards);
        let mut cards = Self { content, board, size: point(0.0, 0.0) };
        for text in content.ids().map(|id| cards.text(id)).collect::<Vec<_>>() {
            let widths =
                text.lines().map(|line| Text::new(line, LABEL_FONT, INK, Anchor::Middle).width());
            let height = text.lines().count() as f32 * LABEL_FONT * LINE_HEIGHT;
            cards.size = point(widths.fold(cards.size.x, f32::max), cards.size.y.max(height));
        }
        if let Some(board) = board {
            let board = point(board.cols() as f32, board.rows() as f32) * BOARD_CELL;
            cards.size = point(
                cards.size.x.max(board.x + BOARD_PADDING.x),
                cards.size.y + board.y + BOARD_PADDING.y,
            );
        }
        cards.size = point(cards.size.x.ceil(), cards.size.y.ceil()) + CARD_PADDING;
        cards
    }

    pub fn mark(&self, node: NodeId, at: Point) -> Mark {
        let role = Role::of(self.content, node);
        let look = match role.card(self.size) {
            look if role != Role::Goal && self.content.on_path[node as usize] => {
                Look { stroke: INK, width: BOLD, ..look }
            }
            look => look,
        };
        let ink = if role == Role::Unreached { style::MUTED } else { INK };
        let label = match self.board {
            Some(board) => self.small_board(board, node),
            None => Label::Plain(self.text(node), ink),
        };
        Mark { node, at, look, label }
    }

    fn text(&self, id: NodeId) -> String {
        let Content { puzzle, space, .. } = self.content;
        let node = self.content.node(id);
        let turn = space.turn(node.state);
        let moves_next = |piece: usize| {
            space.turns().len() > 1
                && space.turns()[turn][0].iter().any(|motion| motion.piece == piece)
        };
        let places = space.places(node.state);
        let squares = places.iter().enumerate().map(|(piece, &place)| {
            format!(
                "{}{}",
                describe::place(puzzle, place),
                if moves_next(piece) && !space.is_final(node.state) { "*" } else { "" }
            )
        });
        let mut text = prose::join(
            squares,
            if self.board.is_some() || self.content.has_values() { " " } else { "\n" },
        );
        if self.content.has_values() {
            let side = |side: Side| describe::side(puzzle, side);
            text.push('\n');
            text += &node.value.map_or("draw".to_owned(), |value| match value.plies {
                0 => format!("{} won", side(value.winner)),
                plies => format!("{} in {plies}", side(value.winner)),
            });
        }
        text
    }

    fn small_board(&self, board: &Board, id: NodeId) -> Label {
        let space = &self.content.space;
        let places = space.places(self.content.node(id).state);
        let squares: Vec<_> = places.iter().map(|&place| board.square(place)).collect();
        let cell = |square: Square| {
            let here: Vec<_> =
                (0..squares.len()).filter(|&piece| squares[piece] == square).collect();
            let letters = here.iter().map(|&piece| letter(piece)).collect();
            let shared = if board.is_open(square) { style::MEETING } else { style::BAD_MEETING };
            match here[..] {
                [] => (style::square_fill(board, square), letters),
                [piece] => (style::PIECES[piece], letters),
                [_, _] => (shared, letters),
                _ => (shared, here.len().to_string()),
            }
        };
        let cells: Vec<_> = board.squares().map(cell).collect();
        Label::Board(cells.chunks(board.cols()).map(<[_]>::to_vec).collect(), self.text(id))
    }
}
