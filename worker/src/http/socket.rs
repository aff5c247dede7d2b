//! Opening a WebSocket, or saying why not.

use protocol::{CloseCode, ErrorCode, Refusal, ServerMessage};
use worker::{Response, WebSocketPair};

use super::{ApiError, ApiRequest, Reply};

/// Answers a request for a socket with what `open` makes of it.
pub async fn upgrade(request: &ApiRequest, open: impl Future<Output = Reply>) -> Reply {
    if !request.header("Upgrade").is_some_and(|upgrade| upgrade.eq_ignore_ascii_case("websocket")) {
        return Err(ApiError::new(ErrorCode::Malformed, "This address takes only a WebSocket."));
    }
    match open.await {
        // A browser cannot read the body of a refused upgrade, so it asks for the cause in a frame.
        Err(error) if request.query("refusal").as_deref() == Some("frame") => {
            refuse_in_frame(error.into_refusal())
        }
        reply => reply,
    }
}

fn refuse_in_frame(refusal: Refusal) -> Reply {
    // A passing fault closes with an ordinary code, which tells the client to try again.
    let code = match refusal.code {
        ErrorCode::Unavailable => 1013,
        _ => CloseCode::Refused as u16,
    };
    say_and_close(ServerMessage::Error(refusal).to_json(), code, CloseCode::Refused.reason())
}

/// A socket that is sent one frame.
pub fn say_and_close(frame: String, code: u16, reason: &str) -> Reply {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    server.send_with_str(frame)?;
    server.close(Some(code), Some(reason))?;
    Ok(Response::from_websocket(client)?)
}
