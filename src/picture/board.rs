//! One piece's move graph, laid on the board.

use super::scene::{Anchor, Drawing, Label, Look, Mark, Outline, Point, Shape, Text, point};
use super::style::{self, BAD_MEETING, LINE, MEETING, MUTED, WHITE};
use super::{Key, Labels, Plan, label};
use crate::board::{Board, Cell, Square, file_name};
use crate::game::Site;
use crate::view::{Contact, Content, NodeId};
use crate::{game, prose};

/// The sizes of the parts, in points.
struct Scale {
    cell: f32,
    disc: f32,
    /// `None` if there are no labels.
    font: Option<f32>,
}

impl Scale {
    fn choose(content: &Content, labels: Option<Labels>) -> Self {
        const SMALLEST_FONT: f32 = 8.0;
        const DISC_SHARE: f32 = 0.7;
        let (board, pieces) = (content.game.board(), content.game.start().len() as f32);
        let side = board.rows().max(board.cols()) as f32;
        let cell = (640.0 / side).clamp(3.0, 130.0);

        let farthest = content.distances.iter().flatten().flatten().max().unwrap_or(&0);
        // A disc holds each piece's distance, with bars between them and a margin.
        let ems = pieces * (0.64 * farthest.to_string().len() as f32 + 0.49) + 0.66;
        let needed = SMALLEST_FONT * ems / DISC_SHARE;
        let is_labelled = match labels {
            Some(Labels::None) => false,
            Some(_) => side * needed <= 4000.0,
            None => {
                side * needed <= 1800.0 && (board.cells().len() as f32).sqrt() * needed <= 720.0
            }
        };
        if !is_labelled {
            return Self { cell, disc: (0.4 * cell).min(36.0), font: None };
        }
        let cell = cell.max(needed);
        let disc = (0.52 * cell).min(48.0).max((13.0 * ems).min(DISC_SHARE * cell));
        Self { cell, disc, font: Some((disc / ems).min(15.0)) }
    }
}

pub fn plan(content: &Content, labels: Option<Labels>) -> Plan {
    let Scale { cell, disc, font } = Scale::choose(content, labels);
    let (board, starts, labelled) = (content.game.board(), content.game.start(), font.is_some());
    let mut drawing = squares(board, cell);
    for node in content.ids() {
        let (is_in_play, contact) = (is_in_play(content, node), content.node(node).contact);
        let square = content.space.sites().square(content.node(node).state as Site);
        let look = match starts.iter().position(|&start| start == square) {
            _ if !is_in_play => Look::filled(Shape::Circle, point(cell, cell) * 0.09, LINE),
            None => disc_look(contact, disc),
            Some(piece) => disc_look(contact, disc.max(10.0))
                .stroked(style::PIECES[piece], (disc / 12.0).clamp(2.5, 4.0)),
        };
        let label = if labelled && is_in_play { distances(content, node) } else { Label::None };
        drawing.marks.push(Mark { node, at: centre(board, square, cell), look, label });
    }
    for (piece, &start) in starts.iter().enumerate().filter(|_| cell >= 30.0) {
        let earlier = starts[..piece].iter().filter(|&&other| other == start).count() as f32;
        let above = point(12.0 * earlier - 0.3 * disc, -(0.39 * cell).min(0.5 * disc + 12.0));
        let (size, colour) = ((0.2 * cell).min(18.0), style::piece_ink(piece));
        let letter = Text::new(game::letter(piece), size, colour, Anchor::Middle);
        drawing.text(centre(board, start, cell) + above, letter);
    }

    let letters = prose::join((0..starts.len()).map(game::letter), "|");
    let mut hints = Vec::from_iter(labelled.then(|| format!("{letters}: moves to get there")));
    if !content.game.rules().piece(content.piece).is_leaper() {
        hints.push("edges along one line overlap".to_owned());
    }
    Plan {
        drawing,
        font: font.unwrap_or(label::FONT),
        legend: legend(content),
        how_to_read: (!hints.is_empty()).then(|| hints.join("; ")),
        strong: content.ids().map(|node| is_in_play(content, node)).collect(),
        note: (labels != Some(Labels::None) && !labelled).then(|| {
            "the board is too large for labels; --labels squares draws it larger".to_owned()
        }),
        ..Plan::default()
    }
}

