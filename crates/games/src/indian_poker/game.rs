use serde::{Deserialize, Serialize};

use super::{
    ANTE, Chips, Ending, Event, Legal, Move, MoveError, Order, PLAYERS, Round, STACK, Sight, Terms,
    deck::Deck,
};
use crate::{Card, Money, Outcome, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct HouseRules {
    pub ten_penalty: bool,
    pub knockout: bool,
    pub bot_takes_over: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub holdem: bool,
}

impl HouseRules {
    fn order(self) -> Order {
        if self.holdem { Order::Holdem } else { Order::High }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Indian Poker takes {} to {} players, not {}", PLAYERS.start(), PLAYERS.end(), .0)]
    Players(usize),
    #[error("a stack starts with {} to {} chips, not {}", STACK.start(), STACK.end(), .0)]
    Stack(Chips),
    #[error("{0} is not in the deck, which runs from A to 10")]
    CourtCard(Card),
    #[error("{0} is in the deck twice")]
    RepeatedCard(Card),
    #[error("the deck has fewer cards than one round takes")]
    TooFewCards,
}

/// One whole game of Classic. It holds every card, so show people a [`Sight`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: HouseRules,
    pub(super) starting_chips: Vec<Chips>,
    pub(super) deck: Deck,
    pub(super) moves: Vec<Move>,
    round: Round,
    is_last_round: bool,
    leavers: Vec<Seat>,
    /// Each with the round that took their last chip.
    knockouts: Vec<(Seat, u32)>,
}

impl Game {
    /// Deals the first round from the top of `deck`.
    pub fn start(
        chips: Vec<Chips>,
        deck: Vec<Card>,
        rules: HouseRules,
    ) -> Result<(Self, Vec<Event>), SetupError> {
        if !PLAYERS.contains(&chips.len()) {
            return Err(SetupError::Players(chips.len()));
        }
        if let Some(&stack) = chips.iter().find(|stack| !STACK.contains(stack)) {
            return Err(SetupError::Stack(stack));
        }
        let deck = Deck::new(deck)?;
        if deck.left() < chips.len() + rules.order().shared_cards() {
            return Err(SetupError::TooFewCards);
        }
        let mut game = Self {
            rules,
            round: Round::before_the_first(&chips),
            starting_chips: chips,
            deck,
            moves: Vec::new(),
            is_last_round: false,
            leavers: Vec::new(),
            knockouts: Vec::new(),
        };
        let mut events = Vec::new();
        game.deal(&mut events);
        game.settle_if_played(&mut events);
        Ok((game, events))
    }

    /// Plays one move. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, MoveError> {
        let seat = self.to_act().ok_or(MoveError::GameOver)?;
        let mut events = Vec::new();
        match step {
            Move::Bet(chips) => self.round.bet(seat, chips, &mut events)?,
            Move::Fold | Move::Timeout => self.round.fold(seat, step == Move::Timeout, &mut events),
            Move::Leave(leaver) => self.leave(leaver, &mut events)?,
            Move::Abandon => self.void(&mut events),
            Move::Last => self.is_last_round = true,
        }
        if step.takes_the_turn() {
            self.settle_if_played(&mut events);
        }
        self.moves.push(step);
        Ok(events)
    }

    /// Undoes a leave that the game has outlived. Nothing else followed from it, so the record
    /// simply loses that move.
    pub fn take_back_leave(&mut self, seat: Seat) {
        if !self.is_over() {
            self.leavers.retain(|&leaver| leaver != seat);
            self.moves.retain(|&step| step != Move::Leave(seat));
        }
    }

    pub fn to_act(&self) -> Option<Seat> {
        self.round.to_act
    }

    pub fn legal(&self) -> Option<Legal> {
        self.round.legal()
    }

    pub fn is_over(&self) -> bool {
        self.to_act().is_none()
    }

    /// Whether [`Move::Last`] has been played.
    pub fn is_last_round(&self) -> bool {
        self.is_last_round
    }

    /// Every chip that is in no stack.
    pub fn pot(&self) -> Chips {
        self.round.pot()
    }

    /// The round in which this seat was knocked out.
    pub fn knocked_out_in(&self, seat: Seat) -> Option<u32> {
        self.knockouts.iter().find(|knockout| knockout.0 == seat).map(|knockout| knockout.1)
    }

    pub fn outcome(&self) -> Outcome {
        let chips: Vec<Money> = self.round.players.iter().map(|it| it.chips.into()).collect();
        let decided = self.is_over() && self.moves.last() != Some(&Move::Abandon);
        let winners = Outcome::leaders(&chips, |seat| decided && !self.leavers.contains(&seat));
        Outcome { chips, pot: self.pot().into(), over: self.is_over(), winners }
    }

    pub fn sight(&self, viewer: Option<Seat>) -> Sight {
        self.round.sight(viewer, self.rules, self.deck.left())
    }

    /// Whoever asks, so it is only for a phone that faces away from its owner, or an agreed screen.
    pub fn card_of(&self, seat: Seat) -> Option<Card> {
        self.round.card_of(seat)
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        let terms = Terms { order: self.rules.order(), ante: ANTE };
        self.round.deal(terms, self.deck.draw(self.round.cards_needed(terms.order)), events);
    }

    /// A loop, because a round in which nobody can bet is played as soon as it is dealt.
    fn settle_if_played(&mut self, events: &mut Vec<Event>) {
        while self.to_act().is_none() {
            let ending = self.round.settle(self.rules.ten_penalty, self.can_deal_again(), events);
            if ending != Ending::Tie && self.rules.knockout {
                self.knock_out(events);
            }
            if ending == Ending::Split || (ending != Ending::Tie && !self.can_play_on()) {
                return;
            }
            self.deal(events);
        }
    }

    fn knock_out(&mut self, events: &mut Vec<Event>) {
        for seat in self.round.seats_from(0, |player| player.chips == 0 && player.dealt_in) {
            self.round.players[seat].dealt_in = false;
            self.knockouts.push((seat, self.round.number));
            events.push(Event::KnockedOut { seat });
        }
    }

    fn can_deal_again(&self) -> bool {
        !self.is_last_round && self.deck.left() >= self.round.cards_needed(self.rules.order())
    }

    fn can_play_on(&self) -> bool {
        !self.round.someone_is_broke() && self.round.dealt_in() > 1 && self.can_deal_again()
    }

    fn leave(&mut self, seat: Seat, events: &mut Vec<Event>) -> Result<(), MoveError> {
        let present = self.round.players.get(seat).filter(|_| !self.leavers.contains(&seat));
        let leaver = present.ok_or(MoveError::EmptySeat(seat))?;
        let plays_on = !leaver.dealt_in || self.rules.bot_takes_over;
        self.leavers.push(seat);
        if !plays_on || self.leavers.len() == self.round.players.len() {
            self.void(events);
        }
        Ok(())
    }

    fn void(&mut self, events: &mut Vec<Event>) {
        self.round.void(|seat| !self.leavers.contains(&seat), events);
    }
}
