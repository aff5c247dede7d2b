//! Finished games: stored once, listed by player, and played back. Parameters come as they were
//! typed in the address, so that a refusal can name them.

mod improvement;
mod ladder;
mod lists;
mod packed;
mod review;
mod steps;
mod stored;
mod summary;
pub mod tournaments;

pub use improvement::improvement;
pub use lists::{games_of, profile};
use protocol::{ErrorCode, Refusal};
pub use review::{costs, review};
pub use steps::steps;
pub use stored::{StoredGame, load, store};
pub use summary::{summarise_old_games, summary};

fn bad_parameter(name: &str, demand: &str) -> Refusal {
    Refusal::new(ErrorCode::Malformed, format!("{name} {demand}.")).in_field(name)
}

/// For a parameter that counts from 0.
fn out_of_range(name: &str, count: usize) -> Refusal {
    let last = count.saturating_sub(1);
    bad_parameter(name, &format!("must be from 0 to {last}")).within(0, last as u32)
}
