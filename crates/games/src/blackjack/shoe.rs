use std::{str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::DECKS;
use crate::{Card, ParseCardError, deal::Deal};

const SIZE: usize = DECKS * 52;

/// The 208 cards before any shuffle: one whole deck after another.
pub fn full_shoe() -> Vec<Card> {
    Card::all().cycle().take(SIZE).collect()
}

/// Wherever a round's cards come from.
pub trait Draw {
    fn draw(&mut self) -> Result<Card, ShoeError>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShoeError {
    #[error(transparent)]
    NotACard(#[from] ParseCardError),
    #[error("the shoe lists no cards")]
    Empty,
    #[error("the shoe has no {0} left: {DECKS} decks hold each card {DECKS} times")]
    TooMany(Card),
    #[error("the shoe ran out: the game needs more cards than the {0} listed")]
    RanOut(usize),
}

/// When a shuffle was made, so that its cards can be checked without playing the game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Shuffle {
    /// How many cards the game had drawn before it.
    pub at: usize,
    /// How many of the last of those were still in play and so were left out. Only a refill has any.
    pub on_table: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Order {
    Shuffled(Deal),
    /// The cards as they come, across every shuffle.
    Listed(Arc<[Card]>),
}

/// Four decks. It never gives a card that four decks would not have left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoe {
    order: Order,
    /// The top card is last.
    left: Vec<Card>,
    drawn: Vec<Card>,
    on_table: usize,
    shuffles: Vec<Shuffle>,
}

impl Shoe {
    pub fn shuffled(deal: Deal) -> Self {
        Self::new(Order::Shuffled(deal))
    }

    /// A shoe that gives just these cards. One that cannot be there is refused when it is drawn.
    pub fn listed(cards: &[Card]) -> Self {
        Self::new(Order::Listed(cards.into()))
    }

    fn new(order: Order) -> Self {
        let mut shoe =
            Self { order, left: Vec::new(), drawn: Vec::new(), on_table: 0, shuffles: Vec::new() };
        shoe.shuffle();
        shoe
    }

    pub fn cards_left(&self) -> usize {
        self.left.len()
    }

    /// Discards the last hand's cards, and reshuffles once under half the shoe is left.
    pub fn start_hand(&mut self) {
        self.on_table = 0;
        if self.left.len() < SIZE / 2 {
            self.shuffle();
        }
    }

    pub(super) fn drawn(&self) -> &[Card] {
        &self.drawn
    }

    pub(super) fn shuffles(&self) -> &[Shuffle] {
        &self.shuffles
    }

    /// None for a listed shoe, the only kind that can fail to give a card.
    pub(super) fn deal(&self) -> Option<&Deal> {
        if let Order::Shuffled(deal) = &self.order { Some(deal) } else { None }
    }

    /// Puts back every card that is not on the table.
    fn shuffle(&mut self) {
        let mut cards = full_shoe();
        for held in &self.drawn[self.drawn.len() - self.on_table..] {
            cards.remove(cards.iter().position(|card| card == held).expect("it came from here"));
        }
        if let Some(deal) = self.deal() {
            cards = deal.shuffled(self.shuffles.len() as u32, cards);
            cards.reverse();
        }
        self.left = cards;
        self.shuffles.push(Shuffle { at: self.drawn.len(), on_table: self.on_table });
    }
}

impl Draw for Shoe {
    fn draw(&mut self) -> Result<Card, ShoeError> {
        if self.left.is_empty() {
            self.shuffle();
        }
        let ran_out = ShoeError::RanOut(self.drawn.len());
        let card = match &self.order {
            Order::Shuffled(_) => self.left.pop().ok_or(ran_out)?,
            Order::Listed(cards) => {
                let next = *cards.get(self.drawn.len()).ok_or(ran_out)?;
                let place = self.left.iter().position(|&card| card == next);
                self.left.swap_remove(place.ok_or(ShoeError::TooMany(next))?)
            }
        };
        self.drawn.push(card);
        self.on_table += 1;
        Ok(card)
    }
}

/// The top cards of one shoe, apart by spaces or commas: `2H 7C 3D`.
impl FromStr for Shoe {
    type Err = ShoeError;

    fn from_str(text: &str) -> Result<Self, ShoeError> {
        let mut cards = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()) {
            let card = word.parse()?;
            if cards.iter().filter(|&&earlier| earlier == card).count() == DECKS {
                return Err(ShoeError::TooMany(card));
            }
            cards.push(card);
        }
        if cards.is_empty() { Err(ShoeError::Empty) } else { Ok(Self::listed(&cards)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Seed;

    #[test]
    fn the_cards_drawn_across_a_refill_can_be_listed_and_drawn_again() {
        let two_hands = |mut shoe: Shoe| {
            for cards in [100, 120] {
                shoe.start_hand();
                (0..cards).for_each(|_| assert!(shoe.draw().is_ok()));
            }
            shoe
        };
        let shuffled = two_hands(Shoe::shuffled(Deal::new(Seed([7; 32]), Vec::new())));
        assert_eq!(shuffled.shuffles()[1..], [Shuffle { at: 208, on_table: 108 }]);
        assert_eq!(two_hands(Shoe::listed(shuffled.drawn())).shuffles(), shuffled.shuffles());
    }
}
