use proptest::prelude::*;
use social::rating::{Rating, Score, scores};

const WEEK: u64 = 7 * 24 * 60 * 60;

fn rating(rating: f64, deviation: f64) -> Rating {
    Rating { rating, deviation, volatility: 0.06 }
}

/// Mark Glickman, "Example of the Glicko-2 system". The paper rounds as it goes.
#[test]
fn the_worked_example_in_glickmans_paper() {
    let after = rating(1500.0, 200.0).after(&[
        (rating(1400.0, 30.0), Score::WIN),
        (rating(1550.0, 100.0), Score::LOSS),
        (rating(1700.0, 300.0), Score::LOSS),
    ]);
    assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn idle_weeks_make_a_rating_less_sure_up_to_that_of_a_newcomer() {
    let settled = rating(1700.0, 60.0);
    assert_eq!(settled.rested(WEEK - 1), settled);
    let step: f64 = 0.06 * 173.7178;
    let expected = (60.0_f64.powi(2) + 52.0 * step.powi(2)).sqrt();
    assert!((settled.rested(52 * WEEK).deviation - expected).abs() < 1e-6);
    assert_eq!(settled.rested(2000 * WEEK), rating(1700.0, 350.0));
}

#[test]
fn leaving_is_a_loss_and_a_game_that_nobody_won_does_not_count() {
    assert_eq!(scores(&[0], &[]), Some([Score::WIN, Score::LOSS]));
    assert_eq!(scores(&[1], &[0]), Some([Score::LOSS, Score::WIN]));
    assert_eq!(scores(&[0, 1], &[1]), Some([Score::WIN, Score::LOSS]));
    assert_eq!(scores(&[0, 1], &[]), Some([Score::DRAW, Score::DRAW]));
    assert_eq!(scores(&[], &[]), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn through_any_run_of_games_a_win_never_costs_and_a_loss_never_pays(
        wins in prop::collection::vec(any::<bool>(), 1..300),
    ) {
        let (mut one, mut other) = (Rating::NEW, Rating::NEW);
        for won in wins {
            let (winner, loser) = if won { (&mut one, &mut other) } else { (&mut other, &mut one) };
            let after = (winner.after(&[(*loser, Score::WIN)]), loser.after(&[(*winner, Score::LOSS)]));
            prop_assert!(after.0.rating > winner.rating && after.1.rating < loser.rating);
            prop_assert!((30.0..=350.0).contains(&after.0.deviation));
            (*winner, *loser) = after;
        }
    }
}
