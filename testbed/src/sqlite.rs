//! SQLite in memory with the real migrations, behaving as D1 does.

use std::{
    cell::Cell,
    fs,
    future::poll_fn,
    mem,
    path::{Path, PathBuf},
    pin::Pin,
    task::Poll,
};

use rusqlite::{Connection, params_from_iter, types::Value as Stored};
use serde_json::{Map, Value as Json, json};
use sql::{Answer, Failure, Sql, Statement, Value};

/// D1 bills every row that is read, so any other statement that scans or sorts a table fails its test.
const MAY_SCAN: &[&str] = &[
    // The health check stops at its first row.
    "FROM players LIMIT 1",
    // The hourly sweep.
    "DELETE FROM rate_limits WHERE resets_at",
    "WHERE created_at <= ?1 - ?2",
    "DELETE FROM sign_ins WHERE expires_at",
    "DELETE FROM kept_rooms WHERE used_at",
    // An index that holds only the games of earlier releases.
    "WHERE summary IS NULL",
    // It is empty unless a room has failed to answer.
    "FROM untold WHERE changed_at",
    // The operator's search, and list of banned players.
    "instr(spelling_key",
    "WHERE banned_until > ?1",
    // The operator's status page.
    "FROM seats WHERE here UNION",
    "count(DISTINCT code)",
    "FROM failures ORDER BY",
    // These sort one player's rows alone.
    "ORDER BY blocks.created_at",
    "ORDER BY created_at, name",
    "SELECT DISTINCT value",
    "ORDER BY owner_id = ?1 DESC",
    // These sort one kept room's members alone.
    "ORDER BY player_id = owner_id DESC",
    "ORDER BY wins DESC, chips DESC",
];

pub struct Sqlite {
    connection: Connection,
    /// How many more round trips work, if the database is about to go down.
    pub works_for: Cell<Option<usize>>,
}

/// In the order that they are applied.
pub fn migrations() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../worker/migrations");
    let files = fs::read_dir(folder).expect("the migrations").map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.collect();
    files.sort();
    files
}

impl Sqlite {
    pub fn migrated() -> Self {
        let db = Self::empty();
        migrations().iter().for_each(|path| db.run_script(&fs::read_to_string(path).unwrap()));
        db
    }

    pub fn empty() -> Self {
        let db =
            Self { connection: Connection::open_in_memory().unwrap(), works_for: Cell::new(None) };
        db.run_script("PRAGMA foreign_keys = ON");
        db
    }

    pub fn run_script(&self, script: &str) {
        self.connection.execute_batch(script).unwrap();
    }

    /// For a test to look behind the code: the rows, as objects.
    pub fn rows(&self, text: &str) -> Vec<Json> {
        self.execute(text, Vec::new()).unwrap()
    }

    /// The text of every row of every table.
    pub fn everything(&self) -> String {
        let tables = self.rows("SELECT name FROM sqlite_master WHERE type = 'table'");
        let rows = |table: &Json| json!(self.rows(&format!("SELECT * FROM {}", table["name"])));
        tables.iter().map(|table| rows(table).to_string()).collect()
    }

    fn execute(&self, text: &str, values: Vec<Stored>) -> rusqlite::Result<Vec<Json>> {
        let mut statement = self.connection.prepare(text)?;
        let names: Vec<String> = statement.column_names().map(Into::into).collect();
        let rows = statement.query_map(params_from_iter(values), |row| {
            let cells =
                (0..).zip(&names).map(|(at, name)| Ok((name.clone(), as_json(row.get(at)?))));
            cells.collect::<rusqlite::Result<Map<_, _>>>().map(Json::Object)
        });
        rows?.collect()
    }

    fn answer(&self, Statement { text, values }: Statement) -> rusqlite::Result<Answer> {
        let values: Vec<_> = values.into_iter().map(as_stored).collect();
        self.check_plan(&text, values.clone())?;
        let before = self.connection.total_changes();
        let rows = json!(self.execute(&text, values)?).to_string();
        Ok(Answer { rows, changes: (self.connection.total_changes() - before) as usize })
    }

    fn check_plan(&self, text: &str, values: Vec<Stored>) -> rusqlite::Result<()> {
        for step in self.execute(&format!("EXPLAIN QUERY PLAN {text}"), values)? {
            let step = step["detail"].as_str().unwrap_or_default();
            let scans = step.starts_with("SCAN")
                && !["CONSTANT ROW", "VIRTUAL TABLE", "USING INDEX ratings_by_rating"]
                    .iter()
                    .any(|it| step.contains(it));
            let sorts = step.contains("TEMP B-TREE") && !step.contains("count(DISTINCT)");
            let is_known = MAY_SCAN.iter().any(|part| text.contains(part));
            assert!(is_known || !(scans || sorts), "{step}: {text}");
        }
        Ok(())
    }
}

impl Sql for Sqlite {
    fn transact(
        &self,
        statements: Vec<Statement>,
    ) -> Pin<Box<dyn Future<Output = sql::Result<Vec<Answer>>> + '_>> {
        Box::pin(async {
            round_trip().await;
            match self.works_for.get() {
                Some(0) => return Err(Failure::of("the database is down")),
                trips => self.works_for.set(trips.map(|trips| trips - 1)),
            }
            let transact = || {
                let transaction = self.connection.unchecked_transaction()?;
                let answers = statements.into_iter().map(|statement| self.answer(statement));
                let answers = answers.collect::<rusqlite::Result<_>>()?;
                transaction.commit().map(|()| answers)
            };
            transact().map_err(Failure::of)
        })
    }
}

/// Lets the other requests of a `join` go on, so that they race as they would on a network.
async fn round_trip() {
    let mut sent = false;
    poll_fn(|task| {
        task.waker().wake_by_ref();
        if mem::replace(&mut sent, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await
}

fn as_stored(value: Value) -> Stored {
    match value {
        Value::Null => Stored::Null,
        Value::Number(number) => Stored::Real(number),
        Value::Text(text) => Stored::Text(text),
        Value::Bytes(bytes) => Stored::Blob(bytes),
    }
}

/// As JavaScript would write it, where 3.0 is 3.
fn as_json(value: Stored) -> Json {
    match value {
        Stored::Null => Json::Null,
        Stored::Integer(number) => number.into(),
        Stored::Real(number) if number.fract() == 0.0 => (number as i64).into(),
        Stored::Real(number) => number.into(),
        Stored::Text(text) => text.into(),
        Stored::Blob(bytes) => bytes.into(),
    }
}
