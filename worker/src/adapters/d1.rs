//! D1 behind the [`Sql`] trait.

use std::pin::Pin;

use site::rows::Meter;
use sql::{Answer, Failure, Sql, Statement, Value};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use worker::{
    Env, Result,
    js_sys::{Array, JSON, Uint8Array},
    wasm_bindgen_futures::JsFuture,
    worker_sys::{D1Database, D1PreparedStatement},
};

use super::{clock, log, random};

/// Before each new try, with up to as long again at random.
const PAUSES_MS: [u32; 3] = [50, 150, 450];

thread_local! {
    /// Most requests write less than a block, so tallies for each would count mostly by chance.
    static METER: Meter = Meter::default();
}

// workers-rs would read each row through serde-wasm-bindgen, which is compiled anew for every type.
#[wasm_bindgen]
extern "C" {
    type D1Result;
    type D1Meta;

    #[wasm_bindgen(method, getter)]
    fn results(this: &D1Result) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn meta(this: &D1Result) -> D1Meta;
    #[wasm_bindgen(method, getter)]
    fn changes(this: &D1Meta) -> usize;
    #[wasm_bindgen(method, getter)]
    fn rows_written(this: &D1Meta) -> u32;
}

pub struct D1 {
    database: D1Database,
    /// Takes the rows as Cloudflare bills them, with the indexes'.
    pub meter: Meter,
}

impl D1 {
    pub fn new(env: &Env) -> Result<Self> {
        Ok(Self { database: env.d1("DB")?.unchecked_into(), meter: METER.with(Meter::branch) })
    }

    fn prepare(&self, statement: &Statement) -> Result<D1PreparedStatement> {
        let values = statement.values.iter().map(|value| match value {
            Value::Null => JsValue::NULL,
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.into(),
            Value::Bytes(bytes) => Uint8Array::from(&bytes[..]).buffer().into(),
        });
        Ok(self.database.prepare(&statement.text)?.bind(values.collect())?)
    }

    async fn run(&self, statements: &[Statement]) -> Result<Vec<Answer>> {
        let prepared = statements.iter().map(|statement| self.prepare(statement));
        let batch = self.database.batch(prepared.collect::<Result<Array>>()?)?;
        let results: Array = JsFuture::from(batch).await?.unchecked_into();
        let answers = results.iter().map(D1Result::unchecked_from_js).map(|result| {
            let rows = JSON::stringify(&result.results())?.into();
            self.meter.wrote(result.meta().rows_written());
            Ok(Answer { rows, changes: result.meta().changes() })
        });
        answers.collect()
    }
}

impl Sql for D1 {
    fn transact(
        &self,
        statements: Vec<Statement>,
    ) -> Pin<Box<dyn Future<Output = sql::Result<Vec<Answer>>> + '_>> {
        Box::pin(async move {
            let mut pauses = PAUSES_MS.into_iter();
            loop {
                match (self.run(&statements).await.map_err(Failure::of), pauses.next()) {
                    (Err(cause), Some(pause)) if cause.is_transient() => {
                        log::error("database_retry", &cause);
                        clock::sleep(pause + random::number() % pause).await;
                    }
                    (answer, _) => return answer,
                }
            }
        })
    }
}
