//! Where one board ends and the next begins, by the blank lines and the first line.

use super::line::Number;
use super::sheet::{Run, Sheet};
use super::{Pieces, markers, text};
use crate::error::{Error, Result};
use crate::prose;

/// Leaves a gap before the first run of each board, and nowhere else within the sheet.
pub fn part(text: &str, sheet: &mut Sheet, pieces: Pieces) -> Result<()> {
    let found = boards(&sheet.runs).count();
    let rows = boards(&sheet.runs).next().map_or(0, height);
    let cols = sheet.runs[0].width as usize;
    let numbers: Vec<_> = sheet.header.iter().map(|number| number.value).collect();
    if numbers.is_empty() || numbers == [found] {
        return Ok(());
    }
    if found > 1 {
        return Err(mismatch(text, &sheet.header, &format!("there are {found} boards")));
    }
    let gives_size =
        numbers == [rows, cols] || numbers == [cols, rows] || numbers == [rows] && rows == cols;
    if let [count] = numbers[..]
        && count > 0
        && rows.is_multiple_of(count)
    {
        let runs = with_gap_every((rows / count) as u32, &sheet.runs);
        // A board that lacks a piece among many that do not is a mistake in that board, not in the
        // count.
        if pieces == Pieces::Optional && !gives_size
            || 2 * boards_with_pieces(&runs, &sheet.symbols, pieces) > count
        {
            sheet.runs = runs;
            return Ok(());
        }
    }
    if !gives_size {
        return Err(mismatch(text, &sheet.header, &format!("there is 1 board, of {rows}x{cols}")));
    }
    sheet.notes.push(format!("took the first number line as the size of one {rows}x{cols} board"));
    Ok(())
}

/// The runs of each board, once they are parted.
pub fn boards(runs: &[Run]) -> impl Iterator<Item = &[Run]> {
    runs.chunk_by(|_, next| next.gap == 0)
}

pub fn height(board: &[Run]) -> usize {
    board.iter().map(|run| run.rows as usize).sum()
}

/// Where a blank line follows every row, only a wider gap parts boards.
pub fn close_double_spacing(sheet: &mut Sheet) {
    let runs = &mut sheet.runs;
    if runs.iter().all(|run| run.rows == 1) {
        let spacing = runs[1..].iter().map(|run| run.gap).min().unwrap_or(0);
        runs[1..].iter_mut().for_each(|run| run.gap -= spacing);
        sheet.is_double_spaced = spacing > 0;
    }
}

fn with_gap_every(height: u32, runs: &[Run]) -> Vec<Run> {
    let mut parted = Vec::new();
    let mut row = 0;
    for run in runs {
        let end = row + run.rows;
        while row < end {
            let rows = (height - row % height).min(end - row);
            parted.push(Run { rows, width: run.width, gap: u32::from(row % height == 0) });
            row += rows;
        }
    }
    parted
}

/// How many boards hold pieces enough for a game.
fn boards_with_pieces(runs: &[Run], mut symbols: &[u8], pieces: Pieces) -> usize {
    // Where they are optional, a full set of pieces still tells where boards part.
    let enough = if pieces == Pieces::Optional { Pieces::Required } else { pieces }.fewest();
    let has_enough = |board: &&[Run]| {
        let size: usize = board.iter().map(|run| run.rows as usize * run.width as usize).sum();
        markers::find(symbols.split_off(..size).unwrap_or_default()).nth(enough - 1).is_some()
    };
    boards(runs).filter(has_enough).count()
}

fn mismatch(text: &str, header: &[Number], found: &str) -> Error {
    let span = header[0].span.start..header[header.len() - 1].span.end;
    let what = if header.len() == 1 { "count" } else { "size" };
    Error::input(format!("the {what} is {}, but {found}", prose::quoted(&text[span.clone()])))
        .with_help(
            "correct or remove this line, and check that one blank line stands between boards",
        )
        .at(text::locate(text, span))
}
