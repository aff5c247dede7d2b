//! The Cloudflare adapter. It decides nothing: `routes` reads requests and writes replies, `objects`
//! holds the Durable Objects, and `adapters` gives the other crates D1, the clock and the network.

mod adapters;
mod http;
mod objects;
mod pages;
mod routes;

use worker::{Context, Env, Request, Response, Result, event};

#[event(fetch)]
async fn fetch(request: Request, env: Env, context: Context) -> Result<Response> {
    if request.path().starts_with("/api/") {
        Box::pin(http::serve(request, env, context, routes::route)).await
    } else {
        Box::pin(pages::serve(request, env, context)).await
    }
}

/// Quicker than the default at the many small strings of an action.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
