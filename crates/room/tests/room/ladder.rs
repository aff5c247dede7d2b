use std::collections::BTreeMap;

use protocol::{
    ConnectionId, ErrorCode, Phase,
    ladder::{ChallengeView, Character, Expression, Lesson, NextStar, Star, Tell},
};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom, visitor};

fn duel(character: Character, seed: u64) -> (TestRoom, ConnectionId) {
    let mut room = TestRoom::challenging(character, character.rung(), seed);
    let ann = room.join("ann");
    room.wait(2 * SECOND);
    assert_eq!(room.table(ann).phase, Phase::Playing);
    (room, ann)
}

fn view(room: &TestRoom, ann: ConnectionId) -> ChallengeView {
    room.table(ann).challenge.clone().unwrap()
}

fn challenge(character: &str) -> Value {
    json!({"type": "challenge", "character": character})
}

/// Ann bets `amount`, "min" or "max", on every turn. Returns whether she won.
fn play_out(room: &mut TestRoom, ann: ConnectionId, amount: &str) -> bool {
    while room.table(ann).result.is_none() {
        match json!(room.table(ann))["legal"][amount].take() {
            Value::Null => room.wait(SECOND),
            chips => room.act(ann, json!({"type": "bet", "chips": chips})),
        }
    }
    room.table(ann).result.as_ref().unwrap().winners == [0]
}

fn finished(won: bool, amount: &str) -> (TestRoom, ConnectionId) {
    let game = |seed| {
        let (mut room, ann) = duel(Character::Poppy, seed);
        (play_out(&mut room, ann, amount) == won).then_some((room, ann))
    };
    (0..).find_map(game).unwrap()
}

/// For each round that ended: the face that Ann was shown, and whether her card was low.
fn faces_and_cards(room: &TestRoom, ann: ConnectionId) -> Vec<(Expression, bool)> {
    let face = |table: &protocol::Table| Some((table.round, table.challenge.as_ref()?.expression?));
    let faces: BTreeMap<_, _> = room.tables(ann).filter_map(face).collect();
    let events = room.tables(ann).flat_map(|table| &table.events).map(|event| json!(event));
    let cards = events
        .filter(|event| event["kind"] == "round_ended")
        .map(|event| event["cards"][0].as_str().unwrap().starts_with(['A', '2', '3', '4', '5']));
    faces.into_values().zip(cards).collect()
}

#[test]
fn the_character_sits_down_as_a_bot_and_the_game_starts_by_itself() {
    let (room, ann) = duel(Character::Bruno, 0);
    assert_eq!(room.nicknames(ann), ["ann", "Bruno Bot"]);
    assert_eq!(room.seats(ann, "bot"), json!([null, "easy"]));
    assert_eq!(room.seats(ann, "avatar")[1], "/characters/bruno.svg");
    assert_eq!(room.seats(ann, "card")[0], Value::Null);
}

#[test]
fn nothing_that_a_player_does_within_a_round_draws_the_face_again() {
    for seed in 0..20 {
        // His face is the most varied, so a second draw would show.
        let (mut room, first) = duel(Character::Zero, seed);
        let (round, drawn) = (room.table(first).round, view(&room, first).expression);
        assert!(drawn.is_some());
        room.act(first, json!({"type": "preview", "chips": 9}));
        room.send(first, json!({"type": "sync"}));
        room.hibernate();
        for paused in [true, false] {
            room.send(first, json!({"type": "pause", "paused": paused}));
        }
        room.restart();
        let second = room.join("ann");
        room.act(second, json!({"type": "bet", "chips": 1}));
        room.wait(2 * SECOND);
        let tables = room.tables(first).chain(room.tables(second));
        for table in tables.filter(|table| table.phase == Phase::Playing && table.round == round) {
            assert_eq!(table.challenge.as_ref().unwrap().expression, drawn, "seed {seed}");
        }
    }
}

#[test]
fn the_first_face_follows_the_players_card_and_a_win_says_how_often() {
    let (room, ann) = finished(true, "min");
    let rounds = faces_and_cards(&room, ann);
    let grins = || rounds.iter().filter(|(face, _)| *face == Expression::Grin);
    let truthful = rounds.iter().filter(|(face, low)| (*face == Expression::Grin) == *low).count();
    assert!(rounds.len() >= 10 && truthful * 4 >= rounds.len() * 3, "{rounds:?}");
    let lesson = Lesson {
        tell: Some(Tell { expression: Expression::Grin, low: true }),
        shown: grins().count() as u32,
        right: grins().filter(|(_, low)| *low).count() as u32,
    };
    assert_eq!(view(&room, ann).lesson, Some(lesson));
    let mut before_the_end = room.tables(ann).filter(|table| table.result.is_none());
    assert!(before_the_end.all(|table| table.challenge.as_ref().unwrap().lesson.is_none()));
}

#[test]
fn a_win_opens_the_next_character_and_no_further() {
    let (mut room, ann) = finished(true, "max");
    assert_eq!(view(&room, ann).next, Some(Character::Bruno));
    assert_eq!(room.history[0].character_beaten().unwrap().1, Character::Poppy);
    assert_eq!(room.refused(ann, challenge("tori")), ErrorCode::CharacterLocked);

    room.hibernate();
    room.send(ann, json!({"type": "challenge", "ten_penalty": true}));
    room.wait(2 * SECOND);
    let table = room.table(ann);
    assert_eq!((table.phase, room.nicknames(ann)), (Phase::Playing, vec!["ann", "Bruno Bot"]));
    assert!(table.room.settings.house_rules.ten_penalty && view(&room, ann).lesson.is_none());
}

