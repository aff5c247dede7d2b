//! Hold'em, Low and the rising ante, which the bots play by the same means as the plain game.

mod common;

use bots::indian_poker::{
    Mix, Odds, Style, endgame,
    heads_up::{Effort, Round, best_response::winnings},
    ladder::LADDER,
    top::{self, Goal, Habits},
};
use common::{folds, game_after, game_by};
use games::{
    Card, Money,
    deal::{Deal, Seed},
    indian_poker::{Event, Game, HouseRules, RANKS, Ranking, Sight, full_deck},
    indian_poker_party as party,
};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

fn holdem(chips: &[u32], ten_penalty: bool, top: &str, moves: &[&str]) -> Game {
    let rules = HouseRules { holdem: true, ten_penalty, ..HouseRules::default() };
    game_by(rules, chips, top, moves)
}

fn sight(game: &Game) -> Sight {
    game.sight(game.to_act())
}

fn hard(sight: &Sight) -> Mix {
    top::strategy(sight, &Habits::default(), &Goal::Classic)
}

fn mirrored(card: Card) -> Card {
    Card { rank: RANKS[RANKS.len() - usize::from(card.rank.number())], ..card }
}

#[test]
fn every_bot_plays_low_as_it_plays_the_mirrored_cards_high() {
    let rng = &mut StdRng::seed_from_u64(1);
    for seats in [2, 2, 3, 5] {
        let mut deck = full_deck();
        deck.shuffle(rng);
        let rules = HouseRules { ten_penalty: true, ..HouseRules::default() };
        let (mut game, _) = Game::start(vec![100; seats], deck, rules).unwrap();
        let (mut habits, mut low_habits) = (Habits::default(), Habits::default());
        while !game.is_over() {
            let high = sight(&game);
            let mut low = Sight { ranking: Ranking::Low, ..high.clone() };
            let shown = low.seats.iter_mut().flat_map(|seat| &mut seat.card);
            shown.chain(&mut low.seen).for_each(|card| *card = mirrored(*card));

            let [by_high, by_low] =
                [(&high, &habits), (&low, &low_habits)].map(|(sight, habits)| {
                    let rng = &mut StdRng::seed_from_u64(sight.round.into());
                    (
                        [Style::EASY, Style::NORMAL].map(|style| style.strategy(sight)),
                        LADDER.map(|character| character.own_move(sight, rng)),
                        top::strategy(sight, habits, &Goal::Classic),
                    )
                });
            assert_eq!(by_high, by_low);

            for mut event in game.play(Style::NORMAL.choose(&high, rng)).unwrap() {
                habits.watch(&event);
                if let Event::RoundEnded(reveal) = &mut event {
                    reveal.ranking = Ranking::Low;
                    reveal.cards.iter_mut().flatten().for_each(|card| *card = mirrored(*card));
                }
                low_habits.watch(&event);
            }
        }
    }
}

#[test]
fn every_level_folds_to_a_straight_and_calls_a_plain_two() {
    let facing = |top| sight(&holdem(&[30, 30], false, top, &["bet 4"]));
    let (straight, two) = (facing("6S 9H 4S 5H"), facing("2S 9H 4S 5H"));
    let levels = |it| [Style::EASY.strategy(it), Style::NORMAL.strategy(it), hard(it)].map(folds);
    assert!(levels(&straight).iter().all(|&folds| folds > 0.7));
    assert!(levels(&two).iter().all(|&folds| folds < 0.01));
}

#[test]
fn shared_cards_count_as_seen_in_their_round_and_later() {
    // Only the two other twos, which would make a triple, beat the ten.
    let first = sight(&holdem(&[30, 30], false, "5S 10S 2S 2H", &[]));
    assert_eq!(Odds::counted(&first), Odds { higher: 2.0 / 37.0, tie: 3.0 / 37.0 });
    assert_eq!(Round::of(&first, [0, 1]).counts, [4, 4, 4, 4, 4, 4, 4, 4, 4, 2]);
    let second = sight(&holdem(&[30, 30], false, "5S 6S 2D 2C 10S 5H 2S 2H", &["fold"]));
    assert_eq!(Odds::counted(&second), Odds { higher: 0.0, tie: 3.0 / 33.0 });
}

