//! What people do in a room beside playing their turns. Many of these are refused, as they should be.

use protocol::{GameKind, Table};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

/// Each must happen somewhere in a hundred games, or the simulator has stopped reaching it.
pub const EVENTS_TO_REACH: [&str; 16] = [
    "at_rail",
    "came_back",
    "deck_shuffled",
    "fresh_stack",
    "guessed",
    "hurried",
    "kept",
    "last_round",
    "new_host",
    "own_card",
    "paused",
    "removed",
    "screened_card",
    "settings_changed",
    "sitting_out",
    "stood_up",
];

/// A message from the viewer of `table`.
pub fn whim(table: &Table, rng: &mut StdRng) -> Value {
    let seated = table.seats.iter().map(|seat| seat.member);
    let members: Vec<_> = seated.chain(table.room.rail.iter().map(|it| it.member)).collect();
    let member = members.choose(rng);
    match rng.random_range(0..54) {
        0..8 => json!({"type": "sit_out", "out": rng.random_bool(0.4)}),
        8..18 => json!({"type": "ready", "ready": rng.random_bool(0.9)}),
        18..23 => json!({"type": "pause", "paused": rng.random_bool(0.3)}),
        23 => json!({"type": "last_round"}),
        24..26 => json!({"type": "make_host", "member": member}),
        26..28 => json!({"type": "stand_up", "member": member}),
        28 => json!({"type": "remove", "member": member}),
        29 => json!({"type": "lift_bar", "player": table.room.barred.first().map(|it| &it.player)}),
        30 => json!({"type": "lock", "locked": rng.random_bool(0.3)}),
        31 => json!({"type": "add_seat"}),
        32..34 => json!({"type": "sit"}),
        34 => json!({"type": "add_bot"}),
        35..37 => json!({"type": "start"}),
        37..39 => json!({"type": "next_game", "game": GameKind::ALL.choose(rng)}),
        48..52 => json!({"type": "hurry", "turn": table.turn}),
        52 => json!({"type": "here"}),
        53 => json!({"type": "hide_code", "hidden": rng.random_bool(0.5)}),
        42..48 => json!({"type": "guess", "rank": rng.random_range(0..=10)}),
        _ => json!({
            "type": "settings",
            "game": GameKind::ALL.choose(rng),
            "turn_seconds": rng.random_range(5..=40),
            "forfeit": (["", "Sing", "Dance"].choose(rng)),
            "spectators": rng.random_bool(0.8),
        }),
    }
}
