use games::{
    Money,
    blackjack::{Choice, Legal, Move, Shoe},
};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        60 => (0..7_usize, 0..12_u32).prop_map(|(seat, chips)| Move::Bet(seat, chips)),
        60 => (0..4_usize).prop_map(|at| Move::Choose(Choice::ALL[at])),
        6 => Just(Move::Timeout),
        1 => (0..20_usize).prop_map(Move::Leave),
    ]
}

fn is_offered(game: &Game, step: Move) -> Option<bool> {
    Some(match step {
        Move::Bet(seat, chips) => {
            matches!(game.legal(seat), Some(Legal::Bet { max }) if (1..=max).contains(&chips))
        }
        Move::Choose(choice) => {
            let legal = game.to_act().and_then(|seat| game.legal(seat));
            matches!(legal, Some(Legal::Choose(choices)) if choices.contains(&choice))
        }
        _ => return None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_keeps_its_books_and_replays(
        seed: u8,
        casino_moves: bool,
        chips in prop::collection::vec(1..60_u32, 1..=7),
        moves in prop::collection::vec(any_move(), 800),
    ) {
        let shoe = Shoe::shuffled(deal(seed));
        let (mut game, _) = Game::start(setup(&chips, 20, casino_moves), shoe).unwrap();
        let mut books: Money = chips.iter().map(|&stack| stack.into()).sum();
        for step in moves {
            let (before, offered) = (game.sight(None), is_offered(&game, step));
            let played = game.play(step);
            prop_assert!(offered.is_none_or(|offered| offered == played.is_ok()));
            prop_assert!(played.is_ok() || game.sight(None) == before);
            for event in played.unwrap_or_default() {
                if let Event::Settled(showdown) = event {
                    books -= showdown.dealer_profit();
                }
            }
            let outcome = game.outcome();
            prop_assert!(outcome.chips.iter().all(|&stack| stack >= Money::ZERO));
            prop_assert_eq!(outcome.chips.into_iter().sum::<Money>() + outcome.pot, books);
            prop_assert_eq!(game.awaited().is_empty(), game.is_over());
        }
        let stored = serde_json::to_string(&game.record()).unwrap();
        let record: Record = serde_json::from_str(&stored).unwrap();
        prop_assert_eq!(record.replay().unwrap().record(), game.record());
        prop_assert_eq!(record.replay().unwrap().sight(None), game.sight(None));
        prop_assert_eq!(record.resume(&deal(seed)).unwrap(), game);
    }
}
