//! Which moves are mistakes, and of what kind.

use bots::indian_poker::top::{self, Goal, Habits};
use games::indian_poker::{
    Game, HouseRules,
    Move::{self, Bet, Fold, Timeout},
    full_deck,
};
use protocol::improvement::MistakeKind::{self, *};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use replay::{Study, chips_a_decision, costs};
use serde_json::{Value, from_value};
use tables::FinishedGame;

/// Of the last of `moves`, in a game of 30 chips each whose deck starts with `top`.
fn study_of(top: &[&str], moves: &[Move]) -> Study {
    let mut deck: Vec<_> = top.iter().map(|card| card.parse().unwrap()).collect();
    let rest: Vec<_> = full_deck().into_iter().filter(|card| !deck.contains(card)).collect();
    deck.extend(rest);
    let mut game = Game::start(vec![30, 30], deck, HouseRules::default()).unwrap().0;
    let (&played, before) = moves.split_last().unwrap();
    before.iter().for_each(|&step| drop(game.play(step).unwrap()));
    let mut study = Study::default();
    study.note(&game, game.to_act().unwrap(), played);
    study
}

fn kind(top: &[&str], moves: &[Move]) -> Option<MistakeKind> {
    study_of(top, moves).mistakes.into_keys().next()
}

#[test]
fn each_kind_of_mistake_is_named() {
    assert_eq!(kind(&["5H", "AS"], &[Fold]), Some(FoldedTooSoon));
    assert_eq!(kind(&["10S", "5H"], &[Bet(29), Bet(29)]), Some(PaidWhenBeaten));
    assert_eq!(kind(&["5H", "10S"], &[Bet(29)]), Some(RaisedTooMuch));
    assert_eq!(kind(&["AS", "5H"], &[Bet(1), Bet(1)]), Some(BetTooLittle));
    assert_eq!(kind(&["10S", "5H"], &[Bet(29), Fold]), None);
}

#[test]
fn a_timeout_is_neither_a_decision_nor_a_mistake() {
    let study = study_of(&["5H", "AS"], &[Timeout]);
    assert_eq!(study, Study { turns: 1, ..Study::default() });
    assert_eq!(chips_a_decision([&study]), None);
}

#[test]
fn chips_that_the_top_bot_would_spend_on_winning_are_not_charged() {
    let (rng, mut study) = (&mut StdRng::seed_from_u64(1), Study::default());
    for _ in 0..5 {
        let mut deck = full_deck();
        deck.shuffle(rng);
        let mut game = Game::start(vec![30, 30], deck, HouseRules::default()).unwrap().0;
        while let Some(seat) = game.to_act() {
            let habits = Habits::of(&game.history());
            let mix = top::strategy(&game.sight(Some(seat)), &habits, &Goal::Classic);
            let usual = mix.moves().iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
            study.note(&game, seat, usual);
            game.play(usual).unwrap();
        }
    }
    assert_eq!(chips_a_decision([&study]), Some(0.0));
}

#[test]
fn a_study_numbers_and_prices_its_mistakes_as_the_review_does() {
    let games = include_str!("../../room/tests/fixtures/0.1.1/games.jsonl").lines();
    let games = games.map(|line| line.parse::<Value>().unwrap()["game"].take());
    let games = games.map(|game| from_value::<FinishedGame>(game).unwrap());
    let (mut charged, mut costly) = (0, 0);
    for (game, seat) in games.filter(Study::suits).flat_map(|it| [(it.clone(), 0), (it, 1)]) {
        let mut study = Study::default();
        while !study.is_done {
            let before = study.turns;
            study.go_on(&game, seat).unwrap();
            assert!(study.turns - before <= 5);
        }
        let review = costs(&game, seat, 0, usize::MAX).unwrap().unwrap().decisions;
        assert_eq!(study.turns, review.len());
        for (count, example) in study.mistakes.values() {
            assert_eq!(example.chips, review[example.number].chips);
            charged += *count as usize;
        }
        costly += review.iter().filter(|it| it.chips >= 0.25).count();
    }
    assert!(0 < charged && charged <= costly, "{charged} of {costly}");
}
