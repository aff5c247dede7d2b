mod common;

use bots::indian_poker::ladder::{Expression, HIGHEST_LOW, LADDER, rivals_rank};
use games::indian_poker::{Game, HouseRules, full_deck};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

fn shuffled(holdem: bool, rng: &mut StdRng) -> Game {
    let mut deck = full_deck();
    deck.shuffle(rng);
    Game::start(vec![30; 2], deck, HouseRules { holdem, ..HouseRules::default() }).unwrap().0
}

#[test]
fn each_tell_is_fainter_than_the_last_and_the_last_face_has_none() {
    let rng = &mut StdRng::seed_from_u64(1);
    let sights = Vec::from_iter((0..4000).map(|_| shuffled(false, rng).sight(Some(1))));
    let (low, high): (Vec<_>, Vec<_>) =
        sights.iter().partition(|it| rivals_rank(it) <= HIGHEST_LOW);
    // How much more often an expression meets a low card than a high one.
    let mut lean = |rung: usize, face: Expression| {
        let [low, high] = [&low, &high].map(|sights| {
            let shown = sights.iter().filter(|sight| LADDER[rung].expression(sight, rng) == face);
            shown.count() as f32 / sights.len() as f32
        });
        low - high
    };
    let leans = [0, 1, 2, 3, 4].map(|rung| lean(rung, LADDER[rung].tell.unwrap().expression));
    assert!(leans.is_sorted_by(|a, b| a.abs() > b.abs()) && leans[4].abs() > 0.3, "{leans:?}");
    assert!(lean(0, Expression::Grin) > 0.8 && lean(4, Expression::Grin) < 0.0, "one grin lies");
    for &face in LADDER[5].mannerisms {
        assert!(lean(5, face).abs() < 0.04, "{face:?}");
    }
}

#[test]
fn in_holdem_a_tell_follows_the_hand_and_not_the_number() {
    let rng = &mut StdRng::seed_from_u64(3);
    // With a shared A and 2, a 3 makes a straight. A 6 is among the weakest.
    let [straight, six] = ["3S 9H AS 2H", "6S 9H AS 2H"].map(|top| {
        let rules = HouseRules { holdem: true, ..HouseRules::default() };
        let sight = common::game_by(rules, &[30, 30], top, &[]).sight(Some(1));
        (0..100).filter(|_| LADDER[0].expression(&sight, rng) == Expression::Grin).count()
    });
    assert!(straight < 15 && six > 80, "{straight} and {six} grins");
}

#[test]
fn a_character_only_makes_legal_moves() {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut moves = 0;
    for character in LADDER.iter().cycle().take(120) {
        let mut game = shuffled(rng.random(), rng);
        while let Some(step) =
            game.to_act().and_then(|it| character.own_move(&game.sight(Some(it)), rng))
        {
            game.play(step).unwrap();
            moves += 1;
        }
    }
    assert!(moves > 1000);
}
