#![allow(dead_code, reason = "each test file uses some of these")]

use bots::indian_poker::Mix;
use games::{
    Card,
    indian_poker::{Game, HouseRules, Move, full_deck},
};

/// A game in a deck that starts with `top`.
pub fn game_after(chips: &[u32], top: &str, moves: &[&str]) -> Game {
    game_by(HouseRules::default(), chips, top, moves)
}

pub fn game_by(rules: HouseRules, chips: &[u32], top: &str, moves: &[&str]) -> Game {
    let mut deck: Vec<Card> = top.split(' ').map(|card| card.parse().unwrap()).collect();
    let rest: Vec<Card> = full_deck().into_iter().filter(|card| !deck.contains(card)).collect();
    deck.extend(rest);
    let (mut game, _) = Game::start(chips.to_vec(), deck, rules).unwrap();
    for step in moves {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

pub fn folds(mix: Mix) -> f32 {
    mix.moves().iter().filter(|(step, _)| *step == Move::Fold).map(|(_, chance)| chance).sum()
}
