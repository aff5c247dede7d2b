//! Prints the sockets' frames as JSON Schema or, given `openapi`, the routes as OpenAPI.

mod routes;
mod shapes;

use protocol::{
    ClientMessage, ServerMessage,
    social::HallMessage,
    tournament::{TournamentMessage, TournamentRequest},
};
use serde_json::{Value, json};
use shapes::Shapes;

const GROWTH: &str = "Later releases may add fields, events, error codes and message types.";

fn frames() -> Value {
    let shapes = Shapes::at("/$defs");
    let frames = [
        shapes.read::<ClientMessage>(),
        shapes.written::<ServerMessage>(),
        shapes.written::<HallMessage>(),
        shapes.read::<TournamentRequest>(),
        shapes.written::<TournamentMessage>(),
    ];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One frame on a Facecard socket",
        "description": GROWTH,
        "anyOf": frames,
        "$defs": shapes.definitions(),
    })
}

fn openapi() -> Value {
    let shapes = Shapes::at("/components/schemas");
    let paths = routes::paths(&shapes);
    let bearer = |what| json!({ "type": "http", "scheme": "bearer", "description": what });
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Facecard",
            "version": env!("CARGO_PKG_VERSION"),
            "description": format!("The sockets' frames are in /protocol.schema.json. {GROWTH}"),
        },
        "servers": [{ "url": "/" }],
        "paths": paths,
        "components": {
            "schemas": shapes.definitions(),
            "securitySchemes": {
                "session": {
                    "type": "apiKey",
                    "in": "cookie",
                    "name": "__Host-facecard_session",
                    "description": "Over plain http its name is `facecard_session`.",
                },
                "program": bearer("From POST /api/me/tokens."),
                "admin": bearer("The site's ADMIN_TOKEN."),
            },
        },
    })
}

fn main() {
    let wants_routes = std::env::args().nth(1).is_some_and(|asked| asked == "openapi");
    println!("{:#}", if wants_routes { openapi() } else { frames() });
}
