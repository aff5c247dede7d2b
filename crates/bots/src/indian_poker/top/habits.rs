//! What a spectator could have noted about each player.

use games::{
    Card, Seat,
    indian_poker::{Chips, Ending, Event, Move, Reveal},
    indian_poker_party as party,
};

use super::{
    betting::{Betting, SEATS},
    spot::{Deed, strength},
    tally::Tally,
};
use crate::indian_poker::{Odds, counting};

/// Every seat's habits in one game. It is fed only events, which are public, and counts a round's
/// moves once the round's cards are shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    pub(super) seats: [Tally; SEATS],
    /// Since the last shuffle.
    shown: Vec<Card>,
    /// Of the round in play.
    moves: Vec<(Seat, Move)>,
    paid: [Chips; SEATS],
}

impl Habits {
    /// From a Classic game's `history`.
    pub fn of(history: &[Event]) -> Self {
        let mut habits = Self::default();
        history.iter().for_each(|event| habits.watch(event));
        habits
    }

    /// From a Party game's `history`.
    pub fn of_party(history: &[party::Event]) -> Self {
        let mut habits = Self::default();
        history.iter().for_each(|event| habits.watch_party(event));
        habits
    }

    /// Takes in the next event. It must be given all of them, from the game's start.
    pub fn watch(&mut self, event: &Event) {
        match *event {
            Event::Bet { seat, chips, .. } => {
                self.moves.push((seat, Move::Bet(chips)));
                self.paid[seat] += chips;
            }
            Event::Folded { seat, .. } => self.moves.push((seat, Move::Fold)),
            Event::TenPenalty { seat, chips } => self.paid[seat] += chips,
            Event::RoundEnded(ref reveal) => {
                // The other two endings are the game's too.
                if !matches!(reveal.ending, Ending::Split | Ending::Void) {
                    self.count(reveal);
                }
                self.moves.clear();
                self.paid = [0; SEATS];
            }
            Event::RoundStarted { .. } | Event::KnockedOut { .. } => {}
        }
    }

    pub fn watch_party(&mut self, event: &party::Event) {
        match event {
            party::Event::Round(event) => self.watch(event),
            party::Event::Reshuffled => self.shown.clear(),
            party::Event::Scored(_)
            | party::Event::Guessed { .. }
            | party::Event::FreshStack { .. } => {}
        }
    }

    /// How often `seat` stayed in, and of how many chances, in each spot; then the same of raising.
    pub fn counts(&self, seat: Seat) -> Vec<[f32; 2]> {
        self.seats[seat].counts()
    }

    fn count(&mut self, reveal: &Reveal) {
        let mut ranks = [0; SEATS];
        let mut betting = Betting { pot: reveal.pot, ..Betting::default() };
        for (seat, card) in reveal.cards.iter().enumerate() {
            let Some(card) = card else { continue };
            ranks[seat] = reveal.ranking.strength(card.rank);
            let won = if reveal.winners == [seat] { reveal.pot } else { 0 };
            betting.chips[seat] = reveal.chips[seat] + self.paid[seat] - won;
            betting.live[seat] = true;
            betting.pot -= self.paid[seat];
        }
        self.shown.extend(reveal.cards.iter().flatten().chain(reveal.ranking.shared()));
        let left = counting::without(counting::FULL, &self.shown);
        let left = counting::in_order(left, reveal.ranking).map(f32::from);
        for &(seat, step) in &self.moves {
            let mut unseen = left;
            unseen[ranks[seat]] += 1.0;
            let others = betting.live().filter(|&other| other != seat);
            let to_beat = others.map(|other| ranks[other]).max().unwrap_or(0);
            let share = Odds::from_weights(unseen, to_beat).share();
            self.seats[seat].count(Deed::new(&betting, seat, step), strength(share));
            betting = betting.after(seat, step);
        }
    }
}
