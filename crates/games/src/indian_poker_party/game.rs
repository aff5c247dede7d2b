use serde::{Deserialize, Serialize};

use super::{Deck, DeckError, HouseRules, Leaving, Move, ROUNDS, Record, SPARE_CHIPS, STACK};
use crate::{
    Card, Money, Outcome, Rank, Seat,
    indian_poker::{self as classic, Chips, PLAYERS, Player, Round, Sight, Terms},
};

/// What a game starts from, beside its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Setup {
    pub rounds: u32,
    /// A stack for each seat at the start, all equal.
    pub chips: Vec<Chips>,
    #[serde(default)]
    pub house_rules: HouseRules,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Party takes {} to {} players, not {}", PLAYERS.start(), PLAYERS.end(), .0)]
    Players(usize),
    #[error("the stacks must be equal, and of {} to {} chips", STACK.start(), STACK.end())]
    Stacks,
    #[error("a game lasts {} to {} rounds, not {}", ROUNDS.start(), ROUNDS.end(), .0)]
    Rounds(u32),
    #[error("the house rules holdem and twists exclude each other")]
    HoldemAndTwists,
    #[error(transparent)]
    Deck(#[from] DeckError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Round(#[from] classic::MoveError),
    #[error("seat {0} is already sitting out")]
    AlreadyOut(Seat),
    #[error("seat {0} is not sitting out")]
    AlreadyIn(Seat),
    #[error("at least two players must stay in")]
    TooFewIn,
    #[error("a game has at most {} seats, leavers' included", PLAYERS.end())]
    NoSeat,
    #[error("only a player who has folded may guess")]
    NotFolded,
    #[error("a player has one guess in a round")]
    AlreadyGuessed,
    #[error(transparent)]
    Deck(#[from] DeckError),
}

/// Something that everyone at the table may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Round(classic::Event),
    /// Every seat's score, after each round's reveal.
    Scored(Vec<Money>),
    Guessed {
        seat: Seat,
        rank: Rank,
    },
    Reshuffled,
    FreshStack {
        seat: Seat,
        chips: Chips,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Guest {
    /// How many starting stacks they have received, the first included.
    stacks: u32,
    /// From the next deal.
    out: bool,
    /// In this round.
    guess: Option<Rank>,
}

const NEW_GUEST: Guest = Guest { stacks: 1, out: false, guess: None };

/// One whole game. It holds every card, so show people a [`Sight`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    deck: Deck,
    moves: Vec<Move>,
    pub(super) left: Vec<Leaving>,
    round: Round,
    /// By seat, as the round's players are.
    guests: Vec<Guest>,
    /// The setup's number, unless the game has been cut short.
    rounds: u32,
}

impl Game {
    /// Deals the first round.
    pub fn start(setup: Setup, deck: Deck) -> Result<(Self, Vec<Event>), SetupError> {
        let Setup { rounds, ref chips, .. } = setup;
        if !PLAYERS.contains(&chips.len()) {
            return Err(SetupError::Players(chips.len()));
        }
        if chips.iter().any(|stack| *stack != chips[0] || !STACK.contains(stack)) {
            return Err(SetupError::Stacks);
        }
        if !ROUNDS.contains(&rounds) {
            return Err(SetupError::Rounds(rounds));
        }
        if setup.house_rules.holdem && setup.house_rules.twists {
            return Err(SetupError::HoldemAndTwists);
        }
        let (round, guests) = (Round::before_the_first(chips), vec![NEW_GUEST; chips.len()]);
        let mut game =
            Self { setup, deck, moves: Vec::new(), left: Vec::new(), round, guests, rounds };
        let mut events = Vec::new();
        game.deal(&mut events)?;
        Ok((game, events))
    }

    /// Plays one move. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, MoveError> {
        // Only a listed deck can refuse a move that is half made.
        let before = self.deck.deal().is_none().then(|| self.clone());
        let played = self.apply(step);
        if let (Err(_), Some(before)) = (&played, before) {
            *self = before;
        }
        played
    }

    /// For the record alone: the rules know only who sits out.
    pub fn note_leaving(&mut self, seat: Seat) {
        self.left.retain(|it| it.seat != seat);
        self.left.push(Leaving { seat, after: self.moves.len() });
    }

    pub fn to_act(&self) -> Option<Seat> {
        self.round.to_act
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn is_last_round(&self) -> bool {
        self.round.number == self.rounds
    }

    /// None in the last round.
    pub fn next_terms(&self) -> Option<Terms> {
        (!self.is_last_round()).then(|| self.terms_of_next_deal())
    }

    pub fn guess_of(&self, seat: Seat) -> Option<Rank> {
        self.guests[seat].guess
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Whether the seat will be passed over at the next deal.
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.guests[seat].out
    }

    /// Each seat's chips, less every stack that it has received.
    pub fn scores(&self) -> Vec<Money> {
        let score = |(player, guest): (&Player, &Guest)| {
            Money::from(player.chips) - Money::from(guest.stacks * self.stack())
        };
        self.round.players.iter().zip(&self.guests).map(score).collect()
    }

    pub fn outcome(&self) -> Outcome {
        let over = self.to_act().is_none();
        Outcome {
            chips: self.round.players.iter().map(|player| player.chips.into()).collect(),
            pot: self.round.pot().into(),
            over,
            winners: Outcome::leaders(&self.scores(), |_| over),
        }
    }

    pub fn sight(&self, viewer: Option<Seat>) -> Sight {
        let HouseRules { ten_penalty, holdem, .. } = self.setup.house_rules;
        let rules = classic::HouseRules { ten_penalty, holdem, ..Default::default() };
        self.round.sight(viewer, rules, self.deck.left())
    }

    /// As [`classic::Game::card_of`].
    pub fn card_of(&self, seat: Seat) -> Option<Card> {
        self.round.card_of(seat)
    }

    /// Every event so far, found by playing the game again.
    pub fn history(&self) -> Vec<Event> {
        let started = Self::start(self.setup.clone(), Deck::listed(self.deck.dealt()));
        let (mut game, mut events) = started.expect("it started once");
        for &step in &self.moves {
            // `play` would copy the whole game before each move, in case it was refused.
            events.extend(game.apply(step).expect("it was played once"));
        }
        events
    }

    pub fn record(&self) -> Record {
        let (setup, moves) = (self.setup.clone(), self.moves.clone());
        Record { setup, deck: self.deck.dealt().to_vec(), moves, left: self.left.clone() }
    }

    fn stack(&self) -> Chips {
        self.setup.chips[0]
    }

    fn apply(&mut self, step: Move) -> Result<Vec<Event>, MoveError> {
        let seat = self.to_act().ok_or(classic::MoveError::GameOver)?;
        let mut told = Vec::new();
        match step {
            Move::Bet(chips) => self.round.bet(seat, chips, &mut told)?,
            Move::Fold | Move::Timeout => self.round.fold(seat, step == Move::Timeout, &mut told),
            Move::Guess(seat, rank) => return self.guess(seat, rank),
            Move::Out(seat) => self.sit(seat, true)?,
            Move::In(seat) => self.sit(seat, false)?,
            Move::Join => self.join()?,
            Move::Last | Move::End => self.rounds = self.round.number,
        }
        let goes_on = !self.is_last_round();
        if step == Move::End {
            self.round.void(|_| true, &mut told);
        } else if self.to_act().is_none() {
            self.round.settle(self.setup.house_rules.ten_penalty, goes_on, &mut told);
        }
        let mut events: Vec<_> = told.into_iter().map(Event::Round).collect();
        if self.to_act().is_none() {
            events.push(Event::Scored(self.scores()));
            if goes_on {
                self.deal(&mut events)?;
            }
        }
        self.moves.push(step);
        Ok(events)
    }

    fn guess(&mut self, seat: Seat, rank: Rank) -> Result<Vec<Event>, MoveError> {
        if !self.round.players.get(seat).ok_or(classic::MoveError::EmptySeat(seat))?.folded {
            return Err(MoveError::NotFolded);
        }
        if self.guests[seat].guess.is_some() {
            return Err(MoveError::AlreadyGuessed);
        }
        self.guests[seat].guess = Some(rank);
        self.moves.push(Move::Guess(seat, rank));
        Ok(vec![Event::Guessed { seat, rank }])
    }

    fn terms_of_next_deal(&self) -> Terms {
        self.setup.house_rules.terms(self.round.number + 1, self.setup.rounds)
    }

    fn sit(&mut self, seat: Seat, out: bool) -> Result<(), MoveError> {
        let staying_in = self.guests.iter().filter(|guest| !guest.out).count();
        let guest = self.guests.get_mut(seat).ok_or(classic::MoveError::EmptySeat(seat))?;
        match (guest.out, out) {
            (true, true) => Err(MoveError::AlreadyOut(seat)),
            (false, false) => Err(MoveError::AlreadyIn(seat)),
            (false, true) if staying_in <= *PLAYERS.start() => Err(MoveError::TooFewIn),
            _ => {
                guest.out = out;
                Ok(())
            }
        }
    }

    fn join(&mut self) -> Result<(), MoveError> {
        if self.guests.len() == *PLAYERS.end() {
            return Err(MoveError::NoSeat);
        }
        self.guests.push(NEW_GUEST);
        self.round.players.push(Player { chips: self.stack(), ..Player::default() });
        Ok(())
    }

    /// Everyone dealt in has a chip left after the ante, so there is always someone to act.
    fn deal(&mut self, events: &mut Vec<Event>) -> Result<(), DeckError> {
        let (chips, terms) = (self.stack(), self.terms_of_next_deal());
        for (seat, (player, guest)) in
            self.round.players.iter_mut().zip(&mut self.guests).enumerate()
        {
            (player.dealt_in, guest.guess) = (!guest.out, None);
            while player.dealt_in && player.chips < terms.ante + SPARE_CHIPS {
                player.chips += chips;
                guest.stacks += 1;
                events.push(Event::FreshStack { seat, chips });
            }
        }
        let needed = self.round.cards_needed(terms.order);
        if self.deck.left() < needed {
            self.deck.shuffle();
            self.round.seen.clear();
            events.push(Event::Reshuffled);
        }
        let mut told = Vec::new();
        self.round.deal(terms, self.deck.draw(needed)?, &mut told);
        events.extend(told.into_iter().map(Event::Round));
        Ok(())
    }
}
