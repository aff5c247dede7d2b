use super::SetupError;
use crate::{Card, Rank};

/// The 40 cards, ace to ten, before any shuffle.
pub fn full_deck() -> Vec<Card> {
    Card::all().filter(|card| card.rank <= Rank::Ten).collect()
}

/// Distinct cards from ace to ten, dealt from the top and never returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deck {
    cards: Vec<Card>,
    dealt: usize,
}

impl Deck {
    pub fn new(cards: Vec<Card>) -> Result<Self, SetupError> {
        for (position, &card) in cards.iter().enumerate() {
            if card.rank > Rank::Ten {
                return Err(SetupError::CourtCard(card));
            }
            if cards[..position].contains(&card) {
                return Err(SetupError::RepeatedCard(card));
            }
        }
        Ok(Self { cards, dealt: 0 })
    }

    /// The caller has checked that so many are [`Self::left`].
    pub fn draw(&mut self, count: usize) -> &[Card] {
        self.dealt += count;
        &self.cards[self.dealt - count..self.dealt]
    }

    pub fn left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    pub fn in_order(&self) -> &[Card] {
        &self.cards
    }
}
