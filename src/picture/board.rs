//! One piece's move graph, laid on the board.

use super::pens::Edges;
use super::scene::{
    Anchor, DIGIT_EMS, Drawing, Label, Look, Mark, Outline, Point, Shape, Text, point,
};
use super::style::{
    self, BAD_MEETING, CAPTION_FONT, KEY_SIDE, LABEL_FONT, LARGEST_FONT, LINE, MEDIUM, MEETING,
    MUTED, SMALLEST_FONT, THIN, WHITE,
};
use super::{Key, Labels, Plan, Showing, within};
use crate::board::{Board, Cell, Square, file_name};
use crate::graph::Site;
use crate::prose;
use crate::puzzle::{Status, letter};
use crate::view::{Content, NodeId, PieceMoves};

/// The view, where the pieces are on a board.
pub struct OnBoard<'a> {
    pub content: &'a Content,
    pub moves: &'a PieceMoves,
    pub board: &'a Board,
}

impl OnBoard<'_> {
    fn starts(&self) -> Vec<Square> {
        self.content.puzzle.start().iter().map(|&place| self.board.square(place)).collect()
    }
}

/// The sizes of the parts, in points.
struct Scale {
    cell: f32,
    disc: f32,
    /// `None` if there are no labels.
    font: Option<f32>,
}

impl Scale {
    fn choose(view: &OnBoard, labels: Option<Labels>) -> Self {
        const USUAL_SIDE: f32 = 640.0;
        const SMALLEST_CELL: f32 = 3.0;
        const LARGEST_CELL: f32 = 130.0;
        let board = view.board;
        let cell = (USUAL_SIDE / longest_side(board)).clamp(SMALLEST_CELL, LARGEST_CELL);

        let ems = label_ems(view);
        let needed = SMALLEST_FONT * ems / MOST_DISC_SHARE;
        if has_room(board, needed, labels) {
            Self::labelled(cell.max(needed), ems)
        } else {
            Self::bare(cell)
        }
    }

    fn bare(cell: f32) -> Self {
        const DISC_SHARE: f32 = 0.4;
        const LARGEST_DISC: f32 = 36.0;
        Self { cell, disc: (DISC_SHARE * cell).min(LARGEST_DISC), font: None }
    }

    /// A disc grows past its usual size to hold a label `ems` wide.
    fn labelled(cell: f32, ems: f32) -> Self {
        const DISC_SHARE: f32 = 0.52;
        const LARGEST_USUAL_DISC: f32 = 48.0;
        let usual = (DISC_SHARE * cell).min(LARGEST_USUAL_DISC);
        let for_label = (LABEL_FONT * ems).min(MOST_DISC_SHARE * cell);
        let disc = usual.max(for_label);
        Self { cell, disc, font: Some((disc / ems).min(LARGEST_FONT)) }
    }
}

/// The most of a cell's width that a disc takes.
const MOST_DISC_SHARE: f32 = 0.7;

fn longest_side(board: &Board) -> f32 {
    board.rows().max(board.cols()) as f32
}

/// A disc holds each piece's distance, with bars between them and a margin.
fn label_ems(view: &OnBoard) -> f32 {
    const BAR_EMS: f32 = 0.49;
    const MARGIN_EMS: f32 = 0.66;
    let pieces = view.starts().len() as f32;
    let farthest = view.moves.distances.iter().flatten().flatten().max().unwrap_or(&0);
    let digits = farthest.to_string().len() as f32;
    pieces * (DIGIT_EMS * digits + BAR_EMS) + MARGIN_EMS
}

/// Whether the board is to have labels, if they need cells of this size.
fn has_room(board: &Board, cell: f32, labels: Option<Labels>) -> bool {
    const LONGEST_ON_REQUEST: f32 = 4000.0;
    const LONGEST_UNASKED: f32 = 1800.0;
    /// The side of a square with the board's area.
    const LONGEST_MEAN_UNASKED: f32 = 720.0;
    let longest = longest_side(board) * cell;
    let mean = (board.cells().len() as f32).sqrt() * cell;
    match labels {
        Some(Labels::None) => false,
        Some(_) => longest <= LONGEST_ON_REQUEST,
        None => longest <= LONGEST_UNASKED && mean <= LONGEST_MEAN_UNASKED,
    }
}

