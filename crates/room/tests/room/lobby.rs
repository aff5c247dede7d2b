use games::deal::Seed;
use protocol::{CloseCode, ErrorCode, Phase, RoomEvent};
use room::{Input, Purpose, Visitor, purpose::quick_match::QuickMatch};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

fn send_seed(room: &mut TestRoom, from: u32, byte: u8) {
    let commitment = room.table(from).next_deal.as_ref().unwrap().commitment;
    room.send(from, json!({"type": "seed", "commitment": commitment, "seed": Seed([byte; 32])}));
}

#[test]
fn only_the_host_starts_and_only_with_two() {
    let mut room = TestRoom::new(json!({"max_players": 4}));
    let ann = room.join("ann");
    assert_eq!(room.refused(ann, json!({"type": "start"})), ErrorCode::NotEnoughPlayers);
    let bob = room.join("bob");
    for power in [json!({"type": "start"}), json!({"type": "add_bot"})] {
        assert_eq!(room.refused(bob, power), ErrorCode::NotHost);
    }
    room.send(ann, json!({"type": "start"}));
    assert_eq!(room.table(bob).phase, Phase::Playing);
    assert_eq!(room.refused(ann, json!({"type": "start"})), ErrorCode::GameUnderWay);
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::GameUnderWay));
}

#[test]
fn a_full_room_takes_no_player_and_no_bot() {
    let mut room = TestRoom::new(json!({}));
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::RoomFull));
    assert_eq!(room.refused(ann, json!({"type": "add_bot"})), ErrorCode::RoomFull);
}

#[test]
fn the_creator_is_host_even_after_a_guest_and_the_role_passes_to_someone_present() {
    let mut room = TestRoom::new(json!({"max_players": 4}));
    let [bob, ann, cat] = ["bob", "ann", "cat"].map(|name| room.join(name));
    assert_eq!(room.table(cat).room.host, Some(1));
    room.drop_socket(bob);
    room.send(ann, json!({"type": "leave"}));
    assert_eq!(room.closed_with(ann), Some(CloseCode::Left));
    assert_eq!((room.nicknames(cat), room.table(cat).room.host), (vec!["bob", "cat"], Some(1)));
    assert!(room.was_told(cat, RoomEvent::NewHost { nickname: "cat".into() }));
}

#[test]
fn a_locked_room_keeps_newcomers_out_and_a_removed_player_stays_out() {
    let mut room = TestRoom::new(json!({"max_players": 4}));
    let [ann, bob, _] = ["ann", "bob", "cat"].map(|name| room.join(name));
    let member = room.table(ann).seats[1].member;
    room.send(ann, json!({"type": "remove", "member": member}));
    assert_eq!(room.closed_with(bob), Some(CloseCode::Removed));
    assert_eq!(room.connect(visitor("bob")), Err(ErrorCode::Removed));

    room.send(ann, json!({"type": "lock", "locked": true}));
    assert_eq!(room.connect(visitor("dan")), Err(ErrorCode::RoomLocked));
    let cat = room.join("cat");
    assert_eq!(room.nicknames(cat), ["ann", "cat"]);
}

#[test]
fn the_last_person_out_unlocks_the_room_and_takes_the_bots() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    for message in [json!({"type": "add_bot"}), json!({"type": "lock", "locked": true})] {
        room.send(ann, message);
    }
    room.send(ann, json!({"type": "leave"}));
    let bob = room.join("bob");
    assert_eq!((room.nicknames(bob), room.table(bob).room.host), (vec!["bob"], Some(0)));
}

#[test]
fn an_old_invite_is_refused_and_a_guesser_never_learns_the_trusted_one() {
    let mut room = TestRoom::new(json!({"max_players": 4}));
    let ann = room.join("ann");
    let trusted = room.table(ann).room.invite.clone();
    let by_link = |name, secret: &str| Visitor { invite: Some(secret.into()), ..visitor(name) };
    assert_eq!(room.connect(by_link("bob", "0123456789abcdef")), Err(ErrorCode::InviteExpired));
    let bob = room.connect(by_link("bob", &trusted)).unwrap();
    assert_eq!(room.table(bob).room.invite, trusted);

    let guesser = room.join("cat");
    let passed_on = room.table(guesser).room.invite.clone();
    let dan = room.connect(by_link("dan", &passed_on)).unwrap();
    assert_ne!(passed_on, trusted);
    assert_eq!(room.table(dan).room.invite, passed_on);
}

#[test]
fn a_rematch_starts_when_everyone_has_asked_with_fresh_stacks_and_a_fresh_deal() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"chips": 10}), ["ann", "bob"]);
    let first = room.table(ann).commitment;
    room.wait(20 * 24 * SECOND);
    let over = room.table(ann).clone();
    assert_eq!(over.phase, Phase::Over);

    room.send(bob, json!({"type": "rematch"}));
    assert_eq!(room.table(ann).phase, Phase::Over);
    assert!(room.table(ann).seats[1].wants_rematch);
    room.send(ann, json!({"type": "rematch"}));
    let table = room.table(ann);
    assert_eq!(
        (table.phase, table.round, table.seats[0].game.chips),
        (Phase::Playing, 1, 9.into())
    );
    assert!(table.turn > over.turn);
    assert_ne!(table.commitment, first);
    assert_eq!(table.commitment, over.next_deal.map(|next| next.commitment));
}

