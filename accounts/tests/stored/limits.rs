use accounts::{
    Context, DAY, Error, HOUR, Policy,
    limits::{self, Limit},
    names, seats, session,
};
use futures_util::future::join_all;
use protocol::{ErrorCode, Refusal};
use testbed::{Site, granted, refused};

#[pollster::test]
async fn racing_requests_get_exactly_the_allowance_until_the_hour_is_up() {
    let site = Site::with(Policy { writes_per_hour: 3, ..Policy::default() });
    let rush =
        async |cx: Context| granted(join_all((0..6).map(|_| Limit::Writes.spend(&cx))).await);
    assert_eq!(rush(site.visitor()).await, 3);
    assert_eq!(rush(site.visitor_at("192.0.2.2")).await, 3);

    site.pass(HOUR - 1);
    let Err(Error::TooFast(refusal, wait)) = Limit::Writes.spend(&site.visitor()).await else {
        panic!()
    };
    assert_eq!(
        (wait, &*refusal.message),
        (1, "One address gets 3 changes an hour. Try again in 1 s.")
    );
    site.pass(1);
    assert_eq!(rush(site.visitor()).await, 3);
}

#[pollster::test]
async fn a_refused_name_costs_none_of_the_allowance() {
    let site = Site::with(Policy { guests_per_hour: 2, ..Policy::default() });
    let mut codes = Vec::new();
    for name in ["pobi", "Pobi", "x", "crong", "loopy"] {
        codes.push(refused(names::sign_in_guest(&site.visitor(), name).await));
    }
    use ErrorCode::*;
    assert_eq!(codes, [None, Some(NameTaken), Some(NameLength), None, Some(TooFast)]);
}

#[pollster::test]
async fn guessing_codes_shuts_every_door_but_that_of_a_room_you_are_in() {
    let site = Site::with(Policy { wrong_codes_per_hour: 2, ..Policy::default() });
    let guest = site.guest("pobi").await;
    let cx = &site.from(&guest);
    seats::record(cx.db, cx.now, "0427", &guest.id).await.unwrap();
    for code in [ErrorCode::RoomFull, ErrorCode::UnknownRoom, ErrorCode::InviteExpired] {
        assert_eq!(refused(session::require_for_room(cx, "1111").await), None);
        let answer = limits::turned_away(cx, Refusal::new(code, "")).await;
        assert_eq!(refused::<()>(Err(answer)), Some(code));
    }
    assert_eq!(refused(session::require_for_room(cx, "1111").await), Some(ErrorCode::TooFast));
    assert_eq!(refused(session::require_for_room(cx, "0427").await), None);
    seats::leave(cx.db, "0427", &guest.id).await.unwrap();
    assert_eq!(refused(session::require_for_room(cx, "0427").await), Some(ErrorCode::TooFast));
}

#[pollster::test]
async fn whoever_is_over_their_own_relay_cap_uses_none_of_the_sites() {
    let policy =
        Policy { relay_grants_per_day: 3, relay_grants_per_client: 2, ..Policy::default() };
    let site = Site::with(policy);
    let asks = [("a", "ann"), ("a", "ann"), ("a", "bob"), ("a", "cat"), ("b", "dan"), ("c", "eve")];
    let mut answers = Vec::new();
    for (client, player) in asks {
        answers.push(limits::take_relay_grant(&site.visitor_at(client), player, 1).await.unwrap());
    }
    assert_eq!(answers, [true, false, true, false, true, false]);
    site.pass(DAY);
    assert_eq!(limits::take_relay_grant(&site.visitor_at("a"), "ann", 1).await, Ok(true));
}

#[pollster::test]
async fn a_relay_cap_of_zero_grants_nothing() {
    let site = Site::with(Policy { relay_grants_per_day: 0, ..Policy::default() });
    assert_eq!(limits::take_relay_grant(&site.visitor(), "ann", 60).await, Ok(false));
}
