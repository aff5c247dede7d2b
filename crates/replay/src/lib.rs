//! Looking back at a finished game. Everything here is worked out from its record.

mod cost;
mod review;
mod steps;

pub use review::{costs, review};
pub use steps::{ByRound, by_round, tables};
