//! Sets of states as bit matrices, and steps that move 64 states at once.
//!
//! A matrix has a column for each site of the last piece, and a row for each placement of the
//! others. Moving one of the others carries whole words from row to row. Moving the last piece
//! shifts bits within a row.

mod depths;
mod stepper;
mod sweep;

pub use depths::DepthTable;
pub use stepper::Stepper;
pub use sweep::{Direction, Sweep};

use crate::budget::{Budget, check_32_bits};
use crate::error::Result;
use crate::game::Game;
use crate::prose;
use crate::space::{Space, State};

/// Up to 64 placements that differ only in the last piece.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub index: u32,
    pub bits: u64,
}

impl Word {
    pub fn and(self, mask: u64) -> Self {
        Self { bits: self.bits & mask, ..self }
    }
}

/// The positions of the bits that are set, ascending.
fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Where each placement has its bit. A row is padded to whole words.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    sites: u32,
    row_words: u32,
    words: u32,
}

impl Layout {
    /// The words in one turn's matrix, known before anything is built.
    pub fn words_for(sites: usize, pieces: usize) -> f64 {
        (sites as f64).powi(pieces as i32 - 1) * sites.div_ceil(64) as f64
    }

    /// Refuses a game whose matrices, at so many bytes a word, are past the budget.
    pub fn charge(game: &Game, bytes_a_word: f64, budget: &mut Budget) -> Result<()> {
        let words = Self::words_for(game.site_count(), game.start().len());
        let what = || format!("a search of {} states", prose::large(game.state_count()));
        budget.charge(words * bytes_a_word, what)?;
        check_32_bits(words, what)
    }

    pub fn new(space: &Space) -> Self {
        let sites = space.sites().len();
        let words = Self::words_for(sites, space.pieces()) as u32;
        Self { sites: sites as u32, row_words: sites.div_ceil(64) as u32, words }
    }

    pub fn words(self) -> usize {
        self.words as usize
    }

    /// The turn of `state`, and the word that holds it alone.
    pub fn locate(self, state: State) -> (usize, Word) {
        let (row, column) = (state / u64::from(self.sites), state % u64::from(self.sites));
        let (index, words) = (row * u64::from(self.row_words) + column / 64, u64::from(self.words));
        ((index / words) as usize, Word { index: (index % words) as u32, bits: 1 << (column % 64) })
    }

    /// The states in a word of some turn's matrix, ascending.
    pub fn states(self, turn: usize, word: Word) -> impl Iterator<Item = State> {
        let rows_a_turn = u64::from(self.words / self.row_words);
        let row = turn as u64 * rows_a_turn + u64::from(word.index / self.row_words);
        let first = row * u64::from(self.sites) + u64::from(word.index % self.row_words * 64);
        ones(word.bits).map(move |bit| first + u64::from(bit))
    }

    /// The matrix of the placements that are goals.
    pub fn goals(self, space: &Space) -> Vec<u64> {
        let mut goals = vec![0; self.words()];
        space.goals(|goal| {
            let (_, word) = self.locate(goal);
            goals[word.index as usize] |= word.bits;
        });
        goals
    }
}
