//! Rows to boards: where each begins, whether it is a rectangle, and where its pieces stand.

use super::line::Number;
use super::sheet::{self, Run, Sheet};
use super::{Entry, Origin, Pieces, Positions, text};
use crate::board::{Board, Square};
use crate::error::{Error, Result};
use crate::game::{self, Rules};
use crate::prose;

pub fn read(text: &str, pieces: Pieces) -> Result<Positions> {
    let mut sheet = sheet::scan(text)?;
    let heights = apply_header(text, &mut sheet, pieces)?;
    let Sheet { runs, cells, notes, .. } = sheet;
    let mut reader = Reader {
        text,
        positions: Positions { cells, notes, ..Positions::default() },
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
    let mut cells = sheet.cells.iter();
    let mut pieces_on_next_board = |_| {
        let size = widths.by_ref().take(rows / count).sum();
        cells.by_ref().take(size).filter(|&&cell| is_piece(cell)).count()
    };
    // A board that lacks a piece among many that do not is a mistake in that board, not in the count.
    pieces == Pieces::Optional
        || 2 * (0..count).map(&mut pieces_on_next_board).filter(|&found| found >= 2).count() > count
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

fn is_piece(cell: u8) -> bool {
    (cell >= b'A') & (cell != b'X')
}

/// The first piece at or after `from`. It skips eight cells at a time, for most hold no letter.
fn next_piece(cells: &[u8], mut from: usize) -> Option<usize> {
    const LETTER_BITS: u64 = u64::from_le_bytes([0x40; 8]);
    loop {
        let eight =
            cells[from..].first_chunk().map(|&eight| u64::from_le_bytes(eight) & LETTER_BITS);
        from += eight.map_or(0, |letters| letters.trailing_zeros() as usize / 8);
        match eight {
            Some(0) => {}
            _ if is_piece(*cells.get(from)?) => return Some(from),
            _ => from += 1,
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    positions: Positions,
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
        let cells = &self.positions.cells[self.cell..][..rows * cols];
        let at_cell = |index: usize, error: Error| {
            let row = sheet::row_cells(self.text, self.row + index / cols);
            error.at(text::place(
                self.text,
                row.get(index % cols).map_or(0..0, |cell| cell.span.clone()),
            ))
        };
        let is_lettered = |index: usize| cells[index] <= b'H';
        let mut slots = [None; Rules::MOST_PIECES];
        let (mut count, mut first) = (0, None);
        let mut next = 0;
        while let Some(index) = next_piece(cells, next) {
            next = index + 1;
            let (symbol, first) = (char::from(cells[index]), *first.get_or_insert(index));
            if is_lettered(index) != is_lettered(first) {
                let message =
                    format!("this board mixes `{}` with `{symbol}`", char::from(cells[first]));
                let help = "write all pieces as `K`, or letter them `A`, `B`, ... where their order matters";
                return Err(at_cell(index, Error::input(message).with_help(help)));
            }
            let slot = if is_lettered(index) { usize::from(cells[index] - b'A') } else { count };
            match slots.get_mut(slot) {
                Some(slot @ None) => *slot = Some(index),
                Some(_) => {
                    return Err(at_cell(
                        index,
                        Error::input(format!("this board has a second `{symbol}`"))
                            .with_help(MISSING_GAP),
                    ));
                }
                None => {
                    return Err(at_cell(
                        index,
                        Error::input("this board has more than 8 pieces").with_help(MISSING_GAP),
                    ));
                }
            }
            count += 1;
        }

        if wanted == Pieces::Required {
            if count < 2 {
                let message = format!(
                    "board {} has {}, and a game needs at least 2",
                    self.positions.len() + 1,
                    prose::count(count, "piece")
                );
                let help =
                    "mark each piece with `K`, or place them with --at; a blank line ends a board";
                return Err(self.at_row(0, Error::input(message).with_help(help)));
            }
            if let Some((gap, index)) =
                slots[..count].iter().position(Option::is_none).zip(slots.iter().flatten().last())
            {
                let message = format!(
                    "this board has `{}` but no `{}`",
                    char::from(cells[*index]),
                    game::letter(gap)
                );
                return Err(at_cell(
                    *index,
                    Error::input(message).with_help("letter the pieces in order, from `A`"),
                ));
            }
            self.crowded +=
                usize::from(count > 2 && first.is_some_and(|first| !is_lettered(first)));
        }
        let square =
            |index: usize| Square::new((index % cols) as u16, (rows - 1 - index / cols) as u16);
        self.positions.pieces.extend(slots.into_iter().flatten().map(square));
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

const MISSING_GAP: &str = "if these are several boards, put a blank line between them";
