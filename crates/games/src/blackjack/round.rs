use serde::{Deserialize, Serialize};

use super::{Bet, Choice, Draw, Hand, MOST_SPLIT_HANDS, MoveError, ShoeError, Showdown, Spot};
use crate::{Card, Rank, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct HouseRules {
    /// Doubling, splitting, and the dealer's check for a natural.
    pub casino_moves: bool,
}

/// One hand in play. The hole card leaves it only in the [`Showdown`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: HouseRules,
    dealer: Hand,
    spots: Vec<Spot>,
}

impl Round {
    /// One card to each bet in order and one to the dealer, and that twice.
    pub fn deal(
        bets: &[(Seat, Bet)],
        rules: HouseRules,
        shoe: &mut impl Draw,
    ) -> Result<Self, ShoeError> {
        let firsts = bets.iter().map(|_| shoe.draw()).collect::<Result<Vec<_>, _>>()?;
        let up_card = shoe.draw()?;
        let mut spots = Vec::with_capacity(bets.len());
        for (&(seat, bet), first) in bets.iter().zip(firsts) {
            spots.push(Spot::new(seat, bet, Hand::dealt(first, shoe.draw()?)));
        }
        let mut round = Self { rules, dealer: Hand::dealt(up_card, shoe.draw()?), spots };
        if rules.casino_moves && round.dealer.is_natural() {
            round.stand_where(|_| true);
        }
        Ok(round)
    }

    pub fn up_card(&self) -> Card {
        self.dealer.cards()[0]
    }

    /// In playing order.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The place in [`Self::spots`] of the hand to be played; none when the dealer is next.
    pub fn active(&self) -> Option<usize> {
        self.spots.iter().position(|spot| spot.open)
    }

    /// Whether the cards allow this on the active hand. Paying for it is the caller's matter.
    pub fn allows(&self, choice: Choice) -> bool {
        let Some(spot) = self.active().map(|at| &self.spots[at]) else { return false };
        let held = || self.spots.iter().filter(|other| other.seat == spot.seat).count();
        match choice {
            Choice::Hit | Choice::Stand => true,
            Choice::Double => self.rules.casino_moves && spot.hand.cards().len() == 2,
            Choice::Split => {
                self.rules.casino_moves && spot.hand.is_pair() && held() < MOST_SPLIT_HANDS
            }
        }
    }

    /// Plays the active hand, and returns it as it now stands.
    pub fn choose(&mut self, choice: Choice, shoe: &mut impl Draw) -> Result<Spot, MoveError> {
        let at = self.active().filter(|_| self.allows(choice));
        let at = at.ok_or(MoveError::NotAllowed(choice))?;
        let spot = &mut self.spots[at];
        match choice {
            Choice::Stand => spot.open = false,
            Choice::Hit | Choice::Double => {
                spot.hand = spot.hand.with(shoe.draw()?).expect("an open hand is not bust");
                spot.doubled = choice == Choice::Double;
                spot.open = !spot.doubled && !spot.hand.is_bust();
            }
            Choice::Split => {
                let half = |kept: Card, second| Spot {
                    hand: Hand::after_split(kept, second),
                    open: kept.rank != Rank::Ace,
                    ..*spot
                };
                let pair = spot.hand.cards();
                let halves = [half(pair[0], shoe.draw()?), half(pair[1], shoe.draw()?)];
                self.spots.splice(at..=at, halves);
            }
        }
        Ok(self.spots[at])
    }

    /// Stands every open hand of the seats that pass `test`, in or out of turn.
    pub(super) fn stand_where(&mut self, test: impl Fn(Seat) -> bool) {
        for spot in self.spots.iter_mut().filter(|spot| test(spot.seat)) {
            spot.open = false;
        }
    }

    /// Plays the dealer's hand, even if every player is bust. A hand that is still open stands.
    pub fn finish(self, shoe: &mut impl Draw) -> Result<Showdown, ShoeError> {
        let mut dealer = self.dealer;
        while dealer.dealer_draws() {
            dealer = dealer.with(shoe.draw()?).expect("a hand under 17 is not bust");
        }
        Ok(Showdown { dealer, spots: self.spots })
    }
}
