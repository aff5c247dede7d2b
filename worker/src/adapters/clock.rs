//! The time of day, and waiting.

use wasm_bindgen::prelude::wasm_bindgen;
use worker::{
    js_sys::{Date, Promise},
    wasm_bindgen_futures::JsFuture,
};

/// In the seconds that D1 stores.
pub fn now() -> u64 {
    now_ms() / 1000
}

pub fn now_ms() -> u64 {
    Date::now() as u64
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = scheduler)]
    fn wait(millis: u32) -> Promise;
}

/// In place of `worker::Delay`, which expects a number from `setTimeout`. At our compatibility date
/// it gets Node's timer object, and in a debug build panics.
pub async fn sleep(millis: u32) {
    let _ = JsFuture::from(wait(millis)).await;
}
