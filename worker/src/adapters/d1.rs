//! D1 behind the [`Sql`] trait.

use std::pin::Pin;

use sql::{Answer, Failure, Sql, Statement, Value};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use worker::{
    Env, Result,
    js_sys::{Array, JSON, Uint8Array},
    wasm_bindgen_futures::JsFuture,
    worker_sys::{D1Database, D1PreparedStatement},
};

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
}

pub struct D1(D1Database);

impl D1 {
    pub fn new(env: &Env) -> Result<Self> {
        Ok(Self(env.d1("DB")?.unchecked_into()))
    }

    fn prepare(&self, statement: &Statement) -> Result<D1PreparedStatement> {
        let values = statement.values.iter().map(|value| match value {
            Value::Null => JsValue::NULL,
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.into(),
            Value::Bytes(bytes) => Uint8Array::from(&bytes[..]).buffer().into(),
        });
        Ok(self.0.prepare(&statement.text)?.bind(values.collect())?)
    }

    async fn run(&self, statements: Vec<Statement>) -> Result<Vec<Answer>> {
        let prepared = statements.iter().map(|statement| self.prepare(statement));
        let batch = self.0.batch(prepared.collect::<Result<Array>>()?)?;
        let results: Array = JsFuture::from(batch).await?.unchecked_into();
        let answers = results.iter().map(D1Result::unchecked_from_js).map(|result| {
            let rows = JSON::stringify(&result.results())?.into();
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
        Box::pin(async { self.run(statements).await.map_err(Failure::of) })
    }
}
