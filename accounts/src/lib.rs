//! What the server decides about players. The database, the time and chance come in a [`Context`],
//! so all of it runs natively in tests.

pub mod avatar;
pub mod client;
mod context;
pub mod cookie;
pub mod data;
pub mod face;
pub mod identity;
pub mod leaving;
pub mod limits;
pub mod names;
mod nickname;
pub mod oauth;
pub mod open_rooms;
pub mod picture;
pub mod seats;
pub mod session;
pub mod sweep;
pub mod token;

pub use context::{Context, DAY, Error, HOUR, Policy, Result, Rooms};
pub use nickname::Nickname;

/// Fails unless the database takes a write. Anyone may ask, so a success stands for a minute.
pub async fn check_writes(cx: &Context<'_>) -> sql::Result<()> {
    limits::take(cx, "health", 1, 60).await.map(drop)
}

/// Fails unless the database answers and has been migrated.
pub async fn check_database(db: &dyn sql::Sql) -> sql::Result<()> {
    db.exists(sql::query("SELECT 1 FROM players LIMIT 1", &[])).await.map(drop)
}
