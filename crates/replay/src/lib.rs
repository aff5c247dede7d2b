//! Looking back at a finished game. Everything here is worked out from its record.

mod cost;
mod reason;
mod review;
mod steps;
mod study;
mod weigh;

pub use cost::{LEAST_COST, serves_the_game};
pub use reason::reason;
pub use review::{costs, review};
pub use steps::{ByRound, by_round, tables};
pub use study::{Study, chips_a_decision};
pub use weigh::{Effort, Weighed, Weighing, chips_of, weigh};
