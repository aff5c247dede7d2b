use bots::blackjack::{Skill, best_play, choose};
use games::{
    blackjack::{Choice, Game, Hand, HouseRules, Move, Setup, Shoe},
    deal::{Deal, Seed},
};
use rand::{SeedableRng, rngs::StdRng};

/// The first letter of the advice against 2 to 10 and an ace, with P for a split.
fn row(ranks: &str, casino_moves: bool) -> String {
    let card = |rank: &str| format!("{rank}S").parse().unwrap();
    let mut cards = ranks.split(' ').map(card);
    let dealt = Hand::dealt(cards.next().unwrap(), cards.next().unwrap());
    let hand = cards.try_fold(dealt, Hand::with).unwrap();
    let advice = |up| match best_play(&hand, card(up), |_| casino_moves) {
        Choice::Hit => 'H',
        Choice::Stand => 'S',
        Choice::Double => 'D',
        Choice::Split => 'P',
    };
    "2 3 4 5 6 7 8 9 K A".split(' ').map(advice).collect()
}

#[test]
fn the_advice_fits_the_tables_rules() {
    for (hand, plain, casino) in [
        ("5 3", "HHHHHHHHHH", "HHHHHHHHHH"),
        ("5 4", "HHHHHHHHHH", "HDDDDHHHHH"),
        ("5 5", "HHHHHHHHHH", "DDDDDDDDHH"),
        ("6 5", "HHHHHHHHHH", "DDDDDDDDDH"),
        ("7 5", "HHSSSHHHHH", "HHSSSHHHHH"),
        ("A 9 6", "SSSSSHHHHH", "SSSSSHHHHH"),
        ("K 7", "SSSSSSSSSS", "SSSSSSSSSS"),
        ("A 2", "HHHHHHHHHH", "HHHDDHHHHH"),
        ("A 6", "HHHHHHHHHH", "HDDDDHHHHH"),
        ("A 7", "SSSSSSSHHH", "SDDDDSSHHH"),
        ("A A", "HHHHHHHHHH", "PPPPPPPPPP"),
        ("4 4", "HHHHHHHHHH", "HHHPPHHHHH"),
        ("8 8", "SSSSSHHHHH", "PPPPPPPPPP"),
        ("9 9", "SSSSSSSSSS", "PPPPPSPPSS"),
        ("K 10", "SSSSSSSSSS", "SSSSSSSSSS"),
    ] {
        assert_eq!((row(hand, false), row(hand, true)), (plain.into(), casino.into()), "{hand}");
    }
}

fn table(chips: &[u32], hands: u32, casino_moves: bool, seed: u8) -> Game {
    let setup = Setup { chips: chips.to_vec(), hands, house_rules: HouseRules { casino_moves } };
    Game::start(setup, Shoe::shuffled(Deal::new(Seed([seed; 32]), Vec::new()))).unwrap().0
}

#[test]
fn bots_of_every_skill_make_only_legal_moves() {
    let mut rng = StdRng::seed_from_u64(1);
    for seed in 0..20 {
        let mut game = table(&[1, 3, 10, 30, 200, 15], 30, seed % 2 == 0, seed);
        while let Some(&seat) = game.awaited().last() {
            let skill = [Skill::Novice, Skill::Sound, Skill::Sharp][seat % 3];
            game.play(choose(&game.sight(Some(seat)), skill, &mut rng).unwrap()).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn a_sharp_bot_bets_enough_on_the_last_hand_to_pass_the_leader() {
    let mut game = table(&[30, 40], 1, false, 0);
    game.play(Move::Bet(1, 5)).unwrap();
    let bet = choose(&game.sight(Some(0)), Skill::Sharp, &mut StdRng::seed_from_u64(1));
    assert_eq!(bet, Some(Move::Bet(0, 16)));
}
