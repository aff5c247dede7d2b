//! What is decided with the database, on SQLite with the real migrations.

mod daily;
mod names;
mod news;
mod programs;
mod schema;
mod sessions;
mod sign_in;