/// Plays `request` until Ann wins it. No loss on the way earns a star.
fn win(room: &mut TestRoom, ann: ConnectionId, mut request: Value, amount: &str) -> ChallengeView {
    request["type"] = "challenge".into();
    loop {
        room.send(ann, request.clone());
        room.wait(2 * SECOND);
        let stars = view(room, ann).stars;
        let won = play_out(room, ann, amount);
        room.hibernate();
        room.send(ann, json!({"type": "sync"}));
        if won {
            return view(room, ann);
        }
        assert_eq!((view(room, ann).stars, view(room, ann).new_stars), (stars, vec![]));
    }
}

#[test]
fn a_win_says_which_stars_are_new_and_which_to_try_next() {
    use {Character::*, Star::*};
    let (mut room, ann) = finished(false, "max");
    assert_eq!(view(&room, ann).next_star, None);
    for (request, new_stars, stars, next) in [
        (json!({"character": "poppy"}), vec![Win], 1, Some((Poppy, TvRules))),
        (json!({"character": "poppy"}), vec![], 1, Some((Poppy, TvRules))),
        (
            json!({"character": "poppy", "ten_penalty": true}),
            vec![TvRules],
            2,
            Some((Poppy, Holdem)),
        ),
        (
            json!({"ten_penalty": true, "holdem": true}),
            vec![Win, TvRules, Holdem],
            3,
            Some((Poppy, Holdem)),
        ),
        (json!({"character": "poppy", "holdem": true}), vec![Holdem], 3, None),
    ] {
        let won = win(&mut room, ann, request.clone(), "max");
        let next = next.map(|(character, star)| NextStar { character, star });
        assert_eq!(
            (won.new_stars, won.stars.len(), won.next_star),
            (new_stars, stars, next),
            "{request}"
        );
    }
}

#[test]
fn a_loss_or_a_leave_teaches_nothing_and_opens_nothing() {
    let (mut room, ann) = finished(false, "max");
    assert_eq!((view(&room, ann).lesson, view(&room, ann).next), (None, None));
    assert_eq!(room.refused(ann, challenge("bruno")), ErrorCode::CharacterLocked);

    let poppy = room.table(ann).seats[1].member;
    room.send(ann, challenge("poppy"));
    room.wait(2 * SECOND);
    assert_eq!(room.table(ann).seats[1].member, poppy, "a rematch is no new arrival");
    room.send(ann, json!({"type": "leave"}));
    assert_eq!(Vec::from_iter(room.history.iter().map(|game| game.character_beaten())), [None; 2]);
}

#[test]
fn nobody_else_comes_in_and_the_duel_cannot_be_rearranged() {
    let (mut room, ann) = duel(Character::Poppy, 0);
    assert_eq!(room.arrive("bob"), Err(ErrorCode::PrivateDuel));
    let watcher = room::Visitor { watch: true, ..visitor("bob") };
    assert_eq!(room.connect(watcher), Err(ErrorCode::PrivateDuel));
    assert_eq!(room.refused(ann, challenge("poppy")), ErrorCode::GameUnderWay);

    play_out(&mut room, ann, "max");
    assert_eq!(room.arrive("bob"), Err(ErrorCode::PrivateDuel));
    let bot = room.table(ann).seats[1].member;
    for message in [
        json!({"type": "add_bot"}),
        json!({"type": "add_seat"}),
        json!({"type": "settings", "chips": 10}),
        json!({"type": "remove", "member": bot}),
    ] {
        assert_eq!(room.refused(ann, message), ErrorCode::IllegalAction);
    }
}

#[test]
fn an_added_bot_has_no_face_and_beating_it_opens_nothing() {
    for seed in 0..4 {
        let mut room = TestRoom::seeded(json!({}), Default::default(), seed);
        let ann = room.join("ann");
        assert_eq!(room.refused(ann, challenge("poppy")), ErrorCode::IllegalAction);
        room.send(ann, json!({"type": "add_bot", "level": "easy"}));
        room.send(ann, json!({"type": "start"}));
        play_out(&mut room, ann, "max");
        assert!(room.tables(ann).all(|table| table.challenge.is_none()));
        assert_eq!(room.history[0].character_beaten(), None);
    }
}

#[test]
fn a_stand_in_has_no_face_either() {
    let settings = json!({"house_rules": {"bot_takes_over": true}});
    let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
    room.send(bob, json!({"type": "leave"}));
    assert!(room.table(ann).seats[1].bot.is_some());
    play_out(&mut room, ann, "max");
    assert!(room.tables(ann).all(|table| table.challenge.is_none()));
    assert_eq!(room.history[0].character_beaten(), None);
}

#[test]
fn a_duel_waits_out_its_pause_for_a_phone_that_went_to_sleep() {
    let (mut room, ann) = duel(Character::Poppy, 0);
    let turn = room.table(ann).turn;
    room.send(ann, json!({"type": "pause", "paused": true}));
    room.drop_socket(ann);
    room.wait(599 * SECOND);
    let ann = room.join("ann");
    room.send(ann, json!({"type": "pause", "paused": false}));
    let table = room.table(ann);
    assert_eq!((table.phase, table.turn, table.paused), (Phase::Playing, turn, false));
}
