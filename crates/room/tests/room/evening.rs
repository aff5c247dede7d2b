//! What outlives one game: the result, the score of the evening, and a kept room.

use protocol::{ErrorCode, Phase};
use rand::{SeedableRng, rngs::StdRng};
use room::{Input, Room, Timing, Visitor};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

/// Bob wins a Party by two chips, and then leaves a game of Classic one chip up.
fn two_games() -> (TestRoom, u32) {
    let (mut room, [ann, bob]) =
        TestRoom::playing(json!({"game": "indian-poker-party"}), ["ann", "bob"]);
    room.fold(ann);
    room.act(bob, json!({"type": "bet", "chips": 1}));
    room.send(ann, json!({"type": "last_round"}));
    room.fold(ann);
    room.send(ann, json!({"type": "settings", "game": "indian-poker", "chips": 50}));
    room.send(ann, json!({"type": "start"}));
    room.fold(ann);
    room.send(bob, json!({"type": "leave"}));
    (room, ann)
}

#[test]
fn the_evening_counts_games_wins_and_net_chips_across_games_and_best_first() {
    let (mut room, ann) = two_games();
    let evening = json!([
        {"player": "id-bob", "nickname": "bob", "games": 2, "wins": 1, "chips": 3},
        {"player": "id-ann", "nickname": "ann", "games": 2, "wins": 1, "chips": -3},
    ]);
    assert_eq!(json!(room.table(ann).room.evening), evening);
    room.hibernate();
    room.handle(Input::HandOver { from: "id-bob", to: "id-robert" });
    assert_eq!(room.table(ann).room.evening[0].player, "id-robert");
}

#[test]
fn a_result_and_its_votes_stay_when_a_person_or_a_bot_sits_down() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"max_players": 4}), ["ann", "bob"]);
    room.fold_until(ann, |table| table.phase == Phase::Over);
    room.send(bob, json!({"type": "rematch"}));
    let result = room.table(ann).result.clone();
    let dan = room.join("dan");
    let cat = room.join("cat");
    room.send(dan, json!({"type": "leave"}));
    room.send(ann, json!({"type": "add_bot"}));
    room.hibernate();
    assert_eq!(room.table(cat).result, result);
    assert_eq!(room.seats(cat, "wants_rematch"), json!([false, true, false, false]));
    [ann, cat].into_iter().for_each(|socket| room.send(socket, json!({"type": "rematch"})));
    assert_eq!(
        (room.table(cat).phase, room.nicknames(cat)),
        (Phase::Playing, vec!["ann", "bob", "cat", "Bot 1"])
    );
}

#[test]
fn a_player_takes_their_seat_back_from_the_bot_and_does_not_rank_as_a_leaver() {
    let settings =
        json!({"max_players": 3, "turn_seconds": 120, "house_rules": {"bot_takes_over": true}});
    let (mut room, [ann, bob, cat]) = TestRoom::playing(settings, ["ann", "bob", "cat"]);
    room.drop_socket(bob);
    room.send(cat, json!({"type": "leave"}));
    room.wait(90 * SECOND);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    assert_eq!(room.seats(ann, "bot"), json!([null, "normal", "normal"]));
    let [bob, _] = ["bob", "cat"].map(|name| room.join(name));
    room.wait(10 * SECOND);
    assert_eq!(
        (room.table(bob).to_act, room.seats(bob, "bot")),
        (Some(1), json!([null, null, null]))
    );

    room.fold_until(ann, |table| table.phase == Phase::Over);
    assert!(room.table(ann).result.as_ref().unwrap().standings.iter().all(|it| !it.forfeited));
    assert!(!json!(room.history[0].record)["moves"].to_string().contains("leave"));
}

#[test]
fn of_those_knocked_out_the_later_ranks_higher() {
    let mut differed = false;
    for seed in 0..5 {
        let settings = json!({"max_players": 4, "house_rules": {"knockout": true}});
        let mut room = TestRoom::seeded(settings, Default::default(), seed);
        let sockets = ["ann", "bob", "cat", "dan"].map(|name| room.join(name));
        room.send(sockets[0], json!({"type": "start"}));
        // Two go all in each round, and the others fold.
        while let Some(seat) = room.table(sockets[0]).to_act {
            let table = room.table(sockets[seat]);
            let bettors = table.seats.iter().filter(|it| it.game.bet.whole() > 0).count();
            let bet = json!({"type": "bet", "chips": json!(table.game)["legal"]["max"]});
            room.act(sockets[seat], if bettors < 2 { bet } else { json!({"type": "fold"}) });
        }
        let standings = room.table(sockets[0]).result.clone().unwrap().standings;
        for pair in standings.windows(2).filter(|pair| pair[0].knocked_out_in.is_some()) {
            assert!(pair[0].knocked_out_in >= pair[1].knocked_out_in);
            assert_eq!(
                pair[0].place == pair[1].place,
                pair[0].knocked_out_in == pair[1].knocked_out_in
            );
            differed |= pair[0].place != pair[1].place;
        }
    }
    assert!(differed);
}

#[test]
fn a_kept_room_tells_the_site_all_that_it_takes_to_open_it_again() {
    let (mut room, ann) = two_games();
    assert_eq!(room.keepsake, None);
    room.handle(Input::Keep(true));
    room.send(ann, json!({"type": "remove_spectator", "player": "id-bob"}));
    room.send(ann, json!({"type": "settings", "turn_seconds": 7}));
    let (view, keepsake) = (room.table(ann).room.clone(), room.keepsake.take().unwrap());
    assert!(view.kept && keepsake.scores == view.evening);
    room.wait(1800 * SECOND);
    assert_eq!((&room.row, room.keepsake.as_ref()), (&None, Some(&keepsake)));

    let (now, rng) = (room.now, &mut StdRng::seed_from_u64(0));
    let new = keepsake.room.clone().reopened(Some("id-ann".into()));
    let mut again = Room::open("0001".into(), new, Timing::default(), now, rng);
    let mut knock = |name| {
        let visitor = Visitor { invite: Some(view.invite.clone()), ..visitor(name) };
        again.handle(now, rng, Input::Connect(visitor)).admission.unwrap().map_err(|it| it.code)
    };
    assert_eq!([knock("bob"), knock("cat"), knock("ann")], [Err(ErrorCode::Removed), Ok(1), Ok(2)]);
    let next = again.keepsake();
    assert!(
        again.may_be_kept_by("id-ann") && next.evening > keepsake.evening && next.scores.is_empty()
    );
    assert_eq!(next.room, keepsake.room);
}
