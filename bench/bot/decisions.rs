//! A Wasm module for `timing.ts`. Each call of `main` makes one decision for the top bot as a room
//! does, from replaying the game onwards, and returns its [`Sort`]. After `REPEATS` calls the games
//! move on.

use std::{cell::RefCell, hint::black_box, process::ExitCode};

use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::{
    deal::{Deal, Seed},
    indian_poker::{self as classic, HouseRules, Move, Sight, full_deck},
    indian_poker_party as party,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

const REPEATS: u32 = 5;
/// The deepest stacks that a room allows make the largest trees.
const CHIPS: u32 = 200;

/// In the order of `SORTS` in `timing.ts`.
enum Sort {
    DuelOpening,
    DuelAnswering,
    DuelLater,
    Classic,
    Party,
}

struct Tables {
    /// A duel, then a larger table.
    classic: [classic::Game; 2],
    party: party::Game,
    rng: StdRng,
    calls: u32,
}

thread_local! {
    static TABLES: RefCell<Tables> = {
        let mut rng = StdRng::seed_from_u64(4);
        let classic = [true, false].map(|duel| deal_classic(duel, &mut rng));
        RefCell::new(Tables { classic, party: deal_party(&mut rng), rng, calls: 0 })
    };
}

fn main() -> ExitCode {
    TABLES.with_borrow_mut(|Tables { classic, party, rng, calls }| {
        let table = (*calls / REPEATS % 3) as usize;
        *calls += 1;
        let moves_on = *calls % REPEATS == 0;
        let sort = match classic.get_mut(table) {
            Some(game) => decide_classic(game, moves_on, rng),
            None => decide_party(party, moves_on, rng),
        };
        ExitCode::from(sort as u8)
    })
}

fn decide_classic(game: &mut classic::Game, moves_on: bool, rng: &mut StdRng) -> Sort {
    let sight = game.sight(game.to_act());
    let (duel, habits) = (sight.seats.len() == 2, black_box(Habits::of(&game.history())));
    // A rival with no known habits is solved for, which is the slower way.
    let habits = if duel { Habits::default() } else { habits };
    let bots_move = black_box(top::choose(&sight, &habits, &Goal::Classic, rng));
    if moves_on {
        let step = if duel && rng.random_bool(0.4) { bots_move } else { rivals_move(&sight, rng) };
        game.play(step).expect("a legal move");
        if game.is_over() {
            *game = deal_classic(duel, rng);
        }
    }
    match sight.round_moves.len() {
        _ if !duel => Sort::Classic,
        0 => Sort::DuelOpening,
        1 => Sort::DuelAnswering,
        _ => Sort::DuelLater,
    }
}

fn decide_party(game: &mut party::Game, moves_on: bool, rng: &mut StdRng) -> Sort {
    let goal = Goal::of_party(game);
    let habits = Habits::of_party(&game.history());
    black_box(top::choose(&game.sight(game.to_act()), &habits, &goal, rng));
    // Several moves at a time, so that a run reaches the end of the game.
    for _ in 0..if moves_on { 5 } else { 0 } {
        let step = match rivals_move(&game.sight(game.to_act()), rng) {
            Move::Bet(chips) => party::Move::Bet(chips),
            _ => party::Move::Fold,
        };
        game.play(step).expect("a legal move");
        if game.to_act().is_none() {
            *game = deal_party(rng);
        }
    }
    Sort::Party
}

fn deal_classic(duel: bool, rng: &mut StdRng) -> classic::Game {
    let mut deck = full_deck();
    deck.shuffle(rng);
    let seats = if duel { 2 } else { rng.random_range(3..=8) };
    let rules = HouseRules { ten_penalty: rng.random(), ..HouseRules::default() };
    classic::Game::start(vec![CHIPS; seats], deck, rules).expect("a valid start").0
}

/// The fullest and longest game, which has the most to replay.
fn deal_party(rng: &mut StdRng) -> party::Game {
    let house_rules = party::HouseRules { ten_penalty: rng.random(), ..Default::default() };
    let setup = party::Setup { rounds: *party::ROUNDS.end(), chips: vec![CHIPS; 8], house_rules };
    let deck = party::Deck::shuffled(Deal::new(Seed(rng.random()), Vec::new()));
    party::Game::start(setup, deck).expect("a valid start").0
}

/// Small raises are the slowest to follow in a duel, and leave the most to imagine at a table.
fn rivals_move(sight: &Sight, rng: &mut StdRng) -> Move {
    let legal = sight.legal.expect("it is this player's turn");
    if sight.seats.len() > 2 && rng.random_bool(0.7) {
        return Style::EASY.choose(sight, rng);
    }
    Move::Bet((legal.min + rng.random_range(1..4)).min(legal.max))
}
