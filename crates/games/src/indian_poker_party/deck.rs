use std::sync::Arc;

use crate::{Card, deal::Deal, indian_poker::full_deck};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error("the deck lists only {0} cards, and the game needs more")]
    RanOut(usize),
    #[error("{0} is not among the cards left, which are A to 10 once in each shuffle")]
    NotLeft(Card),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Order {
    Shuffled(Deal),
    /// The cards as they are dealt, across every shuffle.
    Listed(Arc<[Card]>),
}

/// The 40 cards, shuffled again whenever too few are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    order: Order,
    /// The top card is first.
    left: Vec<Card>,
    dealt: Vec<Card>,
    shuffles: u32,
}

impl Deck {
    pub fn shuffled(deal: Deal) -> Self {
        Self::new(Order::Shuffled(deal))
    }

    /// A deck that gives just these cards. One that cannot be there is refused when it is dealt.
    pub fn listed(cards: &[Card]) -> Self {
        Self::new(Order::Listed(cards.into()))
    }

    fn new(order: Order) -> Self {
        let mut deck = Self { order, left: Vec::new(), dealt: Vec::new(), shuffles: 0 };
        deck.shuffle();
        deck
    }

    pub(super) fn shuffle(&mut self) {
        self.left = match &self.order {
            Order::Shuffled(deal) => deal.shuffled(self.shuffles, full_deck()),
            Order::Listed(_) => full_deck(),
        };
        self.shuffles += 1;
    }

    /// The caller has checked that so many are [`Self::left`].
    pub(super) fn draw(&mut self, count: usize) -> Result<&[Card], DeckError> {
        for _ in 0..count {
            let place = match &self.order {
                Order::Shuffled(_) => 0,
                Order::Listed(cards) => {
                    let next = cards.get(self.dealt.len()).ok_or(DeckError::RanOut(cards.len()))?;
                    let place = self.left.iter().position(|card| card == next);
                    place.ok_or(DeckError::NotLeft(*next))?
                }
            };
            self.dealt.push(self.left.remove(place));
        }
        Ok(&self.dealt[self.dealt.len() - count..])
    }

    pub(super) fn left(&self) -> usize {
        self.left.len()
    }

    pub(super) fn dealt(&self) -> &[Card] {
        &self.dealt
    }

    /// The number of the shuffle that is being dealt from, counted from 0.
    pub fn shuffle_number(&self) -> u32 {
        self.shuffles - 1
    }

    /// None for a listed deck, the only kind that can fail to give a card.
    pub(super) fn deal(&self) -> Option<&Deal> {
        if let Order::Shuffled(deal) = &self.order { Some(deal) } else { None }
    }
}
