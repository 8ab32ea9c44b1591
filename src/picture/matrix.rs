//! Two pieces' product as a table, with the meetings on its diagonal.

use super::scene::{
    Anchor, Colour, Drawing, Label, Look, Mark, Outline, Point, Shape, Text, point,
};
use super::style::{
    self, BAD_MEETING, INK, KEY_SIDE, LARGEST_FONT, MEDIUM, MEETING, PANEL, Role, SMALLEST_FONT,
    START, THIN, WHITE,
};
use super::{Key, Labels, Plan, Showing, within};
use crate::describe;
use crate::puzzle::{Side, Status, letter};
use crate::view::{Content, Matrix, Node, NodeId};

/// Room for the names of the rows, and as much on the right, to keep the table in the middle.
const MARGIN: f32 = 64.0;
/// Room for the names of the columns.
const HEAD: f32 = 44.0;
/// Smaller cells have no white lines between them.
const SMALLEST_RULED_CELL: f32 = 8.0;
/// The shares of a ruled cell's width that its line and its tile take.
const RULE_SHARE: f32 = 0.08;
const TILE_SHARE: f32 = 0.92;

/// The sizes of the parts, in points.
struct Scale {
    cell: f32,
    font: f32,
    labelled: bool,
}

impl Scale {
    /// For a table of `side` rows, whose numbers go up to `highest`.
    fn choose(side: f32, highest: u32, labels: Option<Labels>) -> Self {
        /// The smallest numbers, and the room that they need in a cell.
        const NUMBER_FONT: f32 = 7.0;
        const DIGIT_WIDTH: f32 = 5.0;
        const NUMBER_PADDING: f32 = 6.0;
        /// The largest tables that have numbers.
        const LONGEST_ON_REQUEST: f32 = 4200.0;
        const LONGEST_UNASKED: f32 = 1050.0;
        /// Numbers aside, a table grows with the square root of its rows.
        const LENGTH_OF_ONE_ROW: f32 = 125.0;
        const SHORTEST: f32 = 360.0;
        const LONGEST: f32 = 1000.0;
        const LARGEST_CELL: f32 = 60.0;

        let needed = NUMBER_PADDING + DIGIT_WIDTH * highest.to_string().len() as f32;
        let labelled = match labels {
            Some(Labels::None) => false,
            Some(_) => side * needed <= LONGEST_ON_REQUEST,
            None => side * needed <= LONGEST_UNASKED,
        };
        let length = (side.sqrt() * LENGTH_OF_ONE_ROW).clamp(SHORTEST, LONGEST);
        let cell = (length / side).min(LARGEST_CELL).max(if labelled { needed } else { 1.0 });
        Self { cell, font: (cell / needed * NUMBER_FONT).min(LARGEST_FONT), labelled }
    }
}

pub fn plan(content: &Content, matrix: &Matrix, showing: &Showing) -> Plan {
    let labels = showing.labels;
    let highest = content.nodes.iter().filter_map(|node| number(content, node)).max().unwrap_or(0);
    let scale = Scale::choose(matrix.rows.len().max(matrix.columns.len()) as f32, highest, labels);
    let Scale { cell, font, labelled } = scale;
    let mut drawing = axes(content, matrix, cell);
    draw_cells(&mut drawing, content, matrix, &scale, highest);

    let meaning = if content.has_values() {
        "plies to the capture, A to move"
    } else {
        "moves from the start"
    };
    Plan {
        drawing,
        font,
        legend: legend(content, matrix, highest),
        captions: vec![format!(
            "A row for each {} of A, a column for each of B{}; {}: {meaning}",
            describe::place_noun(&content.puzzle),
            within(content),
            if labelled { "numbers and shades" } else { "darker is more" }
        )],
        notes: Vec::from_iter((labels != Some(Labels::None) && !labelled).then(|| {
            "the cells are too small for numbers; --labels squares draws them larger".to_owned()
        })),
        ..Plan::default()
    }
}

