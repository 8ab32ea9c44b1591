//! Rows to boards: where each begins, whether it is a rectangle, and where its pieces stand.

use super::line::Number;
use super::markers::{Lineup, MISSING_GAP};
use super::sheet::{self, Marker, Run, Sheet};
use super::{Entry, Origin, Pieces, Positions, text};
use crate::board::{Board, Square};
use crate::error::{Error, Result};
use crate::prose;

pub fn read(text: &str, pieces: Pieces) -> Result<Positions> {
    let mut sheet = sheet::scan(text)?;
    let heights = apply_header(text, &mut sheet, pieces)?;
    let Sheet { runs, cells, pieces: markers, notes, .. } = sheet;
    let mut reader = Reader {
        text,
        positions: Positions { cells, notes, ..Positions::default() },
        markers: &markers,
        row: 0,
        cell: 0,
        crowded: 0,
    };
    reader.positions.entries.reserve_exact(heights.len());
    let mut widths = runs.iter().flat_map(|run| std::iter::repeat_n(run.width, run.rows as usize));
    let mut board_widths = Vec::new();
    for height in heights {
        board_widths.clear();
        board_widths.extend(widths.by_ref().take(height as usize));
        reader.add_board(&board_widths, pieces)?;
    }
    Ok(reader.finish())
}

/// The number of rows in each board, going by the blank lines alone.
fn heights_by_blank_lines(runs: &[Run]) -> Vec<u32> {
    let gaps = || runs.iter().skip(1).map(|run| run.gap);
    let double_spaced = runs.iter().all(|run| run.rows == 1) && gaps().all(|gap| gap > 0);
    let spacing = if double_spaced { gaps().min().unwrap_or(0) } else { 0 };
    runs.chunk_by(|_, next| next.gap <= spacing)
        .map(|board| board.iter().map(|run| run.rows).sum())
        .collect()
}

/// The number of rows in each board, once the first line has had its say.
fn apply_header(text: &str, sheet: &mut Sheet, pieces: Pieces) -> Result<Vec<u32>> {
    let heights = heights_by_blank_lines(&sheet.runs);
    let (rows, cols) = (heights[0] as usize, sheet.runs[0].width as usize);
    let numbers: Vec<_> = sheet.header.iter().map(|number| number.value).collect();
    let is_single = heights.len() == 1;
    let gives_size = is_single
        && (numbers == [rows, cols]
            || numbers == [cols, rows]
            || numbers == [rows] && rows == cols);
    match numbers[..] {
        [] => Ok(heights),
        [count] if count == heights.len() => Ok(heights),
        [count]
            if is_single
                && divides(
                    sheet,
                    rows,
                    count,
                    if gives_size { Pieces::Required } else { pieces },
                ) =>
        {
            Ok(vec![(rows / count) as u32; count])
        }
        _ if gives_size => {
            sheet
                .notes
                .push(format!("took the first number line as the size of one {rows}x{cols} board"));
            Ok(heights)
        }
        _ => Err(header_mismatch(text, &sheet.header, &heights, cols)),
    }
}

/// Whether the rows make `count` boards of equal height, each with pieces enough to be meant.
fn divides(sheet: &Sheet, rows: usize, count: usize, pieces: Pieces) -> bool {
    if count == 0 || !rows.is_multiple_of(count) {
        return false;
    }
    let mut widths = sheet
        .runs
        .iter()
        .flat_map(|run| std::iter::repeat_n(run.width as usize, run.rows as usize));
    let (mut markers, mut end) = (&sheet.pieces[..], 0);
    let mut pieces_on_next_board = |_| {
        end += widths.by_ref().take(rows / count).sum::<usize>();
        take_before(&mut markers, end).len()
    };
    // A board that lacks a piece among many that do not is a mistake in that board, not in the
    // count.
    pieces == Pieces::Optional
        || 2 * (0..count).map(&mut pieces_on_next_board).filter(|&found| found >= 2).count() > count
}

/// Splits off the markers that come before the cell at `end`.
fn take_before<'a>(markers: &mut &'a [Marker], end: usize) -> &'a [Marker] {
    let count = markers.iter().take_while(|marker| (marker.cell as usize) < end).count();
    markers.split_off(..count).unwrap_or_default()
}

