//! Views, written out: a file a format, each a stream.

mod about;
mod csv;
mod dot;
mod edges;
mod graphml;
#[cfg(feature = "cli")]
mod graphviz;
mod json;
mod markup;
mod svg;
mod xdot;

#[cfg(feature = "cli")]
pub use graphviz::Image;

use std::io::{BufWriter, Write};

use crate::error::Result;
use crate::game::Game;
use crate::picture::{self, Labels, Picture, Showing};
use crate::prose;
use crate::search::{Analysis, Solver};
use crate::view::{Content, Selection, View};

const BUFFER_BYTES: usize = 1 << 16;

/// Past this many states Graphviz cannot draw a graph, so DOT goes without a layout.
const MOST_PLACED: usize = 100_000;

/// A file format for [`Export`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For Graphviz, laid out and styled.
    #[default]
    Dot,
    /// Node-link JSON, as NetworkX and d3 read it.
    Json,
    /// GraphML with typed attributes.
    GraphMl,
    /// The edge list, under the header `source,target`.
    Csv,
    /// The same picture as [`Dot`](Self::Dot) gives, without Graphviz.
    Svg,
}

/// Writes a [`View`] of a game in a [`Format`].
///
/// ```
/// use jointgraph::{Board, Export, Format, Game, Rules, Solver, View};
///
/// let game = Game::new(Board::new(8, 8)?, ["a5".parse()?, "a1".parse()?], Rules::default())?;
/// let mut csv = Vec::new();
/// Export::new(View::Tree, Format::Csv).with_depth(1).write(&mut Solver::new(), &game, &mut csv)?;
/// assert_eq!(csv, b"source,target\na5_a1,c7_c3\na5_a1,c3_c3\n");
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Export {
    selection: Selection,
    format: Format,
    showing: Showing,
}

impl Export {
    /// The whole view, with the labels that suit its size, if it has at most 20 million edges.
    pub fn new(view: View, format: Format) -> Self {
        let selection = Selection {
            view,
            depth: None,
            piece: 0,
            max_edges: Selection::DEFAULT_MAX_EDGES,
            hides_answer: false,
        };
        Self { selection, format, showing: Showing::default() }
    }

    /// Keeps only the states within `depth` steps of the start.
    #[must_use]
    pub fn with_depth(mut self, depth: u32) -> Self {
        self.selection.depth = Some(depth);
        self
    }

    /// Sets whose moves [`View::Moves`] shows: 0, the default, is the first piece.
    #[must_use]
    pub fn with_piece(mut self, piece: usize) -> Self {
        self.selection.piece = piece;
        self
    }

    /// Sets what a picture writes on its states, as far as there is room.
    #[must_use]
    pub fn with_labels(mut self, labels: Labels) -> Self {
        self.showing.labels = Some(labels);
        self
    }

    /// Sets the heading of a picture. An empty one leaves it without.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.showing.title = Some(title.to_owned());
        self
    }

    /// Makes a picture fit for a question: it shows no verdict, path, depths or values.
    #[must_use]
    pub fn with_hidden_answer(mut self) -> Self {
        self.selection.hides_answer = true;
        self
    }

    /// Lays a picture out whole, but draws only what lies within `steps` of the start. Pictures
    /// that differ in this alone are frames in which nothing moves.
    #[must_use]
    pub fn with_reveal(mut self, steps: u32) -> Self {
        self.showing.reveal = Some(steps);
        self
    }

    /// Sets the most edges that are written.
    #[must_use]
    pub fn with_max_edges(mut self, max_edges: u64) -> Self {
        self.selection.max_edges = max_edges;
        self
    }

    /// Writes the view to `out`, which need not be buffered. Memory follows the states, not the
    /// edges.
    ///
    /// # Errors
    ///
    /// Before anything is written, if the view does not suit the game or is past a limit. After
    /// that, only if `out` fails.
    pub fn write(&self, solver: &mut Solver, game: &Game, out: impl Write) -> Result<()> {
        self.write_puzzle(&mut solver.analyse(game.puzzle()), out)
    }

    /// [`write`](Self::write), for any puzzle.
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write).
    pub fn write_puzzle(&self, analysis: &mut Analysis, out: impl Write) -> Result<()> {
        self.prepare(analysis)?.write(out)
    }

    /// Does all the work that can be refused.
    pub(crate) fn prepare(&self, analysis: &mut Analysis) -> Result<Prepared> {
        let Selection { view, max_edges, .. } = self.selection;
        let mut content = self.selection.content(analysis)?;
        let is_picture = matches!(self.format, Format::Dot | Format::Svg);
        let edges = match view {
            View::Matrix if is_picture => 0,
            _ => {
                content.count_edges(max_edges).ok_or_else(|| self.selection.too_many_edges(None))?
            }
        };

        let states = content.nodes.len();
        let is_placed = self.format == Format::Svg || view == View::Matrix || states <= MOST_PLACED;
        let size = || prose::count(states, "state");
        let mut notes = Vec::new();
        let mut picture = None;
        if is_picture && is_placed {
            let bytes = states as f64 * picture::BYTES_A_NODE;
            content.spare.charge(bytes, || format!("drawing {}", size()))?;
            let drawn = picture.insert(Picture::of(&content, edges, &self.showing));
            notes.append(&mut drawn.notes);
        } else if is_picture {
            notes.push(format!(
                "{} are too many for Graphviz, so there is no layout; --depth N gives a closer look",
                size()
            ));
        }
        let title = picture::title(&content, &self.showing);
        Ok(Prepared { content, picture, title, format: self.format, notes })
    }
}

/// An export that is ready to be written.
pub(crate) struct Prepared {
    content: Content,
    picture: Option<Picture>,
    /// For DOT that has no picture.
    title: String,
    format: Format,
    /// For the user: what was left out, and how to see it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "it names flags"))]
    pub notes: Vec<String>,
}

impl Prepared {
    pub fn write(&self, out: impl Write) -> Result<()> {
        let content = &self.content;
        let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
        match (self.format, &self.picture) {
            (Format::Svg, Some(picture)) => svg::write(content, picture, out)?,
            (Format::Dot, Some(picture)) => dot::write(content, picture, dot::Extent::Whole, out)?,
            (Format::Dot | Format::Svg, None) => dot::write_unplaced(content, &self.title, out)?,
            (Format::Json, _) => json::write(content, out)?,
            (Format::GraphMl, _) => graphml::write(content, out)?,
            (Format::Csv, _) => csv::write(content, out)?,
        }
        Ok(out.flush()?)
    }
}
