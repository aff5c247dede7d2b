//! What a room writes, since every row counts against the site's day.

use protocol::Phase;
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom};

fn repeats_write_nothing(room: &mut TestRoom, from: u32, messages: &[Value]) {
    for message in messages {
        room.send(from, message.clone());
        room.wait(100);
        let before = (room.rows_written, room.notices);
        room.send(from, message.clone());
        assert_eq!((room.rows_written, room.notices), before, "{message}");
    }
}

#[test]
fn a_message_that_changes_nothing_writes_nothing() {
    let mut room = TestRoom::new(json!({"game": "blackjack", "max_players": 3}));
    let [ann, bob, _] = ["ann", "bob", "cat"].map(|name| room.join(name));
    let commitment = room.table(ann).next_deal.as_ref().unwrap().commitment;
    let anyone = [
        json!({"type": "seed", "commitment": commitment, "seed": "07".repeat(32)}),
        json!({"type": "ready", "ready": true}),
        json!({"type": "ready", "ready": false}),
        json!({"type": "rematch"}),
        json!({"type": "sit"}),
        json!({"type": "sit_out", "out": true}),
        json!({"type": "sit_out", "out": false}),
        json!({"type": "call_join"}),
        json!({"type": "call_agree", "member": 3, "agree": true}),
        json!({"type": "call_agree", "member": 3, "agree": false}),
        json!({"type": "call_leave"}),
        json!({"type": "lock", "locked": true}),
        json!({"type": "lock", "locked": false}),
        json!({"type": "pause", "paused": true}),
        json!({"type": "pause", "paused": false}),
        json!({"type": "last_round"}),
        json!({"type": "make_host", "member": 1}),
        json!({"type": "settings", "turn_seconds": 20}),
        json!({"type": "sync"}),
    ];
    for phase in [Phase::Lobby, Phase::Playing, Phase::Over] {
        while room.table(ann).phase != phase {
            room.send(ann, json!({"type": "start"}));
            room.wait(5 * SECOND);
        }
        repeats_write_nothing(&mut room, ann, &anyone);
        repeats_write_nothing(&mut room, bob, &anyone);
    }
}

/// The pace is brisker than a real table's: a move every 3 s without a break, and from each friend
/// a line of chat every 30 s and a new connection every 10 minutes.
#[test]
fn eight_friends_behind_one_router_stay_well_within_its_day() {
    /// More than any notice of such an evening writes to D1 on average.
    const ROWS_A_NOTICE: usize = 20;
    const ROWS_PER_CLIENT_DAY: usize = 40_000;
    let names = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"];
    let (mut room, mut sockets) = TestRoom::playing(json!({"game": "indian-poker-party"}), names);
    for tick in 0..3 * 3600 / 3 {
        room.wait(3 * SECOND);
        let table = room.table(sockets[0]);
        match table.to_act {
            Some(seat) => {
                let least = json!(room.table(sockets[seat]))["legal"]["min"].take();
                room.act(sockets[seat], json!({"type": "bet", "chips": least}));
            }
            None => room.send(sockets[0], json!({"type": "start"})),
        }
        if let Some(&speaker) = sockets.get(tick % 10) {
            room.send(speaker, json!({"type": "chat", "text": "again!"}));
        }
        if tick % 25 == 0 {
            let friend = tick / 25 % names.len();
            sockets[friend] = room.join(names[friend]);
        }
    }
    let rows = room.rows_written + room.notices * ROWS_A_NOTICE;
    println!("{rows} rows, {} games", room.history.len());
    assert!(room.history.len() >= 10, "they really played");
    assert!(rows < ROWS_PER_CLIENT_DAY / 3, "{rows} rows");
}
