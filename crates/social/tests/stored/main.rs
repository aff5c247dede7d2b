//! What is decided with the database, on SQLite with the real migrations.

mod heirs;
mod kept;
mod matching;
mod moderation;
mod ratings;
mod reports;
