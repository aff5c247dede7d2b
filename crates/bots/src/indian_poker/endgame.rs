//! Where winning chips and winning a two-player game part ways, the game comes first.

use games::indian_poker::{ANTE, Move, Sight, TEN_PENALTY};

use super::{Mix, counting, solver::RANKS};

/// For a duel of Classic.
pub fn adjust(mix: Mix, sight: &Sight) -> Mix {
    let (Some(me), Some(legal)) = (sight.viewer, sight.legal) else { return mix };
    let all_chips = sight.pot + sight.seats.iter().map(|seat| seat.chips).sum::<u32>();
    let chips = sight.seats[me].chips;
    let later_rounds = sight.cards_left as u32 / 2;
    if later_rounds == 0 && 2 * chips < all_chips {
        // Folding would lose the game, so even a hopeless bet is no worse.
        return mix.map(|step| if step == Move::Fold { Move::Bet(legal.max) } else { step });
    }
    let tens = if sight.rules.ten_penalty { counting::unseen(sight)[RANKS - 1] } else { 0 };
    let folding_to_the_end = later_rounds * ANTE + u32::from(tens) * TEN_PENALTY;
    let Some(spare) = chips.checked_sub(folding_to_the_end + all_chips / 2 + 1) else { return mix };
    // The game is already won, so only chips that the win does not need are played with.
    mix.map(|step| match step {
        Move::Bet(_) if legal.min > spare => Move::Fold,
        Move::Bet(chips) if chips > spare => Move::Bet(legal.min),
        step => step,
    })
}