fn header_mismatch(text: &str, header: &[Number], heights: &[u32], cols: usize) -> Error {
    let span = header[0].span.start..header[header.len() - 1].span.end;
    let found = match heights {
        [rows] => format!("there is 1 board, of {rows}x{cols}"),
        _ => format!("there are {} boards", heights.len()),
    };
    let what = if header.len() == 1 { "count" } else { "size" };
    Error::input(format!("the {what} is {}, but {found}", text::quoted(&text[span.clone()])))
        .with_help(
            "correct or remove this line, and check that one blank line stands between boards",
        )
        .at(text::place(text, span))
}

struct Reader<'a> {
    text: &'a str,
    positions: Positions,
    /// Those of the boards still to come.
    markers: &'a [Marker],
    /// Where the next board starts, counted over the whole file.
    row: usize,
    cell: usize,
    /// The boards with more than two unlettered pieces.
    crowded: usize,
}

impl Reader<'_> {
    fn add_board(&mut self, widths: &[u32], pieces: Pieces) -> Result<()> {
        let (rows, cols) = (widths.len(), widths[0] as usize);
        if widths.iter().any(|&width| width != widths[0]) {
            return Err(self.ragged(widths));
        }
        Board::check_size(rows, cols).map_err(|error| self.at_row(0, error))?;
        self.add_pieces(rows, cols, pieces)?;
        self.positions.entries.push(Entry {
            rows: rows as u16,
            cols: cols as u16,
            origin: Origin::Drawn { row: self.row as u32, cell: self.cell as u32 },
            pieces_end: self.positions.pieces.len() as u32,
        });
        (self.row, self.cell) = (self.row + rows, self.cell + rows * cols);
        Ok(())
    }

    fn add_pieces(&mut self, rows: usize, cols: usize, wanted: Pieces) -> Result<()> {
        let markers = take_before(&mut self.markers, self.cell + rows * cols);
        let row_and_column = |marker: Marker| {
            let index = marker.cell - self.cell as u32;
            ((index / cols as u32) as usize, (index % cols as u32) as usize)
        };
        let at_marker = |(marker, error): (Marker, Error)| {
            let (row, column) = row_and_column(marker);
            let cells = sheet::row_cells(self.text, self.row + row);
            error.at(text::place(
                self.text,
                cells.get(column).map_or(0..0, |cell| cell.span.clone()),
            ))
        };
        let lineup = Lineup::of(markers).map_err(at_marker)?;
        if wanted == Pieces::Required {
            if lineup.count < 2 {
                let (board, found) =
                    (self.positions.len() + 1, prose::count(lineup.count, "piece"));
                let error =
                    Error::input(format!("board {board} has {found}, and a game needs at least 2"));
                let help =
                    "mark each piece with `K`, or place them with --at; a blank line ends a board";
                return Err(self.at_row(0, error.with_help(help)));
            }
            lineup.check_order().map_err(at_marker)?;
            self.crowded += usize::from(lineup.count > 2 && !lineup.is_lettered);
        }
        for (row, column) in lineup.markers().map(row_and_column) {
            self.positions.pieces.push(Square::new(column as u16, (rows - 1 - row) as u16));
        }
        Ok(())
    }

    /// Blames the first row that differs from most of the others.
    fn ragged(&self, widths: &[u32]) -> Error {
        let mut sorted = widths.to_vec();
        sorted.sort_unstable();
        let most =
            sorted.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), same[0] == widths[0]));
        let usual = most.map_or(widths[0], |same| same[0]);
        let row = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let fix = if widths[row] < usual { "add" } else { "remove" };
        let error = Error::input(format!(
            "this row has {}, where its board has {usual} a row",
            prose::count(widths[row], "cell")
        ));
        self.at_row(
            row,
            error.with_help(format!("{fix} {}", prose::count(widths[row].abs_diff(usual), "cell"))),
        )
    }

    fn at_row(&self, row: usize, error: Error) -> Error {
        error.at(text::place(self.text, sheet::row_span(self.text, self.row + row)))
    }

    fn finish(mut self) -> Positions {
        let Positions { entries, notes, .. } = &mut self.positions;
        if self.crowded > 0 {
            notes.push(format!(
                "more than two pieces on {}; {MISSING_GAP}",
                prose::count(self.crowded, "board")
            ));
        }
        let size = |entry: &Entry| (entry.rows, entry.cols);
        if let Some(other) = entries.iter().position(|entry| size(entry) != size(&entries[0])) {
            let [(a, b), (c, d)] = [size(&entries[0]), size(&entries[other])];
            notes.push(format!(
                "the boards differ in size: board 1 is {a}x{b}, and board {} is {c}x{d}",
                other + 1
            ));
        }
        self.positions
    }
}
