//! What the whole site shares, whoever is asking: a request's [`Context`], the limits, the open
//! rooms, and the counts of rows, days and failures.

pub mod client;
mod context;
pub mod days;
pub mod failures;
pub mod limits;
pub mod open_rooms;
pub mod rows;
pub mod seats;
pub mod token;
pub mod tournaments;

pub use context::{Context, DAY, Error, HOUR, Policy, Result, Rooms};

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
