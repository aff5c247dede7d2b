//! What must hold in every game of Indian Poker, whatever is dealt and played.

use games::{
    Card,
    indian_poker::{Ending, Event, Game, HouseRules, Move, full_deck},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

#[derive(Clone, Debug)]
struct Script {
    chips: Vec<u32>,
    deck: Vec<Card>,
    rules: HouseRules,
    choices: Vec<u32>,
}

fn scripts() -> impl Strategy<Value = Script> {
    // A deck in rank order makes ties common.
    let by_rank = Just(full_deck()).prop_map(|mut deck| {
        deck.sort();
        deck
    });
    let deck = prop_oneof![3 => Just(full_deck()).prop_shuffle(), 1 => by_rank];
    let chips = prop::collection::vec(1..40_u32, 2..=8);
    let choices = prop::collection::vec(any::<u32>(), 64);
    (chips, deck, any::<[bool; 4]>(), choices).prop_map(|(chips, deck, rules, choices)| {
        let [ten_penalty, knockout, bot_takes_over, holdem] = rules;
        Script {
            chips,
            deck,
            rules: HouseRules { ten_penalty, knockout, bot_takes_over, holdem },
            choices,
        }
    })
}

impl Script {
    /// Plays to the end, visiting the game after the deal and after every move.
    fn play(&self, mut visit: impl FnMut(&Game, &[Event])) -> Game {
        let (mut game, dealt) =
            Game::start(self.chips.clone(), self.deck.clone(), self.rules).unwrap();
        visit(&game, &dealt);
        // Each move folds or adds a chip, and there are at most 20 rounds.
        let most_moves = 20 * (self.chips.iter().sum::<u32>() as usize + 16);
        for &choice in self.choices.iter().cycle().take(most_moves) {
            let Some(legal) = game.legal() else { break };
            let size = choice / 64;
            let step = match choice % 64 {
                0 => Move::Leave(size as usize % self.chips.len()),
                1..4 => Move::Timeout,
                4..16 => Move::Fold,
                16..56 => Move::Bet(legal.min),
                _ => Move::Bet(legal.min + size % (legal.max - legal.min + 1)),
            };
            let events = game.play(step).or_else(|_| game.play(Move::Fold)).unwrap();
            visit(&game, &events);
        }
        game
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(427),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn chips_always_sum_to_the_same(script in scripts()) {
        let total = script.chips.iter().sum::<u32>();
        script.play(|game, _| {
            let sight = game.sight(None);
            assert_eq!(sight.seats.iter().map(|seat| seat.chips).sum::<u32>() + sight.pot, total);
        });
    }

    #[test]
    fn every_game_ends_with_an_empty_pot_and_its_record_replays(script in scripts()) {
        let game = script.play(|_, _| {});
        prop_assert!(game.is_over());
        prop_assert_eq!(game.pot(), 0);
        prop_assert_eq!(game.record().replay(), Ok(game));
    }

    #[test]
    fn the_legal_bets_are_exactly_those_accepted(script in scripts()) {
        script.play(|game, _| {
            let offered = game.sight(game.to_act()).legal;
            assert_eq!(offered.is_some(), !game.is_over());
            let edges = offered.map_or([1; 4], |l| [l.min - 1, l.min, l.max, l.max + 1]);
            for chips in edges.into_iter().chain([0, 2, 5, u32::MAX]) {
                let mut trial = game.clone();
                let accepted = trial.play(Move::Bet(chips)).is_ok();
                assert_eq!(accepted, offered.is_some_and(|l| (l.min..=l.max).contains(&chips)));
                assert!(accepted || trial == *game, "a refused bet changed the game");
            }
        });
    }

    #[test]
    fn swapping_your_card_for_an_undealt_one_changes_nothing_you_see(
        script in scripts(),
        pick in any::<usize>(),
    ) {
        script.play(|game, events| {
            let (viewer, spectator) = (pick % script.chips.len(), game.sight(None));
            if game.is_over() || spectator.cards_left == 0 || spectator.seats[viewer].knocked_out {
                return;
            }
            let dealt_before = spectator.seats[..viewer].iter().filter(|s| !s.knocked_out).count();
            let mut record = game.record();
            let undealt = record.deck.len() - 1 - pick / 8 % spectator.cards_left;
            record.deck.swap(spectator.seen.len() + dealt_before, undealt);

            let (mut twin, mut twin_events) =
                Game::start(record.chips, record.deck, record.house_rules).unwrap();
            for step in record.moves {
                twin_events = twin.play(step).unwrap();
            }
            assert_ne!(&twin, game);
            assert_eq!(twin.sight(Some(viewer)), game.sight(Some(viewer)));
            assert_eq!(twin.sight(None), spectator);
            assert_eq!(twin_events, events);
        });
    }

    #[test]
    fn every_round_ends_by_showing_every_card(script in scripts()) {
        let mut shown: Vec<Card> = Vec::new();
        let game = script.play(|_, events| {
            for event in events {
                if let Event::RoundEnded(reveal) = event {
                    assert_eq!(reveal.winners.is_empty(), reveal.ending == Ending::Void);
                    shown.extend(reveal.cards.iter().flatten().chain(reveal.ranking.shared()));
                }
            }
        });
        prop_assert_eq!(&shown[..], &script.deck[..40 - game.sight(None).cards_left]);
    }
}
