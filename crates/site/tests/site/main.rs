//! On SQLite with the real migrations.

mod limits;
mod open_rooms;
mod rows;
mod token;
mod tournaments;
