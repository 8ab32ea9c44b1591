//! Input that failed to read as boards: what else it may be, and the flags that would say it.

mod chess;
mod maze;

use crate::error::{Error, ErrorKind, Remedy};
use crate::problem::Source;
use crate::{prose, read};

/// The first lines of an input, kept while the reader consumes the whole.
pub struct Sample(Vec<u8>);

impl Sample {
    pub fn of(bytes: &[u8]) -> Self {
        const LONGEST: usize = 1 << 16;
        let last_line_end = |start: &[u8]| start.iter().rposition(|&byte| byte == b'\n');
        let cut = bytes.get(..LONGEST).map(|start| last_line_end(start).unwrap_or(LONGEST));
        Self(bytes[..cut.unwrap_or(bytes.len())].to_vec())
    }

    /// The reader's `error`, or a better one if the input is of a kind that we know.
    pub fn explain(&self, error: Error, file: Option<&str>) -> Error {
        let (text, ..) = encoding_rs::UTF_8.decode(&self.0);
        let error = match error.kind() {
            ErrorKind::Io => error,
            _ if let Some(chess) = chess::recognise(&text) => chess,
            _ if read::looks_like_graph(&self.0) => not_a_board(file, maze::cells_for(&text)),
            _ => {
                let cells = maze::cells_for(&text).or_else(|| maze::example_for(&error, &text));
                point_to_cells(error, cells)
            }
        };
        error.in_file(Source::name_of(file))
    }
}

/// Rows of digits may be edges as well as `cells`.
fn not_a_board(file: Option<&str>, cells: Option<String>) -> Error {
    let name = shlex::try_quote(file.unwrap_or("-")).unwrap_or_default();
    let error = match cells {
        None => Error::input("this looks like a graph, and not a board")
            .with_help(format!("to move pieces on it, write --graph {name}")),
        Some(_) => Error::input("this looks like a graph, or a board in characters of its own")
            .with_help(format!("if it is a graph, write --graph {name}")),
    };
    point_to_cells(error, cells)
}

fn point_to_cells(error: Error, cells: Option<String>) -> Error {
    let Some(cells) = cells else { return error };
    let pointer = format!("to name the board's own characters, add --cells {cells}");
    let hint = prose::join(error.advice(|_| None).into_iter().chain([pointer]), "\n");
    error.with_help(hint).with_remedies([Remedy::WalkingPiece])
}
