use serde::{Deserialize, Serialize};

use super::{
    Bet, Choice, Event, HANDS, HouseRules, Move, PLAYERS, Round, STACK, Shoe, ShoeError, Showdown,
    Spot,
};
use crate::{Money, Outcome, Seat};

/// What a game starts from, beside its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Setup {
    /// By seat.
    pub chips: Vec<u32>,
    #[serde(default = "usual_hands")]
    pub hands: u32,
    #[serde(default)]
    pub house_rules: HouseRules,
}

fn usual_hands() -> u32 {
    10
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a Blackjack table takes {} to {} players, not {}", PLAYERS.start(), PLAYERS.end(), .0)]
    Players(usize),
    #[error("a stack starts with {} to {} chips, not {}", STACK.start(), STACK.end(), .0)]
    Stack(u32),
    #[error("a game lasts {} to {} hands, not {}", HANDS.start(), HANDS.end(), .0)]
    Hands(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("nobody is in seat {0}")]
    EmptySeat(Seat),
    #[error("seat {0} has no bet to make now")]
    NoBetDue(Seat),
    #[error("the bet must be from 1 to {max} chips")]
    Amount { max: u32 },
    #[error("no cards are dealt until the bets are in")]
    StillBetting,
    #[error("this hand may not {}", .0.word())]
    NotAllowed(Choice),
    #[error(transparent)]
    Shoe(#[from] ShoeError),
    #[error("a table has at most {} seats, leavers' included", PLAYERS.end())]
    NoSeat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub chips: Money,
    /// Held here from the bet until the deal.
    pub bet: Option<Bet>,
    pub left: bool,
    /// Nobody waits for their bet.
    pub out: bool,
}

impl Player {
    pub fn with(chips: u32) -> Self {
        Self { chips: chips.into(), bet: None, left: false, out: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Betting,
    Playing(Round),
    Over,
}

/// One whole game. It holds the shoe and the hole card, so show people a [`super::Sight`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) shoe: Shoe,
    pub(super) moves: Vec<Move>,
    pub(super) players: Vec<Player>,
    pub(super) round: u32,
    /// The setup's number, unless the game has been cut short.
    pub(super) hands: u32,
    pub(super) stage: Stage,
    /// The hand just settled, until the next is dealt or passed over.
    pub(super) last: Option<Showdown>,
}

impl Game {
    /// Opens the first hand's bets.
    pub fn start(setup: Setup, shoe: Shoe) -> Result<(Self, Vec<Event>), SetupError> {
        if !PLAYERS.contains(&setup.chips.len()) {
            return Err(SetupError::Players(setup.chips.len()));
        }
        if let Some(&stack) = setup.chips.iter().find(|stack| !STACK.contains(stack)) {
            return Err(SetupError::Stack(stack));
        }
        if !HANDS.contains(&setup.hands) {
            return Err(SetupError::Hands(setup.hands));
        }
        let players = setup.chips.iter().copied().map(Player::with).collect();
        let (moves, hands, stage) = (Vec::new(), setup.hands, Stage::Betting);
        let mut game = Self { setup, shoe, moves, players, round: 0, hands, stage, last: None };
        let mut events = Vec::new();
        game.next_hand(&mut events);
        Ok((game, events))
    }

    /// Plays one move. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, MoveError> {
        // Every other refusal comes before the first change.
        let before = self.shoe.deal().is_none().then(|| self.clone());
        let played = self.apply(step);
        if let (Err(_), Some(before)) = (&played, before) {
            *self = before;
        }
        played
    }

    fn apply(&mut self, step: Move) -> Result<Vec<Event>, MoveError> {
        let shuffles = self.shoe.shuffles().len();
        let mut events = Vec::new();
        match (step, &self.stage) {
            (_, Stage::Over) => return Err(MoveError::GameOver),
            (Move::Bet(seat, chips), _) => self.bet(seat, chips, &mut events)?,
            (Move::Choose(choice), _) => self.choose(choice, false, &mut events)?,
            (Move::Timeout, Stage::Betting) => self.close_bets(&mut events)?,
            (Move::Timeout, _) => self.choose(Choice::Stand, true, &mut events)?,
            (Move::Leave(seat), _) => self.leave(seat, &mut events)?,
            (Move::Abandon | Move::End, _) => self.stop(&mut events)?,
            (Move::Out(seat), _) => self.sit_out(seat, &mut events)?,
            (Move::In(seat), _) => self.seated(seat)?.out = false,
            (Move::Join, _) => self.join()?,
            (Move::Last, _) => self.hands = self.round,
        }
        if self.shoe.shuffles().len() > shuffles {
            events.push(Event::Shuffled);
        }
        self.moves.push(step);
        Ok(events)
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Every chip that is in no stack.
    pub fn pot(&self) -> Money {
        (0..self.players.len()).map(|seat| self.staked(seat)).sum()
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome_under(crate::record::VERSION)
    }

    /// Under version 1 of the rules, a player alone always won.
    pub fn outcome_under(&self, version: u32) -> Outcome {
        let chips: Vec<Money> = self.players.iter().map(|player| player.chips).collect();
        let has_lost_alone =
            version >= 2 && chips.len() == 1 && chips[0] <= self.setup.chips[0].into();
        let decided =
            self.is_over() && self.moves.last() != Some(&Move::Abandon) && !has_lost_alone;
        let winners = Outcome::leaders(&chips, |seat| decided && !self.players[seat].left);
        Outcome { chips, pot: self.pot(), over: self.is_over(), winners }
    }

    pub(super) fn in_play(&self) -> Option<&Round> {
        if let Stage::Playing(round) = &self.stage { Some(round) } else { None }
    }

    pub(super) fn spots_of(&self, seat: Seat) -> impl Iterator<Item = &Spot> {
        self.in_play().into_iter().flat_map(Round::spots).filter(move |spot| spot.seat == seat)
    }

    pub(super) fn staked(&self, seat: Seat) -> Money {
        let waiting = self.players[seat].bet.map(Money::from);
        self.spots_of(seat).map(Spot::stake).chain(waiting).sum()
    }
}