fn draw_cells(
    drawing: &mut Drawing,
    content: &Content,
    matrix: &Matrix,
    scale: &Scale,
    highest: u32,
) {
    const OUTLINES_ACROSS: f32 = 12.0;
    const THICKEST_OUTLINE: f32 = 3.0;
    /// A tile shrinks by this share of its outline's width, to keep off its neighbours.
    const INSET_SHARE: f32 = 0.6;

    let &Scale { cell, labelled, .. } = scale;
    let space = &content.space;
    let corner = drawing.size - table_size(matrix, cell) - point(MARGIN, 0.0);
    let tile = point(cell, cell) * if cell >= SMALLEST_RULED_CELL { TILE_SHARE } else { 1.0 };
    let outline = (cell / OUTLINES_ACROSS).clamp(THIN, THICKEST_OUTLINE);
    let inset_tile = tile - point(outline, outline) * INSET_SHARE;
    for (row, &a) in matrix.rows.iter().enumerate() {
        for (column, &b) in matrix.columns.iter().enumerate() {
            let at = corner + point(column as f32 + 0.5, row as f32 + 0.5) * cell;
            let placement = space.placement([a, b]);
            let status = space.status(placement);
            let node = shown_node(content, placement);
            let states = (0..space.turns().len()).map(|turn| space.with_turn(placement, turn));
            drawing.unmarked.extend(states.filter_map(|state| Some((content.find(state)?, at))));
            let shown = node.and_then(|node| Some((node, number(content, content.node(node))?)));
            let fill = node.map_or(PANEL, |node| fill(content, node, highest));
            let look = if status != Status::Short || node == Some(content.start) {
                outlined(Look::filled(Shape::Box, inset_tile, fill), status, outline)
            } else {
                Look::filled(Shape::Box, tile, fill)
            };
            let label = match shown {
                Some((_, number)) if labelled => {
                    Label::Plain(number.to_string(), if fill.is_dark() { WHITE } else { INK })
                }
                _ => Label::None,
            };
            match node {
                Some(node) if shown.is_some() || look.width > 0.0 => {
                    drawing.marks.push(Mark { node, at, look, label })
                }
                _ if look.width > 0.0 => drawing.shape(at, look),
                _ => {}
            }
        }
    }
}

fn table_size(matrix: &Matrix, cell: f32) -> Point {
    point(matrix.columns.len() as f32, matrix.rows.len() as f32) * cell
}

/// The table's ground, its lines, and the names of its rows and columns.
fn axes(content: &Content, matrix: &Matrix, cell: f32) -> Drawing {
    let size = table_size(matrix, cell);
    let corner = point(MARGIN, HEAD);
    let mut drawing = Drawing::new(corner + size + point(MARGIN, 0.0));
    let middle = corner + size * 0.5;
    drawing.shape(middle, Look::filled(Shape::Box, size, PANEL));
    if cell >= SMALLEST_RULED_CELL {
        let upright = Look::filled(Shape::Box, point(RULE_SHARE * cell, size.y), WHITE);
        let level = Look::filled(Shape::Box, point(size.x, RULE_SHARE * cell), WHITE);
        for column in 1..matrix.columns.len() {
            drawing.shape(point(corner.x + column as f32 * cell, middle.y), upright);
        }
        for row in 1..matrix.rows.len() {
            drawing.shape(point(middle.x, corner.y + row as f32 * cell), level);
        }
    }
    name_axes(&mut drawing, content, matrix, cell, middle);
    drawing
}

/// Skips names where the cells are too small for all of them.
fn name_axes(drawing: &mut Drawing, content: &Content, matrix: &Matrix, cell: f32, middle: Point) {
    const FONT_SHARE: f32 = 0.55;
    const LARGEST_NAME: f32 = 14.0;
    const NAME_GAP: f32 = 1.5;
    const LEFT_OF_TABLE: f32 = 6.0;
    const ABOVE_TABLE_EMS: f32 = 0.9;
    const HEADING_FONT: f32 = 17.0;
    const LEFT_OF_NAMES: f32 = 22.0;
    const ABOVE_NAMES: f32 = 20.0;

    let corner = point(MARGIN, HEAD);
    let font = (FONT_SHARE * cell).clamp(SMALLEST_FONT, LARGEST_NAME);
    let name = |site, piece, anchor| {
        let name = describe::place(&content.puzzle, content.space.sites(piece).place(site));
        Text::new(name, font, style::piece_ink(piece), anchor)
    };
    let widest =
        matrix.rows.iter().map(|&site| name(site, 0, Anchor::End).width()).fold(0.0, f32::max);
    let every = ((widest + NAME_GAP) / cell).ceil() as usize;
    let along = |index: usize| (index as f32 + 0.5) * cell;
    for (row, &site) in matrix.rows.iter().enumerate().step_by(every) {
        drawing.text(corner + point(-LEFT_OF_TABLE, along(row)), name(site, 0, Anchor::End));
    }
    for (column, &site) in matrix.columns.iter().enumerate().step_by(every) {
        let at = corner + point(along(column), -ABOVE_TABLE_EMS * font);
        drawing.text(at, name(site, 1, Anchor::Middle));
    }
    let heading =
        |piece| Text::new(letter(piece), HEADING_FONT, style::piece_ink(piece), Anchor::Middle);
    drawing.text(point(corner.x - widest - LEFT_OF_NAMES, middle.y), heading(0));
    drawing.text(point(middle.x, corner.y - font - ABOVE_NAMES), heading(1));
}

