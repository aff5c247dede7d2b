//! Cards, the fair deal and the rules of each game. Nothing here knows a clock, a socket or a screen.
//!
//! A game takes moves and answers with events. A player, or a bot, is given only a `Sight`:
//!
//! ```
//! use games::indian_poker::{Game, HouseRules, Move};
//!
//! let deck = ["7H", "10S", "2C", "5D"].map(|card| card.parse().unwrap());
//! let (mut game, _events) = Game::start(vec![30, 30], deck.to_vec(), HouseRules::default())?;
//!
//! // Seat 0 sees the other player's card, and not its own.
//! let sight = game.sight(Some(0));
//! assert_eq!((sight.seats[0].card, sight.seats[1].card), (None, Some(deck[1])));
//!
//! game.play(Move::Bet(3))?;
//! game.play(Move::Bet(3))?;
//!
//! // The 10 beat the 7, and both have paid the next round's ante.
//! assert_eq!(game.outcome().chips, [25.into(), 33.into()]);
//!
//! // The start and the moves are enough to play it all again.
//! assert_eq!(game.record().replay()?.outcome(), game.outcome());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod blackjack;
mod card;
pub mod deal;
pub mod indian_poker;
pub mod indian_poker_party;
mod money;
mod outcome;
mod plain_text;
pub mod record;
mod text_form;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use money::Money;
pub use outcome::Outcome;
pub use plain_text::{one_line, steers_a_screen};

/// A place at the table, counted from 0.
pub type Seat = usize;

/// The one list of the games. It calls the macro `$make` with `Variant module,` for each, and every
/// enum or `match` over the games, in any crate, is made that way. See `docs/extending.md`.
#[macro_export]
macro_rules! with_every_game {
    ($make:ident) => {
        $make! {
            IndianPoker indian_poker,
            Blackjack blackjack,
            IndianPokerParty indian_poker_party,
        }
    };
}