pub fn plan(view: &OnBoard, edges: u64, showing: &Showing) -> Plan {
    let labels = showing.labels;
    let scale = Scale::choose(view, labels);
    let starts = view.starts();
    let labelled = scale.font.is_some();
    let mut drawing = squares(view.board, scale.cell);
    drawing.marks.extend(view.content.ids().map(|node| mark(view, node, &scale)));
    letter_starts(&mut drawing, view, &scale);

    let letters = prose::join((0..starts.len()).map(letter), "|");
    let mut hints = Vec::from_iter(labelled.then(|| format!("{letters}: moves to get there")));
    if view.content.puzzle.arena().kind(view.moves.piece).is_some_and(|piece| !piece.is_leaper()) {
        hints.push("edges along one line overlap".to_owned());
    }
    let piece = letter(view.moves.piece);
    let squares = prose::count(view.content.nodes.len(), "square");
    let edges = prose::count(edges, "edge");
    let contents = format!("Move graph of {piece}{}: {squares}, {edges}", within(view.content));
    let mut plan = Plan {
        drawing,
        font: scale.font.unwrap_or(LABEL_FONT),
        legend: legend(view),
        captions: vec![prose::join([contents].into_iter().chain(hints), "; ")],
        notes: Vec::from_iter((labels != Some(Labels::None) && !labelled).then(|| {
            "the board is too large for labels; --labels squares draws it larger".to_owned()
        })),
        ..Plan::default()
    };
    let edges = Edges {
        is_major: &|from, _| is_in_play(view, from),
        major: "a move".to_owned(),
        minor: "a move where no piece can get".to_owned(),
        path: format!("{piece}'s route"),
        minor_is_always_faint: true,
    };
    edges.ink(view.content, &mut plan, |_, _, _| None);
    plan
}

fn mark(view: &OnBoard, node: NodeId, scale: &Scale) -> Mark {
    /// The share of its cell that a square's dot takes, if no piece can get there.
    const SPECK_SHARE: f32 = 0.09;
    let &Scale { cell, disc, font } = scale;
    let is_in_play = is_in_play(view, node);
    let status = view.content.node(node).status;
    let place = view.content.space.sites(0).place(view.content.node(node).state as Site);
    let square = view.board.square(place);
    let look = match view.content.puzzle.start().iter().position(|&start| start == place) {
        _ if !is_in_play => Look::filled(Shape::Circle, point(cell, cell) * SPECK_SHARE, LINE),
        None => disc_look(status, disc),
        Some(piece) => start_look(status, disc, piece),
    };
    let label = if font.is_some() && is_in_play { distances(view, node) } else { Label::None };
    Mark { node, at: centre(view.board, square, cell), look, label }
}

/// Writes each piece's letter above its start, side by side where pieces share one.
fn letter_starts(drawing: &mut Drawing, view: &OnBoard, scale: &Scale) {
    const SMALLEST_CELL: f32 = 30.0;
    const FONT_SHARE: f32 = 0.2;
    const LARGEST_LETTER: f32 = 18.0;
    const PITCH: f32 = 12.0;
    /// How far left of the centre the first letter is, as a share of the disc.
    const LEFT_SHARE: f32 = 0.3;
    const ABOVE_DISC: f32 = 12.0;
    /// Keeps the letter within its cell.
    const MOST_RISE_SHARE: f32 = 0.39;

    let &Scale { cell, disc, .. } = scale;
    if cell < SMALLEST_CELL {
        return;
    }
    let font = (FONT_SHARE * cell).min(LARGEST_LETTER);
    let rise = (MOST_RISE_SHARE * cell).min(0.5 * disc + ABOVE_DISC);
    let starts = view.starts();
    for (piece, &start) in starts.iter().enumerate() {
        let earlier = starts[..piece].iter().filter(|&&other| other == start).count() as f32;
        let offset = point(PITCH * earlier - LEFT_SHARE * disc, -rise);
        let name = Text::new(letter(piece), font, style::piece_ink(piece), Anchor::Middle);
        drawing.text(centre(view.board, start, cell) + offset, name);
    }
}

/// Room for the names of the ranks, and as much on the right.
const MARGIN: f32 = 36.0;

fn centre(board: &Board, square: Square, cell: f32) -> Point {
    let row = board.rows() as f32 - 1.0 - f32::from(square.rank());
    point(MARGIN, 0.0) + point(f32::from(square.file()) + 0.5, row + 0.5) * cell
}

fn squares(board: &Board, cell: f32) -> Drawing {
    /// Room for the names of the files.
    const FOOT: f32 = 24.0;
    const SMALLEST_CHEQUERED_CELL: f32 = 10.0;
    let size = point(board.cols() as f32, board.rows() as f32) * cell;
    let mut drawing = Drawing::new(size + point(2.0 * MARGIN, FOOT));
    let is_chequered = cell >= SMALLEST_CHEQUERED_CELL;
    for square in board.squares().filter(|&square| is_chequered || !board.is_open(square)) {
        let tile = Look::filled(Shape::Box, point(cell, cell), style::square_fill(board, square));
        drawing.shape(centre(board, square, cell), tile);
    }
    let middle = size * 0.5 + point(MARGIN, 0.0);
    drawing.shape(middle, Look::hollow(Shape::Box, size, LINE, THIN));
    name_files_and_ranks(&mut drawing, board, cell);
    drawing
}

