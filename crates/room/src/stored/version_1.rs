//! Version 1 of the row held a name wherever it held a person, had its spectators at the door, and
//! told the kinds of room apart by which fields were set.

use std::collections::BTreeMap;

use protocol::{RoomEvent, to_json};
use serde_json::{Map, Value, json};

use crate::ids::Who;

type Object = Map<String, Value>;

/// The same room as version 2. Fields that are no longer read are left in.
pub(super) fn upgrade(text: &str) -> serde_json::Result<String> {
    let mut row: Object = serde_json::from_str(text)?;
    let old = Value::Object(row.clone());
    let list = |path: &str| old.pointer(path).and_then(Value::as_array).into_iter().flatten();

    let watchers = || list("/watchers").map(|watcher| &watcher["visitor"]);
    let departed = list("/register/departed").map(|it| json!({"player": it[0], "nickname": it[1]}));
    let barred = old["removed_as"].as_object().into_iter().flatten();
    let barred = barred.map(|(player, name)| json!({"player": player, "nickname": name}));
    let others = (list("/log").map(|entry| &entry["chat"]))
        .chain(list("/evening/scores").chain(list("/knocks/waiting")))
        .chain(watchers().chain(list("/members")).chain(list("/rail")));
    // The later of two is the more recent.
    let people: Vec<Value> = departed.chain(barred).chain(others.cloned()).collect();
    let people = || people.iter().filter_map(|it| Some((it["player"].as_str()?, it)));
    let roster: BTreeMap<_, _> = people().collect();

    let who_is = |name: &String| match people().rfind(|(_, it)| it["nickname"] == **name) {
        Some((player, _)) => Who::Player(player.to_owned()),
        None => Who::Named { name: name.clone() },
    };
    let entry = |entry: &Value| match entry.get("event") {
        Some(event) => {
            let event: RoomEvent = serde_json::from_str(&to_json(event))?;
            Ok(json!({"event": event.map_names(who_is)}))
        }
        None => Ok(entry.clone()),
    };

    let last_member = old["last_member"].as_u64().unwrap_or_default();
    let spectators = (last_member + 1..).zip(list("/watchers")).map(|(id, watcher)| {
        let mut spectator = member(&watcher["visitor"]);
        let invited = spectator["invite"] == old["invite"] || spectator["who"] == old["creator"];
        spectator["visit"]["invited"] = invited.into();
        (spectator["id"], spectator["connection"]) = (id.into(), watcher["connection"].clone());
        spectator
    });

    row.extend(
        [
            ("version", json!(2)),
            ("roster", json!(Vec::from_iter(roster.values()))),
            ("seats", list("/members").map(member).collect()),
            ("rail", list("/rail").map(member).collect()),
            ("spectators", spectators.collect()),
            ("last_member", json!(last_member + watchers().count() as u64)),
            ("log", list("/log").map(entry).collect::<serde_json::Result<_>>()?),
            ("purpose", purpose(&old)),
            ("launch", old["pending_match"]["wait_until"].clone()),
        ]
        .map(|(field, value)| (field.to_owned(), value)),
    );
    owe_the_unchecked(&mut row, list("/register/unchecked"));
    // The first release had only one version of the rules, and did not name it.
    if let Some(Value::Object(game)) = row.get_mut("sitting").and_then(|it| it.get_mut("game")) {
        game.entry("version").or_insert(json!(1));
    }
    Ok(to_json(&row))
}

fn member(old: &Value) -> Value {
    let mut member = old.as_object().cloned().unwrap_or_default();
    let named = json!({"name": old["nickname"]});
    let who = if old["player"].is_null() { named } else { old["player"].clone() };
    let ready = old["ready"] == true || old["wants_rematch"] == true;
    let visit = Value::Object(member.clone());
    member.extend([("who".into(), who), ("ready".into(), ready.into()), ("visit".into(), visit)]);
    Value::Object(member)
}

fn purpose(old: &Value) -> Value {
    if old["challenge"].is_object() {
        json!({"ladder": old["challenge"]})
    } else if old["pending_match"].is_object() {
        json!({"quick_match": old["pending_match"]["matched"]})
    } else if old["evening"]["kept"] == true {
        let bars = old["owners_bars"].as_array().cloned().unwrap_or_default();
        json!({"kept": {"owner": old["evening"]["owner"], "owners_bars": bars}})
    } else {
        json!({"friends": {}})
    }
}

/// The players whose accounts had yet to be checked were a list apart from the other dues.
fn owe_the_unchecked<'a>(row: &mut Object, players: impl Iterator<Item = &'a Value>) {
    let owed: Vec<_> = (1..).zip(players).map(|(n, id)| json!([n, {"presence": id}])).collect();
    if let Some(Value::Object(dues)) = row.get_mut("archive").filter(|_| !owed.is_empty()) {
        dues.extend([("last_number".into(), owed.len().into()), ("owed".into(), owed.into())]);
    }
}
