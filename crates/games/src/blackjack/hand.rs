use std::fmt;

use crate::{Card, Rank};

/// No hand is longer than 21 aces and the card that busts them.
const MOST_CARDS: usize = 22;

/// What a card counts, with an ace as 1.
pub fn points(card: Card) -> u8 {
    card.rank.number().min(10)
}

/// Two or more cards, of which only the last can have passed 21.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hand {
    cards: [Card; MOST_CARDS],
    count: u8,
    /// The total with every ace as 1.
    hard: u8,
    has_ace: bool,
    split: bool,
}

impl Hand {
    pub fn dealt(first: Card, second: Card) -> Self {
        let mut cards = [first; MOST_CARDS];
        cards[1] = second;
        let has_ace = first.rank == Rank::Ace || second.rank == Rank::Ace;
        Self { cards, count: 2, hard: points(first) + points(second), has_ace, split: false }
    }

    /// One half of a split pair, with its new second card.
    pub fn after_split(kept: Card, second: Card) -> Self {
        Self { split: true, ..Self::dealt(kept, second) }
    }

    /// This hand with one more card, or none if it is bust already.
    #[inline]
    pub fn with(mut self, card: Card) -> Option<Self> {
        if self.is_bust() {
            return None;
        }
        self.cards[usize::from(self.count)] = card;
        self.count += 1;
        self.hard += points(card);
        self.has_ace |= card.rank == Rank::Ace;
        Some(self)
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.count)]
    }

    pub fn total(&self) -> u8 {
        if self.is_soft() { self.hard + 10 } else { self.hard }
    }

    /// Whether an ace is counting 11.
    pub fn is_soft(&self) -> bool {
        self.has_ace && self.hard <= 11
    }

    pub fn is_bust(&self) -> bool {
        self.hard > 21
    }

    pub fn is_natural(&self) -> bool {
        self.count == 2 && self.total() == 21 && !self.split
    }

    /// Two cards of equal value, so a king and a ten are a pair.
    pub fn is_pair(&self) -> bool {
        self.count == 2 && points(self.cards[0]) == points(self.cards[1])
    }

    /// The dealer draws to 16 and stands on every 17, soft ones too.
    pub fn dealer_draws(&self) -> bool {
        self.total() < 17
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cards().iter().map(Card::to_string)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hand(text: &str) -> Option<Hand> {
        let mut cards = text.split(' ').map(|card| card.parse().unwrap());
        let dealt = Hand::dealt(cards.next()?, cards.next()?);
        cards.try_fold(dealt, Hand::with)
    }

    #[test]
    fn an_ace_counts_eleven_unless_that_passes_21() {
        let totals = [
            ("AS 6H", 17, true),
            ("AS 6H KD", 17, false),
            ("5S AH AD 5C", 12, false),
            ("AS AH AD 6C", 19, true),
            ("JS QH KD", 30, false),
        ];
        for (cards, total, soft) in totals {
            let hand = hand(cards).unwrap();
            assert_eq!((hand.total(), hand.is_soft()), (total, soft), "{cards}");
        }
    }

    #[test]
    fn only_the_first_two_cards_make_a_natural() {
        assert!(hand("AS KH").unwrap().is_natural());
        assert!(!hand("5S 6H KD").unwrap().is_natural());
        assert!(!Hand::after_split("AS".parse().unwrap(), "KH".parse().unwrap()).is_natural());
    }

    #[test]
    fn a_hand_takes_cards_at_21_and_none_once_bust() {
        assert!(hand(&["AS"; MOST_CARDS].join(" ")).unwrap().is_bust());
        assert_eq!(hand("KS QH 2D 2C"), None);
    }
}
