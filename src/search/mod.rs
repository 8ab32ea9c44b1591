//! Answers, by search: a file for each method, and the [`Plan`](plan::Plan) that chooses among them.

mod analysis;
mod answer;
mod bits;
mod cause;
mod clock;
mod components;
mod factored;
mod gatherings;
mod guided;
mod known;
mod lockstep;
mod near;
mod openings;
mod path;
mod plan;
mod pursuit;
mod queue;
mod reach;
mod savings;
mod solver;
mod stats;
mod stored;
#[cfg(feature = "cli")]
mod survey;
mod values;
mod walks;

pub use analysis::Analysis;
pub use answer::Answer;
pub use cause::Cause;
#[cfg(feature = "cli")]
pub use clock::Clock;
pub use components::Components;
#[cfg(feature = "cli")]
pub use path::MOST_STATES_WITH_ONE_PATH;
pub use plan::Engine;
pub use plan::objection_to_factoring;
pub use pursuit::{Cops, Team, Value};
pub use reach::{Reach, Scope};
pub use solver::Solver;
pub use stats::{MoveGraphStats, Outcomes, Stats};