/// Skips names where the cells are too small for all of them.
fn name_files_and_ranks(drawing: &mut Drawing, board: &Board, cell: f32) {
    const ONE_LETTER_FILES: usize = 26;
    const SHORT_NAME_ROOM: f32 = 16.0;
    const LONG_NAME_ROOM: f32 = 28.0;
    const BELOW_BOARD: f32 = 13.0;
    const LEFT_OF_BOARD: f32 = 7.0;

    let bottom = board.rows() as f32 * cell;
    let room = if board.cols() > ONE_LETTER_FILES { LONG_NAME_ROOM } else { SHORT_NAME_ROOM };
    let every = (room / cell).ceil() as usize;
    for file in (0..board.cols()).step_by(every) {
        let at = point(MARGIN + (file as f32 + 0.5) * cell, bottom + BELOW_BOARD);
        drawing.text(at, Text::new(file_name(file as u16), CAPTION_FONT, MUTED, Anchor::Middle));
    }
    for rank in (0..board.rows()).step_by(every) {
        let at = point(MARGIN - LEFT_OF_BOARD, bottom - (rank as f32 + 0.5) * cell);
        drawing.text(at, Text::new((rank + 1).to_string(), CAPTION_FONT, MUTED, Anchor::End));
    }
}

/// Whether some piece can get there.
fn is_in_play(view: &OnBoard, node: NodeId) -> bool {
    view.moves.distances.iter().any(|distances| distances[node as usize].is_some())
}

fn disc_look(status: Status, width: f32) -> Look {
    const USUAL_LINES_ACROSS: f32 = 14.0;
    /// On a tiny disc the outline goes below its thinnest, to leave room for the fill.
    const FEWEST_LINES_ACROSS: f32 = 5.0;
    const THINNEST: f32 = 1.4;
    const THICKEST: f32 = 2.5;
    let disc = |fill| Look::filled(Shape::Circle, point(width, width), fill);
    let thinnest = (width / FEWEST_LINES_ACROSS).min(THINNEST);
    let line = (width / USUAL_LINES_ACROSS).clamp(thinnest, THICKEST);
    match status {
        Status::Short => disc(WHITE).stroked(LINE, line / 2.0),
        Status::Reached => disc(style::pale(MEETING)).stroked(MEETING, line),
        Status::OnBadPlace => Look {
            outline: Outline::Dashed,
            ..disc(style::pale(BAD_MEETING)).stroked(BAD_MEETING, line)
        },
    }
}

/// A disc ringed in the colour of the piece that starts on it.
fn start_look(status: Status, width: f32, piece: usize) -> Look {
    const SMALLEST: f32 = 10.0;
    const LINES_ACROSS: f32 = 12.0;
    const THINNEST: f32 = 2.5;
    const THICKEST: f32 = 4.0;
    let line = (width / LINES_ACROSS).clamp(THINNEST, THICKEST);
    disc_look(status, width.max(SMALLEST)).stroked(style::PIECES[piece], line)
}

fn distances(view: &OnBoard, node: NodeId) -> Label {
    let parts = view.moves.distances.iter().enumerate().flat_map(|(piece, distances)| {
        let moves = distances[node as usize].map_or("-".to_owned(), |moves| moves.to_string());
        [("|".to_owned(), LINE), (moves, style::piece_ink(piece))]
    });
    Label::Tinted(parts.skip(1).collect())
}

fn legend(view: &OnBoard) -> Vec<(Key, String)> {
    const START_DISC: f32 = 13.0;
    const START_RING: f32 = 3.0;
    let board = view.board;
    let start = |piece| {
        (
            Key::Node(
                disc_look(Status::Short, START_DISC).stroked(style::PIECES[piece], START_RING),
            ),
            format!("{} starts", letter(piece)),
        )
    };
    let mut legend: Vec<_> = (0..view.starts().len()).map(start).collect();
    for (status, caption) in [
        (
            Status::Reached,
            if view.content.puzzle.targets().is_some() { "target" } else { "they can meet here" },
        ),
        (Status::OnBadPlace, "together, but it does not count"),
    ] {
        if view.content.nodes.iter().any(|node| node.status == status) {
            legend.push((
                Key::Node(Look { width: MEDIUM, ..disc_look(status, KEY_SIDE) }),
                caption.to_owned(),
            ));
        }
    }
    for (cell, caption) in [(Cell::Bad, "bad square"), (Cell::Wall, "wall")] {
        if let Some(square) = board.squares_of(cell).next() {
            legend.push((
                Key::Node(Look::filled(
                    Shape::Box,
                    point(KEY_SIDE, KEY_SIDE),
                    style::square_fill(board, square),
                )),
                caption.to_owned(),
            ));
        }
    }
    legend
}
