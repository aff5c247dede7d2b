//! What the server decides about players. The database, the time and chance come in a [`Context`],
//! so all of it runs natively in tests.

pub mod avatar;
pub mod client;
mod context;
pub mod cookie;
pub mod data;
pub mod days;
pub mod face;
pub mod failures;
pub mod former_ids;
pub mod identity;
pub mod leaving;
pub mod limits;
pub mod names;
pub mod news;
mod nickname;
pub mod oauth;
pub mod open_rooms;
pub mod picture;
pub mod programs;
pub mod removed_names;
pub mod rows;
pub mod seats;
pub mod session;
mod stand_in;
pub mod sweep;
pub mod tally;
pub mod token;

pub use context::{Context, DAY, Error, HOUR, Policy, Result, Rooms};
pub use nickname::Nickname;

/// Fails unless the database takes a write, and so does a new room's storage, which `probe` tries.
/// Anyone may ask, so a success stands for a minute.
pub async fn check_writes(
    cx: &Context<'_>,
    probe: impl Future<Output = sql::Result<()>>,
) -> sql::Result<()> {
    if limits::take(cx, "health", 1, 60).await?
        && let Err(cause) = probe.await
    {
        limits::give_back(cx, "health").await?;
        return Err(cause);
    }
    Ok(())
}

/// Fails unless the database answers and has been migrated.
pub async fn check_database(db: &dyn sql::Sql) -> sql::Result<()> {
    db.exists(sql::query("SELECT 1 FROM players WHERE id = ''", &[])).await.map(drop)
}
