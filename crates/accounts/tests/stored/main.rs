//! What is decided with the database, on SQLite with the real migrations.

mod limits;
mod names;
mod news;
mod open_rooms;
mod programs;
mod rows;
mod schema;
mod sessions;
mod sign_in;
