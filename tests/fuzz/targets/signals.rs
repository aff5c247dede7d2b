//! Session descriptions and candidates, between two callers who may signal each other.
#![no_main]

use protocol::call::{CallMode, Signal};
use serde_json::{from_value, json};
use signaling::{Broker, MAX_SDP_BYTES, Person};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let person = |member| Person { member, connection: member, invited: true };
    let mut broker = Broker::default();
    broker.join(person(1), CallMode::default(), false);
    broker.join(person(2), CallMode { relay_only: true, ..CallMode::default() }, false);
    for payload in [
        json!({"description": {"type": "offer", "sdp": text}}),
        json!({"candidate": {"candidate": text}}),
    ] {
        let signal: Signal = from_value(payload).unwrap();
        let open = broker.route(person(1), 2, None, &signal);
        let hidden = broker.route(person(2), 1, None, &signal);
        assert!(open.is_err() || text.len() <= MAX_SDP_BYTES);
        assert!(open.is_ok() || hidden.is_err());
    }
});
