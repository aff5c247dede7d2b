mod common;

use bots::indian_poker::{
    Mix, Odds, Sense, Style, endgame,
    heads_up::{Effort, Plan, Round, best_response::winnings, for_chips},
    solver::kuhn,
};
use common::{folds, game_after};
use games::indian_poker::{Game, HouseRules, Move, Sight, full_deck};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

const FIRST_ROUND: Round = Round { counts: [4; 10], stacks: [29, 29], pot: 2, fined: 0 };
const READER: Style = Style { sense: Sense::ReadsBets, bluffs: 0.0, caution: 0.0, ..Style::NORMAL };

/// The sight of the seat to act, in a deck that starts with `top`.
fn after(chips: &[u32], top: &str, moves: &[&str]) -> Sight {
    let game = game_after(chips, top, moves);
    game.sight(game.to_act())
}

fn solved(sight: &Sight) -> Mix {
    for_chips(sight).unwrap()
}

fn loss_over_both_seats(round: Round, effort: Effort) -> f64 {
    winnings(round, 0, effort) + winnings(round, 1, effort)
}

#[test]
fn the_solver_finds_the_value_of_kuhn_poker() {
    let (low, high) = kuhn::value_bounds(2_000);
    let value = -1.0 / 18.0;
    assert!(value - 0.001 < low && low <= value && value <= high && high < value + 0.001);
}

#[test]
fn a_best_response_wins_under_two_hundredths_of_a_chip() {
    // Neither seat can do better than the round's value, so the sum bounds each seat's loss.
    for round in [
        FIRST_ROUND,
        Round { stacks: [9, 49], ..FIRST_ROUND },
        Round { counts: [0, 1, 0, 2, 1, 0, 1, 2, 0, 1], ..FIRST_ROUND },
    ] {
        let loss = loss_over_both_seats(round, Effort::AT_TABLE);
        assert!((0.0..0.02).contains(&loss), "{round:?}: {loss}");
    }
}

#[test]
fn carried_pots_and_the_ten_penalty_are_solved_for() {
    // Both put about ten more chips at stake.
    for round in [Round { pot: 10, ..FIRST_ROUND }, Round { fined: 1, ..FIRST_ROUND }] {
        let loss = loss_over_both_seats(round, Effort::AT_TABLE);
        assert!((0.0..0.1).contains(&loss), "{round:?}: {loss}");
    }
}

#[test]
fn the_best_response_punishes_a_half_solved_round() {
    assert!(loss_over_both_seats(FIRST_ROUND, Effort { iterations: 9, ..Effort::AT_TABLE }) > 0.3);
}

#[test]
fn the_bot_at_the_table_plays_the_plan_that_was_measured() {
    // Seat 1 wins a round and opens, a tie carries 6, and now seat 1 has bet and been raised.
    let moves = ["fold", "bet 2", "bet 2", "bet 1", "bet 3"];
    let sight = after(&[30, 40], "AS 9S 5H 5D 4C 7C", &moves);
    let counts = [3, 4, 4, 4, 2, 4, 4, 4, 3, 4];
    let round = Round { counts, stacks: [37, 25], pot: 8, fined: 0 };
    let plan = Plan::new(round, 0, Effort::AT_TABLE).after_own_bet(1, None).after_rival_bet(3);
    let mix = solved(&sight);
    for (step, by_rank) in plan.moves() {
        let played = mix.moves().iter().find(|(played, _)| *played == step);
        assert!((played.map_or(0.0, |(_, chance)| *chance) - by_rank[3]).abs() < 1e-5, "{step}");
    }
}

#[test]
fn the_solver_bluffs_at_a_ten_and_never_folds_to_an_ace() {
    let at_a_ten = folds(solved(&after(&[30, 30], "5S 10S", &[])));
    assert!((0.3..0.9).contains(&at_a_ten), "{at_a_ten}");
    assert_eq!(folds(solved(&after(&[30, 30], "AS 5S", &["bet 29"]))), 0.0);
    assert_eq!(folds(solved(&after(&[30, 30], "8S 5S", &["bet 29"]))), 1.0);
}

#[test]
fn odds_count_the_cards_that_are_gone() {
    let sight = after(&[30, 30], "10S 10H 10D 9S 2C 9H", &["fold", "fold"]);
    assert_eq!(Odds::counted(&sight), Odds { higher: 1.0 / 35.0, tie: 2.0 / 35.0 });
}

#[test]
fn a_won_game_is_played_only_with_the_chips_to_spare() {
    let folds_to = |bet| {
        let sight = after(&[20, 80], "AS 5S", &[bet]);
        folds(endgame::adjust(solved(&sight), &sight))
    };
    // With 19 rounds to come, 79 of 100 chips leave 9 to play with.
    assert_eq!(folds_to("bet 9"), 0.0);
    assert_eq!(folds_to("bet 10"), 1.0);
}

#[test]
fn a_reader_of_bets_takes_the_hint_from_big_ones() {
    // Counting alone says that the price is right.
    let sight = after(&[30; 3], "7S 2H 2S", &["bet 12", "bet 12"]);
    assert!(Odds::counted(&sight).share() > 12.0 / 39.0);
    assert_eq!(folds(READER.strategy(&after(&[30; 3], "7S 2H 2S", &["bet 1", "bet 1"]))), 0.0);
    assert_eq!(folds(READER.strategy(&sight)), 1.0);
}

#[test]
fn every_move_is_legal_whatever_was_played_before() {
    let mut rng = StdRng::seed_from_u64(5);
    let mut longest = 0;
    for _ in 0..120 {
        let seats = if rng.random() { 2 } else { rng.random_range(3..=8) };
        let chips = (0..seats).map(|_| rng.random_range(1..=200)).collect();
        let rules = HouseRules {
            ten_penalty: rng.random(),
            knockout: true,
            bot_takes_over: true,
            holdem: rng.random(),
        };
        let mut deck = full_deck();
        deck.shuffle(&mut rng);
        let (mut game, _) = Game::start(chips, deck, rules).unwrap();
        let stubborn = if rng.random_bool(0.2) { 0.9 } else { 0.2 };
        while let Some(seat) = game.to_act() {
            let sight = game.sight(Some(seat));
            let legal = sight.legal.unwrap();
            let kind = rng.random_range(0..3);
            let solved = (kind == 2).then(|| for_chips(&sight)).flatten();
            if solved.is_some() {
                longest = longest.max(sight.round_moves.len());
            }
            let mix = solved
                .unwrap_or_else(|| [Style::EASY, Style::NORMAL, READER][kind].strategy(&sight));
            let total: f32 = mix.moves().iter().map(|(_, chance)| chance).sum();
            assert!((total - 1.0).abs() < 1e-4, "{mix:?} in {sight:?}");
            for (step, _) in mix.moves() {
                game.clone().play(*step).unwrap_or_else(|cause| panic!("{cause} in {sight:?}"));
            }
            let step = match rng.random_bool(stubborn) {
                true => Move::Bet((legal.min + 1).min(legal.max)),
                false => Style::NORMAL.choose(&sight, &mut rng),
            };
            game.play(step).unwrap();
        }
    }
    assert!(longest > 12, "no exchange was long enough to be shortened");
}