#[test]
fn the_deal_is_committed_before_the_seeds_and_revealed_to_a_leaver_too() {
    let mut room = TestRoom::new(json!({}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    let commitment = room.table(bob).next_deal.as_ref().unwrap().commitment;
    send_seed(&mut room, bob, 7);
    assert_eq!(room.table(bob).next_deal.as_ref().unwrap().your_seed, Some(Seed([7; 32])));
    room.send(ann, json!({"type": "start"}));
    let late = json!({"type": "seed", "commitment": commitment, "seed": Seed([8; 32])});
    assert_eq!(room.refused(ann, &late), ErrorCode::StaleSeed);

    room.send(bob, json!({"type": "leave"}));
    for socket in [ann, bob] {
        let deal = &room.table(socket).result.as_ref().unwrap().deal;
        assert_eq!(deal.server_seed.commitment(), commitment);
        assert_eq!(deal.player_seeds, [None, Some(Seed([7; 32]))]);
    }
    assert_eq!(room.refused(ann, &late), ErrorCode::StaleSeed);
}

fn quick_match() -> TestRoom {
    let players = vec![visitor("ann").player, visitor("bob").player];
    TestRoom::seeded(json!({}), Purpose::QuickMatch(QuickMatch { players, rated: true }), 0)
}

#[test]
fn a_quick_match_is_kept_for_its_players_and_starts_once_their_seeds_are_in() {
    let mut room = quick_match();
    let ann = room.join("ann");
    assert!(room.read(|room| room.has_a_rated_game_for("id-ann")), "so she can seek no other");
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::RoomLocked));
    assert_eq!(room.refused(ann, json!({"type": "add_bot"})), ErrorCode::NotHost);
    let bob = room.join("bob");
    send_seed(&mut room, ann, 1);
    assert_eq!(room.table(ann).phase, Phase::Lobby);
    send_seed(&mut room, bob, 2);
    assert_eq!((room.table(ann).phase, room.table(ann).room.rated), (Phase::Playing, true));
}

#[test]
fn a_program_cannot_take_its_owners_seat_in_a_rated_game() {
    let program = || room::Visitor {
        session: format!("{}1", protocol::programs::PROGRAM_SESSION),
        ..visitor("ann")
    };
    let mut room = quick_match();
    assert_eq!(room.connect(program()), Err(ErrorCode::NotForPrograms));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.wait(2 * SECOND);
    assert_eq!(room.connect(program()), Err(ErrorCode::NotForPrograms));
    assert_eq!(room.closed_with(ann), None);

    room.fold_until(bob, |table| table.phase == Phase::Over);
    let sessions = vec![program().session];
    room.change_account(
        "ann",
        protocol::account::AccountState { sessions, ..crate::platform::account_of("ann") },
    );
    let ann = room.connect(program()).unwrap();
    [ann, bob].into_iter().for_each(|socket| room.send(socket, json!({"type": "rematch"})));
    room.hibernate();
    room.send(bob, json!({"type": "sync"}));
    let table = room.table(bob);
    assert_eq!((table.phase, table.room.rated), (Phase::Playing, false));
    assert_eq!([table.seats[0].program, table.seats[1].program], [true, false]);
}

#[test]
fn whoever_only_lets_their_clock_run_out_is_the_one_who_walked_out() {
    let mut room = quick_match();
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.wait(2 * SECOND);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    room.time_out(ann);
    room.send(ann, json!({"type": "leave"}));
    assert_eq!(room.history[0].walkout().unwrap(), "id-bob");
}

#[test]
fn a_quick_match_waits_for_neither_a_seed_nor_a_player_for_long() {
    let mut room = quick_match();
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.wait(2 * SECOND);
    assert_eq!(room.table(ann).phase, Phase::Playing);

    let mut room = quick_match();
    let ann = room.join("ann");
    room.wait(20 * SECOND);
    room.send(ann, json!({"type": "add_bot"}));
    room.send(ann, json!({"type": "start"}));
    assert_eq!((room.table(ann).phase, room.table(ann).room.rated), (Phase::Playing, false));
}

#[test]
fn a_guest_who_signs_in_keeps_the_seat_but_nobody_gets_two() {
    let (mut room, [_, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.handle(Input::HandOver { from: "id-bob", to: "id-ann" });
    assert_eq!(room.closed_with(bob), Some(CloseCode::SignedOut));
    room.handle(Input::HandOver { from: "id-bob", to: "id-robert" });
    let robert = room.join("robert");
    assert_eq!((room.table(robert).you, room.nicknames(robert)), (Some(1), vec!["ann", "robert"]));
    assert_eq!(room.connect(visitor("bob")), Err(ErrorCode::GameUnderWay));
}
