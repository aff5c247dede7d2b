//! SQLite in memory with the real migrations, behaving as D1 does.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    future::poll_fn,
    mem,
    path::{Path, PathBuf},
    pin::Pin,
    task::Poll,
};

use rusqlite::{Connection, StatementStatus, params_from_iter, types::Value as Stored};
use serde_json::{Map, Value as Json, json};
use sql::{Answer, Failure, Sql, Statement, Value};

use crate::plan;

pub struct Sqlite {
    connection: Connection,
    /// How many more round trips work, if the database is about to go down.
    pub works_for: Cell<Option<usize>>,
    /// The first answer to each transaction is lost, so it runs twice, as the Worker would run it.
    /// One that counts against a limit runs once, since it would count twice.
    pub loses_answers: Cell<bool>,
    work: RefCell<Work>,
}

/// Each statement's text, and the most steps of SQLite's machine that one run of it took. Reading
/// a row takes a few, whether for the statement itself or for a foreign key.
pub type Work = BTreeMap<String, i32>;

/// In the order that they are applied.
pub fn migrations() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../worker/migrations");
    let files = fs::read_dir(folder).expect("the migrations").map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.collect();
    files.sort();
    files
}

impl Sqlite {
    pub fn migrated() -> Self {
        let db = Self::empty();
        db.migrate(&migrations());
        db
    }

    pub fn migrate(&self, files: &[PathBuf]) {
        files.iter().for_each(|path| self.run_script(&fs::read_to_string(path).unwrap()));
    }

    pub fn empty() -> Self {
        let (works_for, loses_answers, work) = Default::default();
        let connection = Connection::open_in_memory().unwrap();
        let db = Self { connection, works_for, loses_answers, work };
        db.run_script("PRAGMA foreign_keys = ON");
        db
    }

    pub fn run_script(&self, script: &str) {
        self.connection.execute_batch(script).unwrap();
    }

    /// For a test to look behind the code: the rows, as objects.
    pub fn rows(&self, text: &str) -> Vec<Json> {
        self.execute(text, &[]).unwrap().0
    }

    /// The text of every row of every table.
    pub fn everything(&self) -> String {
        let tables = self.rows("SELECT name FROM sqlite_master WHERE type = 'table'");
        let rows = |table: &Json| json!(self.rows(&format!("SELECT * FROM {}", table["name"])));
        tables.iter().map(|table| rows(table).to_string()).collect()
    }

    /// What the code has asked for since this was last called.
    pub fn take_work(&self) -> Work {
        self.work.take()
    }

    /// The rows, and the steps that they took.
    fn execute(&self, text: &str, values: &[Stored]) -> rusqlite::Result<(Vec<Json>, i32)> {
        let mut statement = self.connection.prepare(text)?;
        let names: Vec<String> = statement.column_names().map(Into::into).collect();
        let rows = statement.query_map(params_from_iter(values), |row| {
            let cells =
                (0..).zip(&names).map(|(at, name)| Ok((name.clone(), as_json(row.get(at)?))));
            cells.collect::<rusqlite::Result<Map<_, _>>>().map(Json::Object)
        });
        let rows = rows?.collect::<rusqlite::Result<_>>()?;
        Ok((rows, statement.get_status(StatementStatus::VmStep)))
    }

    fn answer(&self, Statement { text, values }: &Statement) -> rusqlite::Result<Answer> {
        let values: Vec<_> = values.iter().map(as_stored).collect();
        let (plan, _) = self.execute(&format!("EXPLAIN QUERY PLAN {text}"), &values)?;
        plan::check(text, &Vec::from_iter(plan.iter().filter_map(|step| step["detail"].as_str())));
        let before = self.connection.total_changes();
        let (rows, steps) = self.execute(text, &values)?;
        let mut work = self.work.borrow_mut();
        let most = work.entry(text.clone()).or_default();
        *most = steps.max(*most);
        let changes = (self.connection.total_changes() - before) as usize;
        Ok(Answer { rows: json!(rows).to_string(), changes })
    }

    fn run(&self, statements: &[Statement]) -> rusqlite::Result<Vec<Answer>> {
        let transaction = self.connection.unchecked_transaction()?;
        let answers = statements.iter().map(|statement| self.answer(statement));
        let answers = answers.collect::<rusqlite::Result<_>>()?;
        transaction.commit().map(|()| answers)
    }
}

impl Sql for Sqlite {
    fn transact(
        &self,
        statements: Vec<Statement>,
    ) -> Pin<Box<dyn Future<Output = sql::Result<Vec<Answer>>> + '_>> {
        Box::pin(async move {
            round_trip().await;
            match self.works_for.get() {
                Some(0) => return Err(Failure::of("the database is down")),
                trips => self.works_for.set(trips.map(|trips| trips - 1)),
            }
            let is_counted = statements.iter().any(|it| it.text.contains("INTO rate_limits"));
            if self.loses_answers.get() && !is_counted {
                self.run(&statements).map_err(Failure::of)?;
            }
            self.run(&statements).map_err(Failure::of)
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

fn as_stored(value: &Value) -> Stored {
    match value {
        Value::Null => Stored::Null,
        Value::Number(number) => Stored::Real(*number),
        Value::Text(text) => Stored::Text(text.clone()),
        Value::Bytes(bytes) => Stored::Blob(bytes.clone()),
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
