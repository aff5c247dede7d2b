//! A Wasm module for `timing.ts`. Each call of `main` makes one decision for the top bot as a room
//! does, from replaying the game onwards, and returns its [`Sort`]. After `REPEATS` calls the games
//! move on.

use std::{cell::RefCell, hint::black_box, ops::RangeInclusive, process::ExitCode};

use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::{
    deal::{Deal, Seed},
    indian_poker::{self as classic, HouseRules, Move, Order, Sight, full_deck},
    indian_poker_party as party,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

const REPEATS: u32 = 5;
/// The deepest stacks that a room allows make the largest trees.
const CHIPS: u32 = 200;

/// In the order of `SORTS` in `timing.ts`.
enum Sort {
    Duel,
    HoldemDuel,
    Classic,
    HoldemClassic,
    PartyDuel,
    Party,
    HoldemParty,
    LowParty,
}

/// How many seats a table may have, and whether it plays Hold'em (in Classic) or twists with the
/// rising ante (in Party).
type Kind = (RangeInclusive<usize>, bool);
const CLASSIC: [Kind; 4] = [(2..=2, false), (2..=2, true), (3..=8, false), (3..=8, true)];
const PARTY: [Kind; 5] =
    [(2..=2, true), (8..=8, false), (6..=6, true), (7..=7, true), (8..=8, true)];

struct Tables {
    classic: [classic::Game; CLASSIC.len()],
    party: [party::Game; PARTY.len()],
    rng: StdRng,
    calls: u32,
}

thread_local! {
    static TABLES: RefCell<Tables> = {
        let mut rng = StdRng::seed_from_u64(4);
        let classic = CLASSIC.map(|kind| deal_classic(kind, &mut rng));
        let party = PARTY.map(|kind| deal_party(kind, &mut rng));
        RefCell::new(Tables { classic, party, rng, calls: 0 })
    };
}

fn main() -> ExitCode {
    TABLES.with_borrow_mut(|Tables { classic, party, rng, calls }| {
        let table = (*calls / REPEATS) as usize % (CLASSIC.len() + PARTY.len());
        *calls += 1;
        let moves_on = *calls % REPEATS == 0;
        let sort = match table.checked_sub(CLASSIC.len()) {
            None => decide_classic(&mut classic[table], CLASSIC[table].clone(), moves_on, rng),
            Some(table) => decide_party(&mut party[table], PARTY[table].clone(), moves_on, rng),
        };
        ExitCode::from(sort as u8)
    })
}

fn decide_classic(game: &mut classic::Game, kind: Kind, moves_on: bool, rng: &mut StdRng) -> Sort {
    let sight = game.sight(game.to_act());
    let step = decide(&sight, Habits::of(&game.history()), &Goal::Classic, rng);
    if moves_on {
        game.play(step).expect("a legal move");
        if game.is_over() {
            *game = deal_classic(kind, rng);
        }
    }
    match (sight.seats.len(), sight.rules.holdem) {
        (2, false) => Sort::Duel,
        (2, true) => Sort::HoldemDuel,
        (_, false) => Sort::Classic,
        (_, true) => Sort::HoldemClassic,
    }
}

fn decide_party(game: &mut party::Game, kind: Kind, moves_on: bool, rng: &mut StdRng) -> Sort {
    let sight = game.sight(game.to_act());
    let mut step = decide(&sight, Habits::of_party(&game.history()), &Goal::of_party(game), rng);
    // Several moves at a time at a large table, so that a run reaches the end of the game.
    let moves = if sight.seats.len() == 2 { 1 } else { 5 };
    for _ in 0..if moves_on { moves } else { 0 } {
        let made =
            if let Move::Bet(chips) = step { party::Move::Bet(chips) } else { party::Move::Fold };
        game.play(made).expect("a legal move");
        if game.to_act().is_none() {
            *game = deal_party(kind.clone(), rng);
        }
        step = rivals_move(&game.sight(game.to_act()), rng);
    }
    match sight.ranking.order() {
        _ if sight.seats.len() == 2 => Sort::PartyDuel,
        Order::High => Sort::Party,
        Order::Holdem => Sort::HoldemParty,
        Order::Low => Sort::LowParty,
    }
}

/// Makes the bot's decision, and returns the move that the game goes on with.
fn decide(sight: &Sight, habits: Habits, goal: &Goal, rng: &mut StdRng) -> Move {
    let (duel, habits) = (sight.seats.len() == 2, black_box(habits));
    // A rival with no known habits is solved for, which is the slower way.
    let habits = if duel { Habits::default() } else { habits };
    let bots_move = black_box(top::choose(sight, &habits, goal, rng));
    if duel && rng.random_bool(0.4) { bots_move } else { rivals_move(sight, rng) }
}

fn deal_classic((seats, holdem): Kind, rng: &mut StdRng) -> classic::Game {
    let mut deck = full_deck();
    deck.shuffle(rng);
    let rules = HouseRules { ten_penalty: rng.random(), holdem, ..HouseRules::default() };
    classic::Game::start(vec![CHIPS; rng.random_range(seats)], deck, rules)
        .expect("a valid start")
        .0
}

/// The longest game, which has the most to replay.
fn deal_party((seats, twists): Kind, rng: &mut StdRng) -> party::Game {
    let ten_penalty = rng.random();
    let house_rules = party::HouseRules { ten_penalty, holdem: false, twists, rising_ante: twists };
    let chips = vec![CHIPS; rng.random_range(seats)];
    let setup = party::Setup { rounds: *party::ROUNDS.end(), chips, house_rules };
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
