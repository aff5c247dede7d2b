//! The top bot, which plays for the chance of winning the game. It is a room's Hard level.

mod betting;
mod draws;
pub mod duel;
mod goal;
mod habits;
mod kinds;
pub mod network;
mod outlook;
mod read;
mod search;
mod spot;
mod tally;

use games::indian_poker::{Move, Sight};
pub use goal::Goal;
pub use habits::Habits;
pub use outlook::Outlook;
use rand::Rng;
pub use read::Read;
pub use search::best_reply;
pub use tally::Traits;

use super::{Mix, endgame, only_rival};

/// Playing against a habit opens the bot to being played against, so in a duel it keeps to the
/// solved round while there is this much chance that the rival is sound.
const MAYBE_SOUND: f32 = 0.1;

/// A legal move for the viewer of `sight`, whose turn it is.
pub fn choose(sight: &Sight, habits: &Habits, goal: &Goal, rng: &mut impl Rng) -> Move {
    strategy(sight, habits, goal).sample(rng)
}

/// How often the bot makes each move here. Out of turn, it is a fold.
pub fn strategy(sight: &Sight, habits: &Habits, goal: &Goal) -> Mix {
    let Some(me) = sight.legal.and(sight.viewer) else {
        return Mix::always(Move::Fold);
    };
    let read = Read::new(sight, habits);
    let rival = only_rival(sight, me).filter(|_| goal.contenders(sight).count() == 2);
    let mix = (rival.filter(|_| read.sound >= MAYBE_SOUND))
        .and_then(|rival| duel::mix(sight, goal, me, rival))
        .unwrap_or_else(|| best_reply(&network::LEARNED, sight, &read, goal));
    // Both ways may take a small risk for chips, which is wrong when the win is certain.
    if rival.is_some() && *goal == Goal::Classic { endgame::adjust(mix, sight) } else { mix }
}
