//! What must hold in every game of Party, whatever is dealt and whoever comes and goes.

use games::{
    Money,
    deal::{Deal, Seed},
    indian_poker::{self as classic, Ending},
    indian_poker_party::{Deck, Event, Game, HouseRules, Move, Record, Setup},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::json;

#[derive(Clone, Debug)]
struct Script {
    setup: Setup,
    deal: Deal,
    choices: Vec<u32>,
}

fn scripts() -> impl Strategy<Value = Script> {
    let choices = prop::collection::vec(any::<u32>(), 97);
    (5..=25_u32, 5..40_u32, 2..=8_usize, any::<([bool; 4], [u8; 32])>(), choices).prop_map(
        |(rounds, stack, seats, ([ten_penalty, holdem, twists, rising_ante], seed), choices)| {
            Script {
                setup: Setup {
                    rounds,
                    chips: vec![stack; seats],
                    house_rules: HouseRules {
                        ten_penalty,
                        holdem: holdem && !twists,
                        twists,
                        rising_ante,
                    },
                },
                deal: Deal::new(Seed(seed), vec![None; seats]),
                choices,
            }
        },
    )
}

impl Script {
    /// Plays to the end, visiting the game after the deal and after every move.
    fn play(&self, mut visit: impl FnMut(&Game, &[Event])) -> Game {
        let deck = Deck::shuffled(self.deal.clone());
        let (mut game, dealt) = Game::start(self.setup.clone(), deck).unwrap();
        visit(&game, &dealt);
        for &choice in self.choices.iter().cycle().take(20_000) {
            let Some(legal) = game.sight(game.to_act()).legal else { break };
            let size = choice / 1000;
            let step = match choice % 1000 {
                0 => Move::End,
                1..3 => Move::Last,
                3..30 => Move::Join,
                30..100 => Move::Out(size as usize % 9),
                100..170 => Move::In(size as usize % 9),
                170..200 => Move::Timeout,
                200..400 => Move::Fold,
                400..500 => Move::Guess(size as usize % 9, classic::RANKS[size as usize % 10]),
                500..850 => Move::Bet(legal.min),
                _ => Move::Bet(legal.min + size % (legal.max - legal.min + 1)),
            };
            let before = game.clone();
            match game.play(step) {
                Ok(events) => visit(&game, &events),
                Err(_) => assert_eq!(game, before, "{step} was refused, and changed the game"),
            }
        }
        game
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(427),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn chips_and_pot_always_equal_the_stacks_handed_out(script in scripts()) {
        let mut fresh = 0;
        script.play(|game, events| {
            fresh += events.iter().filter(|it| matches!(it, Event::FreshStack { .. })).count();
            let outcome = game.outcome();
            let handed_out = (outcome.chips.len() + fresh) as u32 * script.setup.chips[0];
            assert_eq!(outcome.chips.into_iter().sum::<Money>() + outcome.pot, handed_out.into());
            assert_eq!(game.scores().into_iter().sum::<Money>(), -outcome.pot);
        });
    }

    #[test]
    fn only_those_dealt_in_see_a_live_card_and_never_their_own(script in scripts()) {
        let (mut holders, mut live) = (Vec::new(), Vec::new());
        script.play(|game, events| {
            let seats = game.scores().len();
            let is_deal = |it: &Event| matches!(it, Event::Round(classic::Event::RoundStarted { .. }));
            if events.iter().any(is_deal) {
                holders = (0..seats).filter(|&seat| !game.sits_out(seat)).collect();
                let deck = game.record().deck;
                live = deck[deck.len() - holders.len() - game.sight(None).ranking.shared().len()..].to_vec();
            }
            // One past the last seat is someone at the rail.
            for viewer in (0..=seats).map(Some).chain([None]).filter(|_| game.to_act().is_some()) {
                let sight = game.sight(viewer);
                let is_playing = viewer.is_some_and(|seat| holders.contains(&seat));
                let others = holders.iter().zip(&live).filter(|it| is_playing && Some(*it.0) != viewer);
                let shown: Vec<_> = sight.seats.iter().filter_map(|seat| seat.card).collect();
                assert_eq!(shown, others.map(|it| *it.1).collect::<Vec<_>>());
                assert_eq!(sight.ranking.shared(), &live[holders.len()..]);
                assert!(sight.seen.iter().all(|card| !live.contains(card)));
                assert_eq!(sight.seen.len() + live.len() + sight.cards_left, 40);
            }
        });
    }

    #[test]
    fn every_game_ends_in_time_with_an_empty_pot_and_its_record_replays(script in scripts()) {
        let game = script.play(|_, _| {});
        let (record, outcome) = (game.record(), game.outcome());
        prop_assert!(outcome.over && outcome.pot == Money::ZERO && !outcome.winners.is_empty());
        prop_assert!(game.sight(None).round <= script.setup.rounds);
        let read: Record = serde_json::from_value(json!(record)).unwrap();
        prop_assert_eq!(read.replay().unwrap().outcome(), outcome);
        prop_assert_eq!(read.resume(&script.deal), Ok(game));
    }
}

fn record(deck: &str, moves: &[&str]) -> Record {
    let deck: Vec<_> = deck.split(' ').collect();
    let record = json!({"rounds": 5, "chips": [10, 10], "deck": deck, "moves": moves});
    serde_json::from_value(record).unwrap()
}

#[test]
fn a_game_that_is_ended_gives_back_the_round_and_shares_a_carried_pot() {
    let mut game = record("7S 7H 2C 9D", &["bet 2", "bet 2", "bet 3"]).replay().unwrap();
    let events = game.play(Move::End).unwrap();
    let Event::Round(classic::Event::RoundEnded(reveal)) = &events[0] else { panic!() };
    assert_eq!((reveal.ending, &reveal.chips), (Ending::Void, &vec![10, 10]));
    assert_eq!(game.outcome().winners, [0, 1]);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let good = record("7S 3H", &[]);
    let with = |rounds, chips: &[u32]| Record {
        setup: Setup { rounds, chips: chips.to_vec(), ..good.setup },
        ..good.clone()
    };
    for (record, cause) in [
        (record("7S 3H 2C", &["fold"]), "move 1 is refused: the deck lists only 3 cards"),
        (record("7S 3H 2C 7S", &["fold"]), "7S is not among the cards left"),
        (record("7S KH", &[]), "KH is not among the cards left"),
        (record("7S 3H", &["in 0"]), "seat 0 is not sitting out"),
        (record("7S 3H", &["join", "out 2", "out 2"]), "move 3 is refused: seat 2 is already"),
        (record("7S 3H", &["out 5"]), "nobody is playing in seat 5"),
        (record("7S 3H", &["end", "join"]), "move 2 is refused: the game is over"),
        (with(4, &[10, 10]), "5 to 50 rounds, not 4"),
        (with(5, &[10, 11]), "the stacks must be equal"),
        (with(5, &[4, 4]), "of 5 to"),
        (with(5, &[10]), "2 to 8 players, not 1"),
    ] {
        let refusal = record.replay().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn each_reshuffle_is_the_next_shuffle_of_the_deal() {
    let deal = Deal::new(Seed([7; 32]), vec![None; 7]);
    let setup = Setup { rounds: 15, chips: vec![30; 7], house_rules: HouseRules::default() };
    let (mut game, _) = Game::start(setup, Deck::shuffled(deal.clone())).unwrap();
    while game.play(Move::Fold).is_ok() {}
    // Five rounds of seven leave five cards, which are never dealt.
    let tops = (0..3).flat_map(|n| deal.shuffled(n, classic::full_deck()).into_iter().take(35));
    assert_eq!(game.record().deck, tops.collect::<Vec<_>>());
}
