//! Blackjack advice, and bots that take more or less of it.

mod chart;

pub use chart::best_play;
use games::blackjack::{Choice, Hand, Legal, Move, Sight};
use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Plays its hand as the dealer would.
    Novice,
    /// Follows the chart.
    Sound,
    /// Follows the chart, and in the last hands bets what it takes to finish first.
    Sharp,
}

/// The best play on the viewer's turn.
pub fn hint(sight: &Sight) -> Option<Choice> {
    let Some(Legal::Choose(choices)) = &sight.legal else { return None };
    Some(best_play(active_hand(sight)?, sight.up_card?, |choice| choices.contains(&choice)))
}

/// A legal move for the viewer, if one is awaited.
pub fn choose(sight: &Sight, skill: Skill, rng: &mut (impl Rng + ?Sized)) -> Option<Move> {
    match sight.legal.as_ref()? {
        &Legal::Bet { max } => {
            let usual = rng.random_range(max / 10..=max / 5);
            let needed = chips_to_lead(sight).filter(|_| skill == Skill::Sharp);
            Some(Move::Bet(sight.viewer?, needed.unwrap_or(0).max(usual).clamp(1, max)))
        }
        Legal::Choose(_) if skill == Skill::Novice => {
            let draws = active_hand(sight)?.dealer_draws();
            Some(Move::Choose(if draws { Choice::Hit } else { Choice::Stand }))
        }
        Legal::Choose(_) => hint(sight).map(Move::Choose),
    }
}

fn active_hand(sight: &Sight) -> Option<&Hand> {
    let seat = sight.seats.get(sight.viewer?)?;
    Some(&seat.spots.get(seat.active?)?.hand)
}

/// In the last two hands, the win that would pass every rival even if their bets win too.
fn chips_to_lead(sight: &Sight) -> Option<u32> {
    let me = sight.viewer.filter(|_| sight.round + 2 > sight.hands)?;
    let rivals = sight.seats.iter().enumerate().filter(|&(seat, _)| seat != me);
    let best = rivals.map(|(_, rival)| rival.chips + rival.bet + rival.bet).max()?;
    u32::try_from((best - sight.seats[me].chips).whole() + 1).ok()
}
