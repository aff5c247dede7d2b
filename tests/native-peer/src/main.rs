//! A player outside any browser: `native-peer SOCKET_URL COOKIE`.
//!
//! It joins a room's call by the public protocol, agrees to everyone, and sends each caller their
//! own picture and sound back. It only answers offers, so it must sit down after them.

mod mirror;

use std::collections::HashMap;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::{Message, client::IntoClientRequest};
use webrtc::peer_connection::PeerConnection;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[tokio::main]
async fn main() -> Result<()> {
    let [_, url, cookie] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: native-peer SOCKET_URL COOKIE".into());
    };
    let mut request = url.into_client_request()?;
    request.headers_mut().insert("cookie", cookie.parse()?);
    let (mut sink, mut frames) = tokio_tungstenite::connect_async(request).await?.0.split();

    let (outbox, mut queued) = mpsc::unbounded_channel::<Value>();
    tokio::spawn(async move {
        while let Some(message) = queued.recv().await
            && sink.send(Message::text(message.to_string())).await.is_ok()
        {}
    });
    outbox.send(json!({ "type": "call_join", "camera": true, "microphone": true }))?;

    let mut links = HashMap::new();
    while let Some(Ok(Message::Text(text))) = frames.next().await {
        let frame: Value = serde_json::from_str(&text)?;
        match frame["type"].as_str() {
            Some("call") => {
                let peers = frame["peers"].as_array().into_iter().flatten();
                for peer in peers.filter(|peer| peer["consent"] == "asked") {
                    let member = &peer["member"];
                    outbox
                        .send(json!({ "type": "call_agree", "member": member, "agree": true }))?;
                }
            }
            Some("signal") => {
                let link = (frame["member"].as_u64(), frame["link"].as_u64());
                let connection = match links.remove(&link) {
                    Some(connection) => connection,
                    None => mirror::connect(frame["member"].clone(), outbox.clone()).await?,
                };
                if let Some(answer) = take_signal(&connection, &frame).await? {
                    let to = &frame["member"];
                    outbox
                        .send(json!({ "type": "signal", "member": to, "description": answer }))?;
                }
                links.insert(link, connection);
            }
            Some("error") => return Err(text.as_str().into()),
            _ => {}
        }
    }
    Ok(())
}

/// Returns the answer, if the signal was an offer.
async fn take_signal(connection: &impl PeerConnection, signal: &Value) -> Result<Option<Value>> {
    if let Some(candidate) = signal.get("candidate") {
        connection.add_ice_candidate(serde_json::from_value(candidate.clone())?).await?;
        return Ok(None);
    }
    connection
        .set_remote_description(serde_json::from_value(signal["description"].clone())?)
        .await?;
    let answer = connection.create_answer(None).await?;
    connection.set_local_description(answer.clone()).await?;
    Ok(Some(serde_json::to_value(answer)?))
}
