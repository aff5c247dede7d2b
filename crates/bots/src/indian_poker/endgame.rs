//! Where winning chips and winning a two-player game part ways, the game comes first.

use games::indian_poker::{ANTE, Chips, Move, Sight, TEN_PENALTY};

use super::{Mix, counting, solver::RANKS};

/// For a duel of Classic.
pub fn adjust(mix: Mix, sight: &Sight) -> Mix {
    let (Some(me), Some(legal)) = (sight.viewer, sight.legal) else { return mix };
    let all_chips = sight.pot + sight.seats.iter().map(|seat| seat.chips).sum::<u32>();
    let chips = sight.seats[me].chips;
    if later_rounds(sight) == 0 && 2 * chips < all_chips {
        // Folding would lose the game, so even a hopeless bet is no worse.
        return mix.map(|step| if step == Move::Fold { Move::Bet(legal.max) } else { step });
    }
    let Some(spare) = chips.checked_sub(folding_to_the_end(sight) + all_chips / 2 + 1) else {
        return mix;
    };
    // The game is already won, so only chips that the win does not need are played with.
    mix.map(|step| match step {
        Move::Bet(_) if legal.min > spare => Move::Fold,
        Move::Bet(chips) if chips > spare => Move::Bet(legal.min),
        step => step,
    })
}

/// How many rounds of a duel may follow the one in play.
pub fn later_rounds(sight: &Sight) -> u32 {
    (sight.cards_left / (2 + sight.ranking.shared().len())) as u32
}

/// The most chips that it can cost to fold this round of a duel and every later one.
pub fn folding_to_the_end(sight: &Sight) -> Chips {
    let fined: u8 = counting::maybe_own(sight)[RANKS - counting::fined(sight)..].iter().sum();
    let fines = if sight.rules.ten_penalty && sight.rules.holdem {
        // Any card may make a straight with the shared ones still to come.
        u32::from(fined > 0) + later_rounds(sight)
    } else {
        fined.into()
    };
    later_rounds(sight) * ANTE + fines * TEN_PENALTY
}
