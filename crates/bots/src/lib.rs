//! Strategies. A bot is given only what a player in its seat may see.

pub mod blackjack;
pub mod indian_poker;
