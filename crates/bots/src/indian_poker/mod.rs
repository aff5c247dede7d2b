//! Indian Poker bots. `docs/bots.md` explains the method and gives their measured strength.

mod counting;
mod endgame;
pub mod heads_up;
pub mod ladder;
mod mix;
mod reading;
mod style;
pub mod top;

pub use counting::{Odds, unseen};
use games::{
    Seat,
    indian_poker::{Legal, Move, Sight},
};
pub use mix::Mix;
use rand::Rng;
pub use solver;
use style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Forgets the cards that are gone, and stays in too often.
    Easy,
    /// Counts cards and weighs the price, but takes no hint from the bets.
    Normal,
    /// Solves the round against one rival, and reads the bets of several. It plays for chips,
    /// from the sight alone; a room's Hard level is [`top`].
    Hard,
}

/// A legal move for the viewer of `sight`, whose turn it is.
pub fn choose(level: Level, sight: &Sight, rng: &mut impl Rng) -> Move {
    strategy(level, sight).sample(rng)
}

/// How often a bot makes each move here. Out of turn, it is a fold.
pub fn strategy(level: Level, sight: &Sight) -> Mix {
    strategy_with(level, sight, endgame::adjust)
}

/// `endgame` fits a solved round to the way that the whole game is won.
pub(crate) fn strategy_with(
    level: Level,
    sight: &Sight,
    endgame: fn(Mix, &Sight, Seat, Legal) -> Mix,
) -> Mix {
    let (Some(me), Some(legal)) = (sight.viewer, sight.legal) else {
        return Mix::always(Move::Fold);
    };
    match level {
        Level::Easy => {
            let odds = Odds::from_weights(counting::FULL.map(f32::from), counting::to_beat(sight));
            Style::LOOSE.mix(odds, sight, legal)
        }
        Level::Normal => Style::STEADY.mix(Odds::counted(sight), sight, legal),
        Level::Hard => {
            match only_rival(sight, me).and_then(|rival| heads_up::mix(sight, me, rival, None)) {
                Some(solved) => endgame(solved, sight, me, legal),
                None => Style::SHARP.mix(reading::odds(sight, me), sight, legal),
            }
        }
    }
}

fn only_rival(sight: &Sight, me: Seat) -> Option<Seat> {
    let mut rivals = (0..sight.seats.len()).filter(|&s| s != me && !sight.seats[s].knocked_out);
    rivals.next().filter(|_| rivals.next().is_none())
}