#[test]
fn habits_judge_a_past_move_by_that_rounds_order_and_shared_cards() {
    let habits = |game: Game| Habits::of(&game.history()).counts(0);
    let plain = |top| habits(game_after(&[30, 30], top, &["fold"]));
    let shared = |top| habits(holdem(&[30, 30], false, top, &["fold"]));
    assert_eq!(shared("9H 6S 4S 5H"), plain("9H 10S"));
    // If the shared twos were not counted, this ten would look just as hard to beat as a plain nine.
    assert_ne!(shared("5S 10S 2S 2H"), plain("5S 9S"));
}

#[test]
fn hard_pays_to_stay_when_a_fold_may_be_fined() {
    // The rival has a pair. A 3 or a 10 would make a straight, and folding either is fined.
    let folds_with = |on| {
        let duel = holdem(&[60; 2], on, "2C 9H AS 2H", &["bet 1"]);
        let table = holdem(&[60; 3], on, "2C 5D 9H AS 2H", &["bet 1", "fold"]);
        [duel, table].map(|game| folds(hard(&sight(&game))))
    };
    assert!(folds_with(false).iter().all(|&folds| folds > 0.7));
    assert_eq!(folds_with(true), [0.0; 2]);

    // The weaker straight is reason enough, once the tens and some plain cards are gone.
    let without_tens = |on| {
        let game = holdem(&[60; 3], on, "2C 5D 9H AS 2H", &["bet 1", "fold"]);
        let is_gone = |card: &Card| [6, 7, 10].contains(&card.rank.number());
        let seen = full_deck().into_iter().filter(is_gone).collect();
        folds(hard(&Sight { seen, ..sight(&game) }))
    };
    assert_eq!([false, true].map(without_tens), [1.0, 0.0]);
}

#[test]
fn two_fined_ranks_are_solved_for() {
    let round = Round::of(&sight(&holdem(&[30, 30], true, "9S 9H 4S 5H", &[])), [0, 1]);
    assert_eq!(round.fined, 2);
    let loss = winnings(round, 0, Effort::AT_TABLE) + winnings(round, 1, Effort::AT_TABLE);
    assert!((0.0..0.2).contains(&loss), "{loss}");
}

#[test]
fn a_duel_of_holdem_is_won_sooner_unless_any_later_fold_may_be_fined() {
    // With 9 rounds to come, 69 of 100 chips leave 9 to play with. The rival's ace is the weakest.
    let folds_to = |bet, ten_penalty| {
        folds(hard(&sight(&holdem(&[30, 70], ten_penalty, "AS 9H 4S 7H", &[bet]))))
    };
    assert_eq!([folds_to("bet 9", false), folds_to("bet 10", false)], [0.0, 1.0]);
    assert_eq!(folds_to("bet 10", true), 0.0);
    let cost = |top| endgame::folding_to_the_end(&sight(&holdem(&[30, 70], true, top, &[])));
    assert_eq!([cost("AS 9H 4S 7H"), cost("AS 9H 4S 5H")], [99, 109]);
}

#[test]
fn a_lead_is_measured_in_the_antes_still_to_come() {
    let house_rules = party::HouseRules { rising_ante: true, ..Default::default() };
    let setup = party::Setup { rounds: 5, chips: vec![30; 2], house_rules };
    let deck = party::Deck::shuffled(Deal::new(Seed([0; 32]), Vec::new()));
    let (mut game, _) = party::Game::start(setup, deck).unwrap();
    let later_antes = vec![1, 2, 2, 5];
    assert_eq!(Goal::of_party(&game), Goal::Party { later_antes, scores: game.scores() });
    game.play(party::Move::Last).unwrap();
    assert_eq!(
        Goal::of_party(&game),
        Goal::Party { later_antes: Vec::new(), scores: game.scores() }
    );

    // A fold would leave the bot too far behind for three small pots, but not for three large ones.
    for (seats, score) in [(2, -11), (3, 15)] {
        let game = game_after(&vec![60; seats], "3S 2H 5S", &vec!["bet 20"; seats - 1]);
        let folds_with = |ante| {
            let mut scores = vec![Money::from_halves(2 * -21); seats];
            scores[seats - 1] = Money::from_halves(2 * score);
            let goal = Goal::Party { later_antes: vec![ante; 3], scores };
            folds(top::strategy(&sight(&game), &Habits::default(), &goal))
        };
        assert!(folds_with(1) < 0.1 && folds_with(5) > 0.9, "{seats} seats");
    }
}
