//! The database, as the site's decisions see it. The Worker implements [`Sql`] with D1, and tests
//! with SQLite. Values only ever reach it as bound parameters.

use std::pin::Pin;

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

pub type Result<T> = std::result::Result<T, Failure>;

pub trait Sql {
    /// Runs the statements as one transaction, in one round trip. There is no transaction that
    /// reads, waits for the caller and then writes. A lost answer may make it run twice.
    fn transact(
        &self,
        statements: Vec<Statement>,
    ) -> Pin<Box<dyn Future<Output = Result<Vec<Answer>>> + '_>>;
}

#[must_use]
pub struct Statement {
    pub text: String,
    pub values: Vec<Value>,
}

pub enum Value {
    Null,
    /// D1 takes no wider integer than a float holds exactly, which is 2^53.
    Number(f64),
    Text(String),
    Bytes(Vec<u8>),
}

pub struct Answer {
    /// A JSON array, with an object for each row.
    pub rows: String,
    /// How many rows were written or deleted.
    pub changes: usize,
}

impl Answer {
    pub fn is_empty(&self) -> bool {
        self.rows == "[]"
    }

    pub fn all<Row: DeserializeOwned>(&self) -> Result<Vec<Row>> {
        Ok(serde_json::from_str(&self.rows)?)
    }

    pub fn first<Row: DeserializeOwned>(&self) -> Result<Option<Row>> {
        Ok(self.all()?.into_iter().next())
    }
}

/// The platform could not do its part. The cause is for the log alone: it may describe the database.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

impl Failure {
    pub fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// Whether D1's list of errors says to try again. The first try may have been committed even so.
    pub fn is_transient(&self) -> bool {
        const CAUSES: [&str; 5] = [
            "Network connection lost",
            "storage caused object to be reset",
            "reset because its code was updated",
            "Replica disconnected from primary",
            "transient issue on remote node",
        ];
        CAUSES.iter().any(|cause| self.0.contains(cause))
    }
}

impl From<serde_json::Error> for Failure {
    fn from(cause: serde_json::Error) -> Self {
        Self::of(cause)
    }
}

/// `params` fill `?1`, `?2` and so on.
pub fn query(text: &str, params: &[&dyn Param]) -> Statement {
    Statement { text: text.to_owned(), values: params.iter().map(|param| param.value()).collect() }
}

impl dyn Sql + '_ {
    pub async fn all<Row: DeserializeOwned>(&self, statement: Statement) -> Result<Vec<Row>> {
        self.one(statement).await?.all()
    }

    pub async fn first<Row: DeserializeOwned>(&self, statement: Statement) -> Result<Option<Row>> {
        self.one(statement).await?.first()
    }

    pub async fn exists(&self, statement: Statement) -> Result<bool> {
        Ok(!self.one(statement).await?.is_empty())
    }

    /// Whether it changed any row.
    pub async fn write(&self, statement: Statement) -> Result<bool> {
        self.write_all(vec![statement]).await
    }

    /// One transaction. Whether its last statement changed any row.
    pub async fn write_all(&self, statements: Vec<Statement>) -> Result<bool> {
        Ok(self.transact(statements).await?.last().is_some_and(|answer| answer.changes > 0))
    }

    /// One transaction, with an answer for each statement.
    pub async fn each<const N: usize>(&self, statements: [Statement; N]) -> Result<[Answer; N]> {
        let answers = self.transact(statements.into()).await?;
        answers.try_into().map_err(|_| Failure::of("the database left a statement unanswered"))
    }

    async fn one(&self, statement: Statement) -> Result<Answer> {
        self.each([statement]).await.map(|[answer]| answer)
    }
}

/// Reads SQLite's 0 or 1, as `#[serde(deserialize_with = "sql::flag")]`.
pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<bool, D::Error> {
    u8::deserialize(deserializer).map(|number| number != 0)
}

pub trait Param {
    fn value(&self) -> Value;
}

macro_rules! params {
    ($($type:ty: $it:ident => $value:expr;)*) => {$(
        impl Param for $type {
            fn value(&self) -> Value {
                let $it = self;
                $value
            }
        }
    )*};
}

params! {
    str: text => Value::Text(text.to_owned());
    String: text => Value::Text(text.clone());
    bool: flag => Value::Number(f64::from(*flag));
    u32: number => Value::Number(f64::from(*number));
    f64: number => Value::Number(*number);
    u64: number => Value::Number(*number as f64);
    usize: number => Value::Number(*number as f64);
    [u8]: bytes => Value::Bytes(bytes.to_vec());
}

impl<T: Param + ?Sized> Param for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

impl<T: Param> Param for Option<T> {
    fn value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::value)
    }
}