/// Room for the names of the ranks and files.
const MARGIN: f32 = 36.0;

fn centre(board: &Board, square: Square, cell: f32) -> Point {
    let row = board.rows() as f32 - 1.0 - f32::from(square.rank());
    point(MARGIN, 0.0) + point(f32::from(square.file()) + 0.5, row + 0.5) * cell
}

fn squares(board: &Board, cell: f32) -> Drawing {
    let size = point(board.cols() as f32, board.rows() as f32) * cell;
    let mut drawing = Drawing::new(size + point(2.0 * MARGIN, 24.0));
    let middle = size * 0.5 + point(MARGIN, 0.0);
    for square in board.squares().filter(|&square| cell >= 10.0 || !board.is_open(square)) {
        let tile = Look::filled(Shape::Box, point(cell, cell), style::square_fill(board, square));
        drawing.shape(centre(board, square, cell), tile);
    }
    drawing.shape(
        middle,
        Look { fill: None, ..Look::filled(Shape::Box, size, WHITE).stroked(LINE, 1.0) },
    );

    let every = (if board.cols() > 26 { 28.0 } else { 16.0 } / cell).ceil() as usize;
    for file in (0..board.cols()).step_by(every) {
        let at = point(MARGIN + (file as f32 + 0.5) * cell, size.y + 13.0);
        drawing.text(at, Text::new(file_name(file as u16), 13.0, MUTED, Anchor::Middle));
    }
    for rank in (0..board.rows()).step_by(every) {
        let at = point(MARGIN - 7.0, size.y - (rank as f32 + 0.5) * cell);
        drawing.text(at, Text::new((rank + 1).to_string(), 13.0, MUTED, Anchor::End));
    }
    drawing
}

/// Whether some piece can get there.
fn is_in_play(content: &Content, node: NodeId) -> bool {
    content.distances.iter().any(|distances| distances[node as usize].is_some())
}

fn disc_look(contact: Contact, width: f32) -> Look {
    let disc = |fill| Look::filled(Shape::Circle, point(width, width), fill);
    let line = (width / 14.0).clamp((width / 5.0).min(1.4), 2.5);
    match contact {
        Contact::None => disc(WHITE).stroked(LINE, line / 2.0),
        Contact::Goal => disc(style::pale(MEETING)).stroked(MEETING, line),
        Contact::OnBadSquare => Look {
            outline: Outline::Dashed,
            ..disc(style::pale(BAD_MEETING)).stroked(BAD_MEETING, line)
        },
    }
}

fn distances(content: &Content, node: NodeId) -> Label {
    let parts = content.distances.iter().enumerate().flat_map(|(piece, distances)| {
        let moves = distances[node as usize].map_or("-".to_owned(), |moves| moves.to_string());
        [("|".to_owned(), LINE), (moves, style::piece_ink(piece))]
    });
    Label::Tinted(parts.skip(1).collect())
}

fn legend(content: &Content) -> Vec<(Key, String)> {
    let board = content.game.board();
    let start = |piece| {
        (
            Key::Node(disc_look(Contact::None, 13.0).stroked(style::PIECES[piece], 3.0)),
            format!("{} starts", game::letter(piece)),
        )
    };
    let mut legend: Vec<_> = (0..content.game.start().len()).map(start).collect();
    for (contact, caption) in [
        (Contact::Goal, "they can meet here"),
        (Contact::OnBadSquare, "together, but it does not count"),
    ] {
        if content.nodes.iter().any(|node| node.contact == contact) {
            legend.push((
                Key::Node(Look { width: 1.5, ..disc_look(contact, 15.0) }),
                caption.to_owned(),
            ));
        }
    }
    for (cell, caption) in [(Cell::Bad, "bad square"), (Cell::Wall, "wall")] {
        if let Some(square) = board.squares_of(cell).next() {
            legend.push((
                Key::Node(Look::filled(
                    Shape::Box,
                    point(15.0, 15.0),
                    style::square_fill(board, square),
                )),
                caption.to_owned(),
            ));
        }
    }
    legend
}
