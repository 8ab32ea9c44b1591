//! What tells the pieces' routes apart: a colour, a kind of line, and the shape of their badges.

use crate::picture::scene::{
    Anchor, Colour, Drawing, Look, Outline, Pen, Point, Shape, Text, point,
};
use crate::picture::style::{INK, MEDIUM, MEETING, PIECES, WHITE, pale};

/// So many pieces differ in line or in shape. With more, every badge has its piece's letter.
pub const STYLES: usize = 4;

const RIM_SHARE: f32 = 0.075;

pub fn meeting_key() -> Look {
    const SIDE: f32 = 10.0;
    let disc = Look::filled(Shape::Circle, point(SIDE, SIDE), pale(MEETING));
    Look { outline: Outline::Double, ..disc.stroked(MEETING, MEDIUM) }
}

pub fn pen(piece: usize, width: f32) -> Pen {
    Pen { is_dashed: piece % 2 == 1, ..Pen::solid(PIECES[piece], width) }
}

fn shape(piece: Option<usize>) -> Shape {
    const SHAPES: [Shape; STYLES] = [Shape::Circle, Shape::Box, Shape::Box, Shape::Circle];
    piece.map_or(Shape::Circle, |piece| SHAPES[piece % STYLES])
}

/// A disc or a box that is drawn out sideways to hold its words.
#[derive(Clone, Copy)]
pub struct Badge {
    pub at: Point,
    pub size: Point,
    /// `None` for the meeting.
    pub piece: Option<usize>,
    pub is_start: bool,
}

impl Badge {
    pub fn new(piece: Option<usize>, is_start: bool, words: &str, height: f32) -> Self {
        const MARGIN_SHARE: f32 = 0.22;
        /// Words that fill more than a disc need room at its round ends too.
        const LONG_MARGIN_SHARE: f32 = 0.45;
        let words = text(words, height, INK).width();
        let fits = words + MARGIN_SHARE * height <= height;
        let width = if fits { height } else { words + LONG_MARGIN_SHARE * height };
        Self { at: Point::default(), size: point(width, height), piece, is_start }
    }

    /// How far `spot` lies outside it.
    pub fn distance(&self, spot: Point) -> f32 {
        let rounding = if shape(self.piece) == Shape::Circle { self.size.y / 2.0 } else { 0.0 };
        let core = self.size * 0.5 - point(rounding, rounding);
        let offset = spot - self.at;
        let beyond = point((offset.x.abs() - core.x).max(0.0), (offset.y.abs() - core.y).max(0.0));
        let second_rim = if self.piece.is_none() { 2.0 * RIM_SHARE * self.size.y } else { 0.0 };
        beyond.length() - rounding - second_rim
    }

    /// Whether the boxes round the two come nearer than `gap`.
    pub fn crowds(&self, other: &Self, gap: f32) -> bool {
        let offset = other.at - self.at;
        let reach = (self.size + other.size) * 0.5 + point(gap, gap);
        offset.x.abs() < reach.x && offset.y.abs() < reach.y
    }

    pub fn draw(&self, drawing: &mut Drawing, words: &str) {
        let colour = self.piece.map_or(MEETING, |piece| PIECES[piece]);
        let fill = match self.piece {
            None => pale(MEETING),
            Some(_) if self.is_start => colour,
            Some(_) => WHITE,
        };
        let rim = RIM_SHARE * self.size.y;
        if self.piece.is_none() {
            // A second rim, which is how every picture marks a goal.
            self.fill(drawing, -2.0 * rim, colour);
            self.fill(drawing, -rim, WHITE);
        }
        self.fill(drawing, 0.0, colour);
        if fill != colour {
            self.fill(drawing, rim, fill);
        }
        let ink = if fill.is_dark() { WHITE } else { INK };
        drawing.text(self.at, text(words, self.size.y, ink));
    }

    /// Paints all of it but a `rim`. Graphviz has no round-ended box for decor, so it takes three.
    fn fill(&self, drawing: &mut Drawing, rim: f32, colour: Colour) {
        let size = self.size - point(rim, rim) * 2.0;
        let shape = shape(self.piece);
        if shape == Shape::Box || size.x <= size.y {
            return drawing.shape(self.at, Look::filled(shape, size, colour));
        }
        let waist = point(size.x - size.y, size.y);
        drawing.shape(self.at, Look::filled(Shape::Box, waist, colour));
        for side in [-0.5, 0.5] {
            let end = Look::filled(Shape::Circle, point(size.y, size.y), colour);
            drawing.shape(self.at + point(side * waist.x, 0.0), end);
        }
    }
}

fn text(words: &str, height: f32, ink: Colour) -> Text {
    const FONT_SHARE: f32 = 0.54;
    Text::new(words, FONT_SHARE * height, ink, Anchor::Middle).bold()
}
