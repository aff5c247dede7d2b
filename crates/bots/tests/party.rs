use bots::{indian_poker::Level, indian_poker_party::choose};
use games::{
    deal::{Deal, Seed},
    indian_poker,
    indian_poker_party::{Deck, Game, Move, Setup},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

/// Plays a game in which people come and go, and gives the scores.
fn play(seed: u8, seats: usize, level_of: impl Fn(usize) -> Option<Level>) -> Vec<i64> {
    let rng = &mut StdRng::seed_from_u64(seed.into());
    let setup = Setup { rounds: 25, chips: vec![30; seats], house_rules: Default::default() };
    let deck = Deck::shuffled(Deal::new(Seed([seed; 32]), Vec::new()));
    let (mut game, _) = Game::start(setup, deck).unwrap();
    while let Some(seat) = game.to_act() {
        let other = rng.random_range(1..seats);
        let _ = game.play(if rng.random_bool(0.3) { Move::Out(other) } else { Move::In(other) });
        let sight = game.sight(Some(seat));
        let step = match level_of(seat).map(|level| choose(level, &sight, rng)) {
            Some(indian_poker::Move::Bet(chips)) => Move::Bet(chips),
            Some(_) => Move::Fold,
            None => Move::Bet(sight.legal.unwrap().min),
        };
        game.play(step).expect("a bot's move is legal");
    }
    game.scores().iter().map(|score| score.whole()).collect()
}

#[test]
fn every_level_plays_legally_across_reshuffles_and_empty_seats() {
    let levels = [Level::Hard, Level::Normal, Level::Easy];
    for seats in 2..=8 {
        assert_eq!(play(seats as u8, seats, |seat| Some(levels[seat % 3])).iter().sum::<i64>(), 0);
    }
}

#[test]
fn the_top_bot_outscores_players_who_always_match() {
    let games = (0..8).map(|seed| play(seed, 3, |seat| (seat == 0).then_some(Level::Hard))[0]);
    assert!(games.sum::<i64>() > 100);
}
