//! The line that `--json` prints.

use games::{
    Card, Money,
    blackjack::{Names, Showdown},
};
use serde::Serialize;

#[derive(Serialize)]
struct Summary<'a> {
    dealer: Dealer<'a>,
    players: Vec<Player<'a>>,
}

#[derive(Serialize)]
struct Dealer<'a> {
    cards: &'a [Card],
    total: u8,
    draws: usize,
    profit: Money,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    cards: &'a [Card],
    total: u8,
    profit: Money,
}

pub fn json(names: &Names, showdown: &Showdown) -> serde_json::Result<String> {
    let dealer = Dealer {
        cards: showdown.dealer.cards(),
        total: showdown.dealer.total(),
        draws: showdown.dealer_draws(),
        profit: showdown.dealer_profit(),
    };
    let players = names.as_slice().iter().zip(&showdown.spots).map(|(name, spot)| Player {
        name: name.as_str(),
        cards: spot.hand.cards(),
        total: spot.hand.total(),
        profit: showdown.profit(spot),
    });
    serde_json::to_string(&Summary { dealer, players: players.collect() })
}
