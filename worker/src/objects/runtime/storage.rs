//! A machine is one row, so saving it is one write and can never be half done. Its table is called
//! `room` in a tournament too.

use worker::{Result, SqlStorage, SqlStorageValue};

/// Its table, and its row.
pub const ROWS_TO_CREATE: u32 = 3;

/// Creates nothing, so that asking after a deleted room leaves no storage behind.
pub fn load(sql: &SqlStorage) -> Result<Option<String>> {
    if first_text(sql, "SELECT name FROM sqlite_master WHERE name = 'room'")?.is_none() {
        return Ok(None);
    }
    first_text(sql, "SELECT state FROM room")
}

pub fn create(sql: &SqlStorage, state: String) -> Result<()> {
    sql.exec("CREATE TABLE IF NOT EXISTS room (state TEXT NOT NULL, unreadable INTEGER)", None)?;
    sql.exec("INSERT INTO room (state) VALUES (?)", vec![state.into()]).map(drop)
}

pub fn save(sql: &SqlStorage, state: String) -> Result<()> {
    sql.exec("UPDATE room SET state = ?, unreadable = NULL", vec![state.into()]).map(drop)
}

/// Whether this is the first time that the room has been found unreadable.
pub fn mark_unreadable(sql: &SqlStorage) -> Result<bool> {
    let marked = sql.exec("UPDATE room SET unreadable = 1 WHERE unreadable IS NULL", None)?;
    Ok(marked.rows_written() > 0)
}

fn first_text(sql: &SqlStorage, query: &str) -> Result<Option<String>> {
    let row = sql.exec(query, None)?.raw().next().transpose()?;
    Ok(row.and_then(|mut columns| match columns.pop() {
        Some(SqlStorageValue::String(text)) => Some(text),
        _ => None,
    }))
}
