//! A game of Classic or Party through the real rules, with what a spectator notes as it goes.

use bots::indian_poker::top::{Goal, Habits};
use games::{
    Seat,
    deal::{Deal, Seed},
    indian_poker::{self as classic, Chips, HouseRules, Move, Sight, full_deck},
    indian_poker_party as party,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub seats: usize,
    pub chips: Chips,
    /// Party's. None for Classic.
    pub rounds: Option<u32>,
    pub rules: HouseRules,
    /// Party's.
    pub twists: bool,
    pub rising_ante: bool,
}

impl Setup {
    /// As a room's settings start out.
    pub fn usual(seats: usize, party: bool) -> Self {
        let (rounds, rules) = (party.then_some(15), HouseRules::default());
        Self { seats, chips: 30, rounds, rules, twists: false, rising_ante: false }
    }
}

enum Game {
    Classic(classic::Game),
    Party(party::Game),
}

pub struct Table {
    game: Game,
    pub habits: Habits,
}

impl Table {
    /// The same `deal` gives the same cards.
    pub fn new(setup: Setup, deal: u64) -> Self {
        let (chips, mut dealer) = (vec![setup.chips; setup.seats], StdRng::seed_from_u64(deal));
        let Some(rounds) = setup.rounds else {
            let mut deck = full_deck();
            deck.shuffle(&mut dealer);
            let (game, events) =
                classic::Game::start(chips, deck, setup.rules).expect("a valid start");
            return Self { game: Game::Classic(game), habits: Habits::of(&events) };
        };
        let Setup { rules: HouseRules { ten_penalty, holdem, .. }, twists, rising_ante, .. } =
            setup;
        let house_rules = party::HouseRules { ten_penalty, holdem, twists, rising_ante };
        let deck = party::Deck::shuffled(Deal::new(Seed(dealer.random()), Vec::new()));
        let started = party::Game::start(party::Setup { rounds, chips, house_rules }, deck);
        let (game, events) = started.expect("a valid start");
        Self { game: Game::Party(game), habits: Habits::of_party(&events) }
    }

    pub fn to_act(&self) -> Option<Seat> {
        match &self.game {
            Game::Classic(game) => game.to_act(),
            Game::Party(game) => game.to_act(),
        }
    }

    pub fn sight(&self, seat: Seat) -> Sight {
        match &self.game {
            Game::Classic(game) => game.sight(Some(seat)),
            Game::Party(game) => game.sight(Some(seat)),
        }
    }

    pub fn goal(&self) -> Goal {
        match &self.game {
            Game::Classic(_) => Goal::Classic,
            Game::Party(game) => Goal::of_party(game),
        }
    }

    pub fn play(&mut self, step: Move) {
        match &mut self.game {
            Game::Classic(game) => {
                game.play(step).expect("a legal move").iter().for_each(|it| self.habits.watch(it));
            }
            Game::Party(game) => {
                let step = match step {
                    Move::Bet(chips) => party::Move::Bet(chips),
                    _ => party::Move::Fold,
                };
                let events = game.play(step).expect("a legal move");
                events.iter().for_each(|event| self.habits.watch_party(event));
            }
        }
    }

    /// Empty for Classic.
    pub fn party_history(&self) -> Vec<party::Event> {
        if let Game::Party(game) = &self.game { game.history() } else { Vec::new() }
    }

    /// 1 for an outright win, and an equal part of a shared one.
    pub fn share_of_the_win(&self, seat: Seat) -> f32 {
        let winners = match &self.game {
            Game::Classic(game) => game.outcome().winners,
            Game::Party(game) => game.outcome().winners,
        };
        f32::from(winners.contains(&seat)) / winners.len() as f32
    }
}
