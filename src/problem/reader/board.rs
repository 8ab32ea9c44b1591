//! The rows of a drawn board, in which every character counts.

use std::ops::Range;

use super::case::CaseReader;
use super::drawing::{self, Drawing, Drawn};
use crate::board::Board;
use crate::error::Result;

impl CaseReader<'_> {
    /// Without a known height, the board ends at a blank line.
    pub(super) fn read_board(&mut self) -> Result<Drawn> {
        let [rows, mut cols] = self.board_size();
        let has_spaces = self.problem.cells.meaning(' ').is_some();
        self.skip_to_first_row(has_spaces);
        let mut drawing = Drawing::new(self.text, &self.problem.cells);
        for row in 0..rows.unwrap_or(usize::MAX) {
            if rows.is_none() && row > 0 && self.scanner.is_at_line_end() {
                break;
            }
            let Some(line) = self.scanner.line() else {
                let of_all = rows.map(|rows| format!(" of {rows}")).unwrap_or_default();
                return Err(self.unexpected(&format!("row {}{of_all} of the board", row + 1)));
            };
            let line = if has_spaces { line } else { self.trimmed(line) };
            let width = *cols.get_or_insert_with(|| self.text[line.clone()].chars().count());
            Board::check_size(row + 1, width).map_err(|error| self.blame(error, line.clone()))?;
            // Editors add spaces at the end of a line, so those are never held against a row.
            let end = line.start + self.text[line.clone()].trim_end().len();
            drawing.add_row(line.clone(), drawing::written(self.text, line.start..end), width)?;
        }
        Ok(drawing.finish(cols.unwrap_or(1)))
    }

    /// Where a space is a cell, a line of spaces is a row and only an empty line is blank.
    fn skip_to_first_row(&mut self, has_spaces: bool) {
        if !has_spaces {
            return self.scanner.skip_gaps();
        }
        let is_mid_line =
            !self.text[..self.scanner.at].ends_with(['\n', '\r']) && self.scanner.at > 0;
        if is_mid_line && self.scanner.is_at_line_end() {
            self.scanner.line();
        }
        let mut after = self.scanner;
        while after.line().is_some_and(|line| line.is_empty()) {
            self.scanner = after;
        }
    }

    fn trimmed(&self, line: Range<usize>) -> Range<usize> {
        let text = &self.text[line.clone()];
        let start = line.end - text.trim_start().len();
        start..start + text.trim().len()
    }
}
