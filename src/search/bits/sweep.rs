//! One piece's move, made for a word of states at once.

use std::collections::BTreeMap;

use super::{Layout, Word};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::MoveTable;
use crate::space::Motion;

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Forward,
    Backward,
}

/// The moves of the last piece that lead from one word of a row into another.
#[derive(Clone, Debug)]
struct Crossing {
    /// The word of the row in which the bits land.
    column: u32,
    /// A mask for the bits that travel equally far, and how far round the word that is.
    shifts: Vec<(u64, u32)>,
}

impl Crossing {
    fn carry(&self, bits: u64) -> u64 {
        self.shifts.iter().fold(0, |all, &(mask, turn)| all | (bits & mask).rotate_left(turn))
    }

    fn carry_back(&self, bits: u64) -> u64 {
        self.shifts.iter().fold(0, |all, &(mask, turn)| all | bits.rotate_right(turn) & mask)
    }
}

/// A [`Motion`], compiled for words.
pub struct Sweep {
    layout: Layout,
    motion: Motion,
    direction: Direction,
    axis: Axis,
}

enum Axis {
    /// Any piece but the last: the next site's word is this many words on.
    Rows(u32),
    /// The last piece: the crossings that leave each word of a row. A leaper on an open board has
    /// at most two shifts for each leap.
    Columns(Vec<Vec<Crossing>>),
}

impl Sweep {
    pub fn new(
        layout: Layout,
        motion: &Motion,
        direction: Direction,
        budget: &mut Budget,
    ) -> Result<Self> {
        let rows = motion.weight / u64::from(layout.sites);
        let axis = Axis::Rows(rows as u32 * layout.row_words);
        let mut sweep = Self { layout, motion: motion.clone(), direction, axis };
        if motion.weight == 1 {
            let mut columns = Vec::new();
            for column in 0..layout.row_words {
                let crossings = crossings_from(sweep.table(), column);
                let bytes = crossings.iter().map(|crossing| 64 + 16 * crossing.shifts.len());
                budget.charge(bytes.sum::<usize>() as f64, || "compiling the moves".to_owned())?;
                columns.push(crossings);
            }
            sweep.axis = Axis::Columns(columns);
        }
        Ok(sweep)
    }

    fn table(&self) -> &MoveTable {
        match self.direction {
            Direction::Forward => &self.motion.table,
            Direction::Backward => self.motion.table.reversed(),
        }
    }

    /// Passes on every state that the move leads to from `words`.
    pub fn apply(&self, words: &[Word], mut land: impl FnMut(Word)) {
        let table = self.table();
        for &Word { index, bits } in words {
            match &self.axis {
                &Axis::Rows(stride) => {
                    self.rows_after(table, index, stride)
                        .for_each(|index| land(Word { index, bits }));
                }
                Axis::Columns(columns) => {
                    let column = index % self.layout.row_words;
                    let row = index - column;
                    // In a thin frontier a word holds one state, and its own moves are fewer than
                    // the shifts of the whole word.
                    if bits.is_power_of_two() {
                        for to in table.from(column * 64 + bits.trailing_zeros()) {
                            land(Word { index: row + to / 64, bits: 1 << (to % 64) });
                        }
                    } else {
                        for crossing in &columns[column as usize] {
                            land(Word { index: row + crossing.column, bits: crossing.carry(bits) });
                        }
                    }
                }
            }
        }
    }

    /// Those states of the word at `index` that have a move to a state outside `matrix`.
    pub fn escapes(&self, index: u32, matrix: &[u64]) -> u64 {
        let outside = |index: u32| !matrix[index as usize];
        match &self.axis {
            &Axis::Rows(stride) => {
                self.rows_after(self.table(), index, stride).fold(0, |all, to| all | outside(to))
            }
            Axis::Columns(columns) => {
                let column = index % self.layout.row_words;
                columns[column as usize].iter().fold(0, |all, crossing| {
                    all | crossing.carry_back(outside(index - column + crossing.column))
                })
            }
        }
    }

    #[inline]
    fn rows_after(&self, table: &MoveTable, index: u32, stride: u32) -> impl Iterator<Item = u32> {
        let site = index / stride % self.layout.sites;
        let unmoved = index - site * stride;
        table.from(site).iter().map(move |to| unmoved + to * stride)
    }
}

fn crossings_from(table: &MoveTable, column: u32) -> Vec<Crossing> {
    let mut masks: BTreeMap<u32, BTreeMap<u32, u64>> = BTreeMap::new();
    for from in table.sites().skip(column as usize * 64).take(64) {
        for to in table.from(from) {
            let turn = to.wrapping_sub(from) % 64;
            *masks.entry(to / 64).or_default().entry(turn).or_default() |= 1 << (from % 64);
        }
    }
    let crossing = |(column, masks): (u32, BTreeMap<u32, u64>)| Crossing {
        column,
        shifts: masks.into_iter().map(|(turn, mask)| (mask, turn)).collect(),
    };
    masks.into_iter().map(crossing).collect()
}
