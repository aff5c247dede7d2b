mod casino_moves;
mod dealer_odds;
mod properties;
mod seating;
mod shoe;
mod table;

use games::{
    Card,
    blackjack::{Event, Game, HouseRules, Record, Setup},
    deal::{Deal, Seed},
};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn setup(chips: &[u32], hands: u32, casino_moves: bool) -> Setup {
    Setup { chips: chips.to_vec(), hands, house_rules: HouseRules { casino_moves } }
}

fn deal(seed: u8) -> Deal {
    Deal::new(Seed([seed; 32]), Vec::new())
}

/// A game that draws just the cards of `deck`.
fn stacked(setup: Setup, deck: &str) -> Game {
    Record { setup, deck: cards(deck), shuffles: Vec::new(), moves: Vec::new() }.replay().unwrap()
}

/// Plays moves that are apart by commas, and returns the events of the last.
fn play(game: &mut Game, moves: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for step in moves.split(',') {
        events = game.play(step.parse().unwrap()).expect(step);
    }
    events
}

/// The cause, once it is seen that the move changed nothing.
fn refusal(game: &mut Game, step: &str) -> String {
    let before = game.clone();
    let cause = game.play(step.parse().unwrap()).unwrap_err();
    assert_eq!(*game, before);
    cause.to_string()
}

fn stacks(game: &Game) -> String {
    game.outcome().chips.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
