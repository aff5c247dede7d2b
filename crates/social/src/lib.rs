//! What strangers need in order to play each other, and friends to meet again. Nothing here reads a
//! clock, and the database comes in as [`sql::Sql`].

pub mod admin_token;
pub mod blocks;
pub mod board;
pub mod kept;
pub mod leaderboard;
pub mod moderation;
mod player;
pub mod queue;
pub mod rated_game;
pub mod rating;
pub mod region;
pub mod report;
pub mod walkouts;
