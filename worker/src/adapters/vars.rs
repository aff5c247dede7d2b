//! The Worker's variables and secrets, as the `settings` crate reads them.

use settings::Vars;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use worker::{Env, js_sys};

pub fn read<T>(env: &Env, reader: impl FnOnce(Vars) -> T) -> T {
    reader(Vars::new(&|name| variable(env, name)).with_addresses(in_ascii))
}

fn variable(env: &Env, name: &str) -> Option<String> {
    let value = js_sys::Reflect::get(env, &name.into()).ok()?;
    // `wrangler.toml` may give a number or a boolean without quotes.
    (value.as_string())
        .or_else(|| value.as_f64().map(|number| number.to_string()))
        .or_else(|| value.as_bool().map(|switch| switch.to_string()))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URL)]
    type RuntimeUrl;

    #[wasm_bindgen(constructor, catch, js_class = URL)]
    fn new(text: &str) -> Result<RuntimeUrl, JsValue>;
    #[wasm_bindgen(method, getter, js_class = URL)]
    fn href(this: &RuntimeUrl) -> String;
}

/// The runtime turns an international domain name into Punycode.
fn in_ascii(address: String) -> String {
    RuntimeUrl::new(&address).map_or(address, |url| url.href())
}
