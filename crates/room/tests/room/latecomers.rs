//! Making room for someone who comes late, and ranking only those who played.

use protocol::{ErrorCode, GameKind, Phase};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

/// As the site's page comes by a code. It gives the `field` of a refusal.
fn by_code(room: &mut TestRoom, name: &str) -> Result<u32, Option<String>> {
    room.come(visitor(name)).map_err(|it| it.field)
}

#[test]
fn the_host_is_asked_about_a_third_who_comes_to_a_duel_by_its_code() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"turn_seconds": 120}), ["ann", "bob"]);
    let asked = Err(Some("knock".to_owned()));
    let answers = ["cat", "dan", "eve", "fay"].map(|name| by_code(&mut room, name));
    assert_eq!(answers, [asked.clone(), asked.clone(), asked.clone(), Err(None)]);
    let rows = room.rows_written;
    assert_eq!((by_code(&mut room, "cat"), room.rows_written), (asked, rows));
    assert_eq!([ann, bob].map(|id| room.table(id).room.knocks.len()), [3, 0]);

    let answer =
        |name, agree| json!({"type": "let_in", "player": visitor(name).player, "agree": agree});
    assert_eq!(room.refused(bob, answer("cat", true)), ErrorCode::NotHost);
    assert_eq!(room.refused(ann, answer("fay", true)), ErrorCode::NoSuchPlayer);
    room.send(ann, answer("cat", true));
    room.send(ann, answer("dan", false));
    let cat = by_code(&mut room, "cat").unwrap();
    assert_eq!((room.table(cat).room.rail.len(), by_code(&mut room, "dan")), (1, Err(None)));
    room.wait(120 * SECOND);
    assert_eq!(room.table(ann).room.knocks, []);
}

#[test]
fn a_planned_game_follows_the_duel_whether_or_not_both_ask_for_a_rematch() {
    for rematch in [true, false] {
        let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
        let cat = room.arrive("cat").unwrap();
        let plan = json!({"type": "next_game", "game": "indian-poker-party"});
        assert_eq!(room.refused(bob, &plan), ErrorCode::NotHost);
        room.send(ann, plan);
        assert_eq!(room.table(bob).room.next_game, Some(GameKind::IndianPokerParty));
        room.fold_until(ann, |table| table.phase == Phase::Over);
        if rematch {
            [ann, bob].into_iter().for_each(|id| room.send(id, json!({"type": "rematch"})));
        }
        room.wait(9 * SECOND);
        assert_eq!(room.table(cat).result.is_some(), !rematch, "it follows the last reveal");
        room.wait(8 * SECOND);
        let table = room.table(cat);
        let phase = if rematch { Phase::Playing } else { Phase::Lobby };
        assert_eq!(
            (table.room.settings.game, table.you, table.phase, table.room.next_game),
            (GameKind::IndianPokerParty, Some(2), phase, None)
        );
    }
}

#[test]
fn a_friend_at_the_rail_takes_a_leavers_place_in_party_while_it_has_under_eight_seats() {
    let names = ["ann", "bob", "cat", "dan", "eve", "fay"];
    let settings = json!({"game": "indian-poker-party", "max_players": 6});
    let (mut room, sockets) = TestRoom::playing(settings, names);
    let friends = ["gus", "hal", "ivy"].map(|name| room.arrive(name).unwrap());
    sockets[3..].iter().for_each(|&id| room.send(id, json!({"type": "leave"})));
    assert_eq!(friends.map(|id| room.table(id).you), [Some(6), Some(7), None]);

    let [_, eve] = ["dan", "eve"].map(|name| room.arrive(name).unwrap());
    assert_eq!(room.table(eve).you, Some(4), "a leaver may still return");
    room.hibernate();
    room.fold_until(eve, |table| table.phase == Phase::Over);
    room.send(sockets[0], json!({"type": "start"}));
    assert_eq!(room.nicknames(eve), ["ann", "bob", "cat", "dan", "eve", "gus"]);
    assert_eq!(room.table(eve).room.rail[0].nickname, "hal");
}

#[test]
fn someone_who_is_never_dealt_in_is_not_ranked_and_has_no_game_counted() {
    for game in ["indian-poker-party", "blackjack"] {
        let (mut room, [ann, bob]) = TestRoom::playing(json!({"game": game}), ["ann", "bob"]);
        if game == "blackjack" {
            [ann, bob].into_iter().for_each(|id| room.act(id, json!({"type": "bet", "chips": 5})));
        }
        let [cat, dan] = ["cat", "dan"].map(|name| room.arrive(name).unwrap());
        room.send(cat, json!({"type": "sit_out", "out": true}));
        room.send(dan, json!({"type": "leave"}));
        room.send(ann, json!({"type": "last_round"}));
        while room.table(ann).phase == Phase::Playing {
            room.time_out(ann);
        }
        room.hibernate();
        room.send(cat, json!({"type": "sync"}));
        let table = room.table(cat);
        let ranked = table.result.as_ref().unwrap().standings.len();
        assert_eq!((table.you, ranked, table.room.evening.len()), (Some(2), 2, 2), "{game}");
        let record = &room.history[0].record;
        assert_eq!(record.players, ["ann", "bob"]);
        assert_eq!(games::deal::verify(record).ok(), record.result);
    }
}
