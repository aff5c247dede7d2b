mod common;

use std::iter;

use bots::indian_poker::{
    Mix, Style,
    heads_up::{MOST_LEAD, Round, chance_of_winning},
    top::{
        self, Goal, Habits,
        duel::{LATER_ROUNDS, curve},
        network::{LEARNED, WEIGHTS},
    },
};
use common::{folds, game_after};
use games::{
    Card,
    deal::{Deal, Seed},
    indian_poker::{Game, HouseRules, Legal, Move, Sight, full_deck},
    indian_poker_party as party,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

fn sight(game: &Game) -> Sight {
    game.sight(game.to_act())
}

fn strategy(game: &Game) -> Mix {
    top::strategy(&sight(game), &Habits::of(&game.history()), &Goal::Classic)
}

fn shuffled(rng: &mut StdRng) -> Vec<Card> {
    let mut deck = full_deck();
    deck.shuffle(rng);
    deck
}

fn party_move(step: Move) -> party::Move {
    if let Move::Bet(chips) = step { party::Move::Bet(chips) } else { party::Move::Fold }
}

fn assert_legal(mix: &Mix, sight: &Sight) {
    let Legal { min, max } = sight.legal.unwrap();
    let total: f32 = mix.moves().iter().map(|(_, chance)| chance).sum();
    assert!((total - 1.0).abs() < 1e-4, "{mix:?} in {sight:?}");
    for &(step, _) in mix.moves() {
        let is_bet = matches!(step, Move::Bet(chips) if (min..=max).contains(&chips));
        assert!(is_bet || step == Move::Fold, "{step} in {sight:?}");
    }
}

/// A raise of one chip with this chance, and otherwise the bot's own move or an Easy one.
fn any_move(stubborn: f64, mix: &Mix, sight: &Sight, rng: &mut StdRng) -> Move {
    let legal = sight.legal.unwrap();
    match (rng.random_bool(stubborn), rng.random()) {
        (true, _) => Move::Bet((legal.min + 1).min(legal.max)),
        (_, true) => mix.sample(rng),
        _ => Style::EASY.choose(sight, rng),
    }
}

#[test]
fn it_joins_an_all_in_that_would_otherwise_end_the_game_without_it() {
    // A nine is showing, so the call loses chips. But the winner of the other two would have 61.
    let game = game_after(&[30; 3], "9S 2H 5S", &["bet 29", "bet 29"]);
    assert_eq!(folds(Style::NORMAL.strategy(&sight(&game))), 1.0);
    assert_eq!(folds(strategy(&game)), 0.0);
    // With more chips than the two have together, folding wins.
    assert_eq!(folds(strategy(&game_after(&[30, 30, 70], "9S 2H 5S", &["bet 29", "bet 29"]))), 1.0);
}

#[test]
fn a_won_duel_is_not_risked_and_a_lost_one_is_not_folded() {
    // Only a tie could cost anything here. But with 19 rounds to come, 79 of 100 chips win by folding.
    assert_eq!(folds(strategy(&game_after(&[20, 80], "AS 5S", &["bet 19"]))), 1.0);
    assert_eq!(folds(strategy(&game_after(&[50, 50], "AS 5S", &["bet 19"]))), 0.0);

    let mut last_round = sight(&game_after(&[30, 30], "8S 5S", &["bet 29"]));
    assert_eq!(folds(top::strategy(&last_round, &Habits::default(), &Goal::Classic)), 1.0);
    last_round.cards_left = 0;
    assert_eq!(folds(top::strategy(&last_round, &Habits::default(), &Goal::Classic)), 0.0);
}

#[test]
fn in_party_the_score_decides_and_not_the_stack() {
    for seats in [2, 3] {
        let game = game_after(&vec![30; seats], "3S 2H 5S", &vec!["bet 20"; seats - 1]);
        let folds_with = |own: i64| {
            let mut scores = vec![games::Money::from_halves(2 * -21); seats];
            scores[seats - 1] = games::Money::from_halves(2 * own);
            let goal = Goal::Party { later_antes: Vec::new(), scores };
            folds(top::strategy(&sight(&game), &Habits::default(), &goal))
        };
        assert_eq!(folds_with(-1), 0.0, "only this pot can win the game");
        assert_eq!(folds_with(if seats == 2 { 29 } else { 39 }), 1.0, "only this pot can lose it");
    }
}

#[test]
fn the_same_bet_is_called_or_not_by_the_cards_that_the_rival_has_bet_on() {
    // Three times over, the rival takes a pot with 4 chips, folds a round, and is folded to.
    let moves = [&["bet 4", "fold", "fold", "fold"].repeat(3)[..], &["bet 4"]].concat();
    let [seen_bluffing, seen_honest] = [
        "3S 10S 8S AS 4S 7S 3H 10H 8H AH 4H 7H 3D 9S 8D 2S 4D 7D 5S 5H",
        "3S AS 8S 10S 4S 7S 3H AH 8H 10H 4H 7H 3D 2S 8D 9S 4D 7D 5S 5H",
    ]
    .map(|deck| game_after(&[27, 33], deck, &moves));
    let folds_by_habits_of = |game: &Game| {
        folds(top::strategy(&sight(&seen_honest), &Habits::of(&game.history()), &Goal::Classic))
    };
    assert_eq!(folds_by_habits_of(&seen_bluffing), 0.0);
    assert_eq!(folds_by_habits_of(&seen_honest), 1.0);
}

#[test]
fn neither_its_own_card_nor_the_deck_changes_its_play() {
    let moves = ["bet 2", "bet 2", "fold", "bet 1", "bet 3"];
    let [low, high] = ["AS 3D", "10S 9D"].map(|own_and_next| {
        let game = game_after(&[30; 3], &format!("7S 4H 2S 5S 6H {own_and_next}"), &moves);
        assert_eq!(game.to_act(), Some(2));
        (Habits::of(&game.history()), strategy(&game))
    });
    assert_eq!(low, high);
    assert_ne!(low.0, Habits::default());
}

#[test]
fn every_move_in_classic_is_legal_and_a_stored_game_gives_the_same_habits() {
    let rng = &mut StdRng::seed_from_u64(6);
    for _ in 0..80 {
        let seats = if rng.random() { 2 } else { rng.random_range(3..=8) };
        let most = [4, 30, 200, 1_000_000][rng.random_range(0..4)];
        let chips = (0..seats).map(|_| rng.random_range(1..=most)).collect();
        let (ten_penalty, knockout) = rng.random();
        let rules =
            HouseRules { ten_penalty, knockout, bot_takes_over: true, holdem: rng.random() };
        let (mut game, events) = Game::start(chips, shuffled(rng), rules).unwrap();
        let (mut habits, stubborn) =
            (Habits::of(&events), [0.1, 0.1, 0.85][rng.random_range(0..3)]);
        while !game.is_over() {
            let mix = top::strategy(&sight(&game), &habits, &Goal::Classic);
            assert_legal(&mix, &sight(&game));
            let step = any_move(stubborn, &mix, &sight(&game), rng);
            game.play(step).unwrap().iter().for_each(|event| habits.watch(event));
        }
        assert_eq!(Habits::of(&game.record().replay().unwrap().history()), habits);
    }
}

#[test]
fn every_move_in_party_is_legal_as_people_come_and_go() {
    let rng = &mut StdRng::seed_from_u64(7);
    for seed in 0..21 {
        let (seats, chips) = (2 + seed % 7, [5, 30, 200][seed % 3]);
        let [ten_penalty, rising_ante, twists]: [bool; 3] = rng.random();
        let holdem = !twists && rng.random();
        let house_rules = party::HouseRules { ten_penalty, holdem, twists, rising_ante };
        let setup = party::Setup { rounds: 26, chips: vec![chips; seats], house_rules };
        let deck = party::Deck::shuffled(Deal::new(Seed(rng.random()), Vec::new()));
        let (mut game, events) = party::Game::start(setup, deck).unwrap();
        let mut habits = Habits::of_party(&events);
        while let Some(seat) = game.to_act() {
            let goal = Goal::of_party(&game);
            let sight = game.sight(Some(seat));
            let mix = top::strategy(&sight, &habits, &goal);
            assert_legal(&mix, &sight);
            assert_legal(&Style::EASY.strategy(&sight), &sight);
            assert_legal(&Style::NORMAL.strategy(&sight), &sight);
            let step = match (rng.random_range(0..100), rng.random_range(0..seats)) {
                (0, _) => party::Move::Join,
                (1..5, other) => party::Move::Out(other),
                (5..12, other) => party::Move::In(other),
                _ => party_move(any_move(0.1, &mix, &sight, rng)),
            };
            game.play(step).unwrap_or_default().iter().for_each(|event| habits.watch_party(event));
        }
        assert_eq!(Habits::of_party(&game.record().replay().unwrap().history()), habits);
    }
}

#[test]
fn the_stored_curves_are_those_that_the_solver_gives() {
    for ten_penalty in [false, true] {
        let (later, stored) =
            (curve(LATER_ROUNDS - 1, ten_penalty), curve(LATER_ROUNDS, ten_penalty));
        for lead in [-8_i32, 0, 5] {
            let stacks = [29 + lead, 29 - lead].map(|stack| stack as u32);
            let round = Round {
                counts: [4, 4, 3, 4, 4, 4, 4, 3, 4, 4],
                stacks,
                pot: 2,
                fined: ten_penalty.into(),
            };
            let solved = chance_of_winning(round, lead as f32, later, false);
            let stored = stored[(MOST_LEAD as i32 + lead) as usize];
            assert!((solved - stored).abs() < 0.005, "lead {lead}: {solved}, not {stored}");
        }
    }
    // With one round to play, a lead of 1 is a win unless the rival's card is higher, and a draw then.
    assert!((curve(1, false)[MOST_LEAD + 1] - 0.77).abs() < 0.03);
    assert_eq!(LEARNED.weights.len(), WEIGHTS);
}

#[test]
fn it_wins_most_games_against_two_who_always_match() {
    let rng = &mut StdRng::seed_from_u64(8);
    let won = (0..150).filter(|deal| {
        let (mut game, _) = Game::start(vec![30; 3], shuffled(rng), HouseRules::default()).unwrap();
        while let Some(seat) = game.to_act() {
            let matched = Move::Bet(game.legal().unwrap().min);
            game.play(if seat == deal % 3 { strategy(&game).sample(rng) } else { matched })
                .unwrap();
        }
        game.outcome().winners == [deal % 3]
    });
    // Playing for chips wins about 92 of them.
    assert!(won.count() > 110);
}

#[test]
fn opening_all_in_on_low_cards_gains_little_against_two_of_it() {
    let rng = &mut StdRng::seed_from_u64(9);
    let is_low = |card: &Card| card.rank.number() <= 5;
    let decks = iter::repeat_with(|| shuffled(rng)).filter(|deck| deck[1..3].iter().all(is_low));
    let decks = Vec::from_iter(decks.take(600));
    let [plain, tricky] = [None, Some(Move::Bet(29))].map(|opening| {
        let won = decks.iter().filter(|&deck| {
            let (mut game, _) =
                Game::start(vec![30; 3], deck.clone(), HouseRules::default()).unwrap();
            let mut opening = opening;
            while !game.is_over() {
                game.play(opening.take().unwrap_or_else(|| strategy(&game).sample(rng))).unwrap();
            }
            game.outcome().winners == [0]
        });
        won.count()
    });
    // The trick wins about 40 more, whatever the seed. Bots that always call it give up 160.
    assert!(tricky < plain + 100, "{tricky} wins with the trick, {plain} without");
}
