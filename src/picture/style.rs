//! The palette, and what each kind of state looks like. No two kinds differ in colour alone.

use super::scene::{Colour, Look, Outline, Point, Shape, point};
use crate::board::{Board, Cell, Square};
use crate::describe;
use crate::search::Side;
use crate::view::{Contact, Content, NodeId};

pub const WHITE: Colour = Colour(0xFFFFFF);
pub const INK: Colour = Colour(0x1B2430);
pub const MUTED: Colour = Colour(0x5B6675);
pub const LINE: Colour = Colour(0x97A1AE);
pub const EDGE: Colour = Colour(0x34506E);
pub const RULE: Colour = Colour(0xDDE2E8);
pub const PANEL: Colour = Colour(0xF3F5F8);
pub const START: Colour = Colour(0xFFE680);
pub const MEETING: Colour = Colour(0x009E73);
pub const BAD_MEETING: Colour = Colour(0xD55E00);
/// After Okabe and Ito, whose colours stay apart under colour blindness.
pub const PIECES: [Colour; 8] = [
    Colour(0x0072B2),
    Colour(0xE69F00),
    Colour(0xCC79A7),
    Colour(0x56B4E9),
    Colour(0x7B5EA7),
    Colour(0x8C6D31),
    Colour(0x444444),
    Colour(0xA6A600),
];

pub fn pale(colour: Colour) -> Colour {
    colour.towards(WHITE, 0.76)
}

/// A piece's colour, dark enough for small text.
pub fn piece_ink(piece: usize) -> Colour {
    PIECES[piece].towards(Colour(0), if piece == 0 { 0.05 } else { 0.3 })
}

pub fn side_colour(side: Side) -> Colour {
    PIECES[side.turn()]
}

pub fn square_fill(board: &Board, square: Square) -> Colour {
    match board.get(square) {
        Some(Cell::Bad) => Colour(0xA9B0BA),
        Some(Cell::Wall) => Colour(0x39424E),
        _ if (square.file() + square.rank()).is_multiple_of(2) => Colour(0xE9ECF0),
        _ => WHITE,
    }
}

/// What a state is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
    BadContact,
    Won(Side),
    Drawn,
    Reached,
    Unreached,
}

impl Role {
    /// In the order of a legend.
    pub const ALL: [Self; 8] = [
        Self::Start,
        Self::Goal,
        Self::BadContact,
        Self::Won(Side::First),
        Self::Won(Side::Second),
        Self::Drawn,
        Self::Reached,
        Self::Unreached,
    ];

    pub fn of(content: &Content, id: NodeId) -> Self {
        let node = content.node(id);
        match (node.contact, node.value) {
            _ if id == content.start => Self::Start,
            (Contact::Goal, _) => Self::Goal,
            (_, Some(value)) => Self::Won(value.winner),
            _ if content.is_pursuit() => Self::Drawn,
            (Contact::OnBadSquare, _) => Self::BadContact,
            _ if node.depth.is_some() => Self::Reached,
            _ => Self::Unreached,
        }
    }

    /// The class by which a style sheet or a `gvpr` script can pick such states.
    pub fn class(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::BadContact => "bad",
            Self::Won(Side::First) => "first-wins",
            Self::Won(Side::Second) => "second-wins",
            Self::Drawn => "drawn",
            Self::Reached => "reached",
            Self::Unreached => "unreached",
        }
    }

    pub fn caption(self, content: &Content) -> String {
        match self {
            Self::Start => "start".to_owned(),
            Self::Goal => describe::goal_noun(&content.game).to_owned(),
            Self::BadContact => "together on a bad square".to_owned(),
            Self::Won(side) => format!("won by {}", describe::side(&content.game, side)),
            Self::Drawn => "drawn".to_owned(),
            Self::Reached => "reached".to_owned(),
            Self::Unreached => "not reached".to_owned(),
        }
    }

    /// As a box that holds a label.
    pub fn card(self, size: Point) -> Look {
        let card = |fill| Look::filled(Shape::RoundedBox, size, fill);
        match self {
            Self::Start => card(START).stroked(INK, 2.0),
            Self::Goal => {
                Look { outline: Outline::Double, ..card(pale(MEETING)).stroked(MEETING, 1.5) }
            }
            Self::BadContact => Look {
                outline: Outline::Dashed,
                ..card(pale(BAD_MEETING)).stroked(BAD_MEETING, 2.0)
            },
            Self::Won(Side::First) => card(pale(PIECES[0])).stroked(PIECES[0], 1.5),
            Self::Won(Side::Second) => {
                Look { shape: Shape::Box, ..card(pale(PIECES[1])).stroked(PIECES[1], 1.5) }
            }
            Self::Drawn | Self::Reached => card(WHITE).stroked(LINE, 1.0),
            Self::Unreached => card(PANEL).stroked(RULE, 1.0),
        }
    }

    /// As a dot among others that are `width` across.
    pub fn dot(self, width: f32) -> Look {
        let dot = |shape, width: f32, fill| Look::filled(shape, point(width, width), fill);
        let landmark = (2.2 * width).clamp(8.0, 16.0);
        match self {
            Self::Start => dot(Shape::Circle, landmark + 3.0, START).stroked(INK, 1.6),
            Self::Goal => dot(Shape::Diamond, landmark, MEETING).stroked(WHITE, 0.5),
            Self::BadContact => dot(Shape::Diamond, landmark, WHITE).stroked(BAD_MEETING, 1.4),
            Self::Won(Side::First) => dot(Shape::Box, width, PIECES[0]),
            Self::Won(Side::Second) => dot(Shape::Triangle, 1.4 * width, PIECES[1]),
            Self::Reached => dot(Shape::Circle, width, EDGE),
            Self::Drawn | Self::Unreached => dot(Shape::Circle, 0.8 * width, LINE),
        }
    }
}
