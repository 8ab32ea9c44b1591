//! Whether `auto` can afford to store one more graph.
//!
//! A stored graph pays for itself only if it is used again, and nobody knows that beforehand. So a
//! solver starts with enough for any one small game, and earns a little with each question.

/// Amounts are in arcs stored.
#[derive(Clone, Copy, Debug)]
pub struct Savings {
    arcs: f64,
    /// What the last graph cost, if that was too much.
    unmet_price: f64,
}

impl Savings {
    /// The largest game that `auto` stores, which takes about ten milliseconds to build.
    pub const MOST_STATES: f64 = 100_000.0;
    pub const MOST_ARCS: f64 = 1_000_000.0;
    /// Storing a state costs as much as storing this many arcs.
    const ARCS_A_STATE: f64 = 10.0;
    /// About a tenth of what the cheapest question costs.
    const ARCS_A_QUESTION: f64 = 100.0;
    const FULL: f64 = Self::MOST_ARCS + Self::ARCS_A_STATE * Self::MOST_STATES;

    pub fn new() -> Self {
        Self { arcs: Self::FULL, unmet_price: 0.0 }
    }

    pub fn earn(&mut self) {
        self.arcs = Self::FULL.min(self.arcs + Self::ARCS_A_QUESTION);
    }

    /// Finding a price takes time too, and the next is likely to be like the last.
    pub fn may_suffice(self) -> bool {
        self.arcs >= self.unmet_price
    }

    /// Pays for a graph if it can, and tells whether it did.
    pub fn pay(&mut self, states: f64, arcs: f64) -> bool {
        let price = arcs + Self::ARCS_A_STATE * states;
        let is_met = price <= self.arcs;
        self.unmet_price = if is_met { 0.0 } else { price };
        self.arcs -= if is_met { price } else { 0.0 };
        is_met
    }
}
