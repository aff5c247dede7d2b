mod common;

use bots::indian_poker::{
    Mix,
    top::{
        self, Goal, Habits, MOVE_FACTS, Read, TABLE_FACTS, best_reply, judge,
        network::{self, DEEPER, WIDE},
    },
};
use common::{folds, game_after};
use games::indian_poker::{Game, HouseRules, Move, Sight, full_deck};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

fn judged(sight: &Sight, game: &Game) -> Mix {
    top::strategy(sight, &Habits::of(&game.history()), &Goal::Classic)
}

fn searched(sight: &Sight, game: &Game) -> Mix {
    let read = Read::new(sight, &Habits::of(&game.history()));
    best_reply(&network::LEARNED, sight, &read, &Goal::Classic)
}

#[test]
fn it_wins_its_even_share_against_players_who_always_go_all_in() {
    let rng = &mut StdRng::seed_from_u64(9);
    for seats in [3, 4, 6, 8].repeat(40) {
        let mut deck = full_deck();
        deck.shuffle(rng);
        let from_each_seat = (0..seats).map(|own| {
            let (mut game, _) =
                Game::start(vec![30; seats], deck.clone(), HouseRules::default()).unwrap();
            while let Some(seat) = game.to_act() {
                let sight = game.sight(Some(seat));
                let all_in = Move::Bet(sight.legal.unwrap().max);
                game.play(if seat == own { judged(&sight, &game).sample(rng) } else { all_in })
                    .unwrap();
            }
            let winners = game.outcome().winners;
            f32::from(winners.contains(&own)) / winners.len() as f32
        });
        assert!(from_each_seat.sum::<f32>() > 0.999, "{seats} seats, {deck:?}");
    }
}

#[test]
fn a_first_all_in_by_a_ten_is_called_only_while_the_whole_table_may_go_all_in() {
    let folds = |moves: &[&str], knockout: bool| {
        let game = game_after(&[30; 3], "10S 4H 3D", moves);
        let mut sight = game.sight(game.to_act());
        sight.rules.knockout = knockout;
        folds(judged(&sight, &game))
    };
    assert_eq!(folds(&["bet 29"], false), 0.0);
    assert_eq!(folds(&["bet 29", "fold"], false), 1.0);
    assert_eq!(folds(&["bet 29"], true), 1.0, "an empty stack does not end this game");
}

#[test]
fn it_stays_in_an_exchange_of_small_raises_that_is_heading_for_all_in() {
    // A nine is showing and the raises deny it a ten, but the winner of this pot will win the game.
    let moves = ["bet 2", "bet 3", "bet 4", "bet 4", "bet 5", "bet 6", "bet 7", "bet 8"];
    let moves = [&moves[..], &["bet 7"; 7], &["bet 7"; 4]].concat();
    let game = game_after(&[30; 8], "9S 3H 2D 9H 4C 8S 4H AS", &moves);
    let sight = game.sight(Some(3));
    assert_eq!(folds(searched(&sight, &game)), 1.0);
    assert_eq!(folds(judged(&sight, &game)), 0.0);
}

#[test]
fn the_stored_weights_are_for_the_facts_that_it_is_told() {
    assert_eq!(judge::LEARNED.weights.len(), (TABLE_FACTS + MOVE_FACTS) * WIDE + DEEPER);
}
