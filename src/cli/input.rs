//! From a file, stdin or flags to games.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;

use super::diagnostics::note;
use super::options::{self, RuleArgs};
use crate::board::{Board, Cell, Square};
use crate::error::{Error, Result};
use crate::game::{Game, Rules};
use crate::notation::{self, MAX_INPUT, Pieces, Positions, Problem};
use crate::prose;

#[derive(Args)]
#[command(next_help_heading = "Position")]
pub struct InputArgs {
    /// A file of boards; `-` or a pipe for stdin
    file: Option<PathBuf>,
    /// Take only the Nth board of the file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    board: Option<u32>,
    /// An empty board of N or ROWSxCOLS, with pieces in opposite corners
    #[arg(long, value_name = "S", value_parser = options::size, conflicts_with = "file")]
    size: Option<(usize, usize)>,
    /// Where the pieces start, as in a1,h8; alone, on an empty 8x8 board
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    at: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The chosen games, made one at a time so that a file of many takes little memory.
pub struct Games {
    source: Source,
    /// Which of the source's positions were chosen, from 0.
    chosen: Range<usize>,
    at: Vec<Square>,
    rules: Rules,
    walls: bool,
}

enum Source {
    Empty(Board),
    Text { name: String, positions: Positions },
}

impl InputArgs {
    pub fn games(&self) -> Result<Games> {
        self.games_or(None)
    }

    /// `fallback` is the board to use if there is no input at all.
    pub fn games_or(&self, fallback: Option<&str>) -> Result<Games> {
        let rules = self.rules.rules()?;
        // An empty name is kept, so that it is refused.
        let names = self.at.iter().flat_map(|names| names.trim().split(' '));
        let at = names.map(str::parse).collect::<Result<Vec<_>>>()?;
        let source = self.source(fallback)?;
        let count = if let Source::Text { positions, .. } = &source { positions.len() } else { 1 };
        let chosen = match self.board.map(|number| number as usize) {
            None => 0..count,
            Some(number) if number <= count => number - 1..number,
            Some(number) => {
                return Err(Error::input(format!(
                    "there is no board {number}: the input has {}",
                    prose::count(count, "board")
                )));
            }
        };
        Ok(Games { source, chosen, at, rules, walls: self.rules.walls })
    }

    fn source(&self, fallback: Option<&str>) -> Result<Source> {
        if self.file.is_none() && (self.size.is_some() || !self.at.is_empty()) {
            let (rows, cols) = self.size.unwrap_or((8, 8));
            return Board::new(rows, cols).map(Source::Empty);
        }
        let (name, bytes) = match self.file.as_deref() {
            Some(path) if path != Path::new("-") => (path.display().to_string(), read_file(path)?),
            None if io::stdin().is_terminal() => (STDIN.to_owned(), Vec::new()),
            _ => (STDIN.to_owned(), read_all(io::stdin().lock(), 0, STDIN)?),
        };
        let (bytes, problem) = match fallback {
            _ if self.file.is_some() || !bytes.is_empty() => (bytes, self.rules.problem),
            Some(board) => (board.into(), Problem::Semiknights),
            None => {
                let help = "name a file of boards, pipe one in, or use flags: --at a5,a1 or \
                            --size 8 --piece knight";
                return Err(Error::input("no position was given").with_help(help));
            }
        };
        let pieces = if self.at.is_empty() { Pieces::Required } else { Pieces::Optional };
        let positions =
            Positions::read(bytes, problem, pieces).map_err(|error| error.in_file(&name))?;
        positions.notes.iter().for_each(|text| note(text));
        Ok(Source::Text { name, positions })
    }
}

const STDIN: &str = "<stdin>";

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|cause| unreadable(&name, cause))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    notation::check_length(size).map_err(|error| error.in_file(&name))?;
    read_all(file, size, &name)
}

/// Stops one byte past the limit, which is enough for the reader to refuse it.
fn read_all(reader: impl Read, expected: u64, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected as usize);
    reader.take(MAX_INPUT + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(name, cause))?;
    Ok(bytes)
}

fn unreadable(name: &str, cause: io::Error) -> Error {
    let error = Error::io(format!("cannot read {name}"), cause);
    match name.parse::<Square>() {
        Ok(_) => error.with_help("for squares, put commas between them: --at a1,h8"),
        Err(_) => error,
    }
}

impl Games {
    fn get(&self, index: usize) -> Result<Game> {
        let (board, pieces) = match &self.source {
            Source::Empty(board) => (board.clone(), vec![Square::new(0, 0), board.top_right()]),
            Source::Text { positions, .. } => positions.get(index),
        };
        let board = if self.walls { board.with_bad_as(Cell::Wall) } else { board };
        let start = if self.at.is_empty() { pieces } else { self.at.clone() };
        Game::new(board, start, self.rules.clone()).map_err(|error| self.locate(index, error))
    }

    /// What `solve` gives for each game, in order. Boards of one size are solved together, so
    /// that what is built for one serves the others.
    pub fn solve_each<T: Clone + Default>(
        &self,
        mut solve: impl FnMut(&Game) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut order = Vec::from_iter(self.chosen.clone());
        if let Source::Text { positions, .. } = &self.source {
            order.sort_by_key(|&index| positions.size(index));
        }
        let mut results = vec![T::default(); order.len()];
        for index in order {
            results[index - self.chosen.start] =
                solve(&self.get(index)?).map_err(|error| self.locate(index, error))?;
        }
        Ok(results)
    }

    /// The game for a command that takes only one.
    pub fn first(&self) -> Result<Game> {
        if self.chosen.len() > 1 {
            note(&format!(
                "taking the first of {}; --board N picks another",
                prose::count(self.chosen.len(), "board")
            ));
        }
        self.get(self.chosen.start)
    }

    /// Points `error` at the board that it is about.
    fn locate(&self, index: usize, error: Error) -> Error {
        match &self.source {
            Source::Empty(_) => error,
            Source::Text { name, positions } => positions.locate(index, error).in_file(name),
        }
    }

    /// The name of the file, without its folder.
    pub fn file_name(&self) -> Option<&str> {
        match &self.source {
            Source::Text { name, .. } if name != STDIN => Path::new(name).file_name()?.to_str(),
            _ => None,
        }
    }
}
