//! What a job may spend, and how far it has come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::{Error, Result};
use crate::prose;

/// A tally of memory against a limit. Memory is charged before it is taken.
///
/// Nothing is ever refunded: a search that frees its memory when it ends charges a clone.
#[derive(Clone, Debug)]
pub struct Budget {
    limit: f64,
    spent: f64,
    pub progress: Progress,
}

impl Budget {
    pub const DEFAULT_LIMIT: u64 = 4 << 30;

    pub fn new(limit: u64, progress: Progress) -> Self {
        // No allocation can be larger, whatever the user allows.
        Self { limit: limit.min(1 << 46) as f64, spent: 0.0, progress }
    }

    /// Sizes are floats because the states of a game can outnumber any integer type.
    pub fn allows(&self, bytes: f64) -> bool {
        self.spent + bytes <= self.limit
    }

    /// A budget that allows at most `bytes` more.
    pub fn capped(&self, bytes: f64) -> Self {
        Self { limit: self.limit.min(self.spent + bytes), ..self.clone() }
    }

    /// Charges `bytes` for the work that `what` names.
    pub fn charge(&mut self, bytes: f64, what: impl FnOnce() -> String) -> Result<()> {
        if !self.allows(bytes) {
            let (needed, limit) = (prose::bytes(self.spent + bytes), prose::bytes(self.limit));
            let message = format!("{} needs at least {needed}, and the limit is {limit}", what());
            return Err(
                Error::limit(message).with_help("raise --max-memory, or use a smaller board")
            );
        }
        self.spent += bytes;
        Ok(())
    }
}

/// Refuses more `items` than 32-bit indices can number, however much memory is allowed.
pub fn check_32_bits(items: f64, what: impl FnOnce() -> String) -> Result<()> {
    if items >= u32::MAX.into() {
        return Err(Error::limit(format!("{} needs indices of more than 32 bits", what())));
    }
    Ok(())
}

/// A count of finished work, which another thread can watch.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    pub fn advance(&self, units: u64) {
        self.0.fetch_add(units, Relaxed);
    }

    /// Counts one unit of a tight loop, given its number, without an atomic write each time.
    pub fn tick(&self, number: usize) {
        const BATCH: usize = 4096;
        if number % BATCH == BATCH - 1 {
            self.advance(BATCH as u64);
        }
    }

    pub fn done(&self) -> u64 {
        self.0.load(Relaxed)
    }
}
