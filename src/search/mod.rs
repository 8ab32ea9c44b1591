//! Answers, by search: an engine a file, and the [`Solver`] that chooses among them.

mod bits;
mod cause;
mod components;
mod factored;
mod hashed;
mod implicit;
mod pursuit;
mod reach;
mod solution;
mod solver;
mod stats;
mod stored;
mod walks;

pub use cause::Cause;
pub use components::Components;
pub use factored::Clock;
pub use pursuit::Value;
pub use reach::{Reach, Scope};
pub use solution::{Engine, Side, Solution};
pub use solver::Solver;
pub use stats::Stats;
pub use walks::Walks;