/// The state that stands for a placement: in a pursuit the first turn's, else the nearest.
fn shown_node(content: &Content, placement: u64) -> Option<NodeId> {
    let turns = if content.has_values() { 1 } else { content.space.turns().len() };
    let nodes =
        (0..turns).filter_map(|turn| content.find(content.space.with_turn(placement, turn)));
    nodes.min_by_key(|&node| content.node(node).depth.unwrap_or(u32::MAX))
}

fn number(content: &Content, node: &Node) -> Option<u32> {
    if content.has_values() { node.value.map(|value| value.plies) } else { node.depth }
}

fn fill(content: &Content, id: NodeId, highest: u32) -> Colour {
    let node = content.node(id);
    match (Role::of(content, id), number(content, node)) {
        (Role::Start, _) => START,
        (_, None) => PANEL,
        (Role::Goal, _) => MEETING.towards(WHITE, 0.5),
        (Role::BadContact, _) => style::pale(BAD_MEETING),
        (_, Some(number)) => {
            shade(node.value.map_or(Side::First, |value| value.winner), number, highest)
        }
    }
}

fn shade(side: Side, number: u32, highest: u32) -> Colour {
    /// Where the numbers are few, they keep to the pale end.
    const FEWEST_STEPS: u32 = 3;
    const MOST_WHITE_SHARE: f32 = 0.78;
    let share =
        number.saturating_sub(1) as f32 / highest.saturating_sub(1).max(FEWEST_STEPS) as f32;
    style::side_colour(side).towards(WHITE, MOST_WHITE_SHARE * (1.0 - share))
}

fn outlined(look: Look, status: Status, width: f32) -> Look {
    match status {
        Status::Short => look.stroked(INK, width),
        Status::Reached => look.stroked(MEETING, width),
        Status::OnBadPlace => Look { outline: Outline::Dashed, ..look.stroked(BAD_MEETING, width) },
    }
}

fn legend(content: &Content, matrix: &Matrix, highest: u32) -> Vec<(Key, String)> {
    let tile = |fill| Look::filled(Shape::Box, point(KEY_SIDE, KEY_SIDE), fill);
    let mut legend = vec![(outlined(tile(START), Status::Short, MEDIUM), "start".to_owned())];
    for (role, status) in [(Role::Goal, Status::Reached), (Role::BadContact, Status::OnBadPlace)] {
        if matrix
            .placements(&content.space)
            .any(|placement| content.space.status(placement) == status)
        {
            legend.push((outlined(tile(PANEL), status, MEDIUM), role.caption(content)));
        }
    }
    let middle = |side| tile(shade(side, highest.div_ceil(2), highest));
    if content.has_values() {
        let wins = |side: &Side| {
            content
                .nodes
                .iter()
                .filter(|node| content.space.turn(node.state) == 0)
                .filter_map(|node| node.value)
                .any(|value| value.winner == *side && value.plies > 0)
        };
        // The parity of a number tells the winner too, which helps where colour does not.
        let entry = |(side, parity)| {
            (middle(side), format!("won by {}{parity}", describe::side(&content.puzzle, side)))
        };
        let parities = if wins(&Side::Second) { [" (odd)", " (even)"] } else { ["", ""] };
        legend.extend(
            [Side::First, Side::Second]
                .into_iter()
                .zip(parities)
                .filter(|(side, _)| wins(side))
                .map(entry),
        );
    } else {
        legend.push((middle(Side::First), Role::Reached.caption(content)));
    }
    let blank = if content.has_values() && content.selection.depth.is_none() {
        Role::Drawn
    } else {
        Role::Unreached
    };
    let is_blank = |placement| {
        shown_node(content, placement)
            .is_none_or(|node| number(content, content.node(node)).is_none())
    };
    if matrix.placements(&content.space).any(is_blank) {
        legend.push((tile(PANEL).stroked(style::RULE, THIN), blank.caption(content)));
    }
    legend.into_iter().map(|(look, caption)| (Key::Node(look), caption)).collect()
}
