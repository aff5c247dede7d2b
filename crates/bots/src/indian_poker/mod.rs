//! Bots for Classic and Party. A room's Easy and Normal are each a [`Style`], and its Hard is [`top`].
//! `docs/bots.md` explains the method and gives their measured strength.

mod counting;
pub mod endgame;
pub mod heads_up;
pub mod ladder;
mod mix;
mod reading;
mod style;
pub mod top;

pub use counting::{Odds, maybe_own, to_beat, unseen};
use games::{Seat, indian_poker::Sight};
pub use mix::Mix;
pub use solver;
pub use style::{Sense, Style};

fn only_rival(sight: &Sight, me: Seat) -> Option<Seat> {
    let mut rivals = (0..sight.seats.len()).filter(|&s| s != me && !sight.seats[s].knocked_out);
    rivals.next().filter(|_| rivals.next().is_none())
}
