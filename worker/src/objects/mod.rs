//! The Durable Objects, and what they share: how a command reaches one, and its sockets' ways.

pub mod hall;
mod link;
pub mod room;
mod runtime;
pub mod tournament;

use protocol::CloseCode;
use serde::{Serialize, de::DeserializeOwned};
use worker::{
    Error, Headers, Request, RequestInit, Response, Result, State, Stub, Url, WebSocket,
    WebSocketRequestResponsePair, js_sys,
    wasm_bindgen::{self, JsCast, JsValue, prelude::wasm_bindgen},
};

#[wasm_bindgen]
extern "C" {
    /// The part of `DurableObjectState` that workers-rs does not bind.
    type AutoResponses;

    #[wasm_bindgen(method, catch, js_name = getWebSocketAutoResponseTimestamp)]
    fn last_answered(
        this: &AutoResponses,
        socket: &JsValue,
    ) -> Result<Option<js_sys::Date>, JsValue>;
}

/// The command travels in the query string because a socket upgrade can have no body.
async fn send(
    object: Stub,
    command: &impl Serialize,
    client: &str,
    upgrade: bool,
) -> Result<Response> {
    let command = protocol::to_json(command);
    let url =
        Url::parse_with_params("https://object/", [("command", &*command), ("client", client)])?;
    let headers = Headers::new();
    if upgrade {
        headers.set("Upgrade", "websocket")?;
    }
    let request = Request::new_with_init(url.as_str(), RequestInit::new().with_headers(headers))?;
    object.fetch_with_request(request).await
}

/// The command, and the client on whose behalf it was sent.
fn command<Command: DeserializeOwned>(request: &Request) -> Result<(Command, String)> {
    let url = request.url()?;
    let mut values = url.query_pairs().map(|(_, value)| value);
    let command = values.next().ok_or_else(|| Error::from("no command"))?;
    Ok((serde_json::from_str(&command)?, values.next().unwrap_or_default().into_owned()))
}

/// The runtime answers heartbeats itself, so they neither wake the object nor cost a request.
fn answer_heartbeats(state: &State) -> Result<()> {
    let heartbeat = WebSocketRequestResponsePair::new(r#"{"type":"ping"}"#, r#"{"type":"pong"}"#)?;
    state.set_websocket_auto_response(&heartbeat);
    Ok(())
}

/// In milliseconds since 1970; none for a socket that has never sent one.
fn last_heartbeat(state: &State, socket: &WebSocket) -> Option<u64> {
    let answers: &AutoResponses = state.as_raw().unchecked_ref();
    Some(answers.last_answered(socket.as_ref()).ok()??.get_time() as u64)
}

fn close_socket(socket: &WebSocket, code: Option<CloseCode>) {
    // A closing socket can linger, and must not be taken for an open one.
    let _ = socket.serialize_attachment(None::<()>);
    let _ = socket.close(Some(code.map_or(1000, |code| code as u16)), code.map(CloseCode::reason));
}

/// Another crate's error, as the runtime's.
fn failed(cause: impl ToString) -> Error {
    Error::RustError(cause.to_string())
}
