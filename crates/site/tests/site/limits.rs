use accounts::{names, session};
use futures_util::future::join_all;
use protocol::{ErrorCode, Refusal};
use site::{
    Context, DAY, Error, HOUR, Policy, client,
    limits::{self, Limit},
};
use testbed::{Player, Site, granted, refused};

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
        (1, "The most changes for one address is 3 an hour. Try again in 1 s.")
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
async fn one_guesser_is_stopped_before_their_neighbours_are_and_many_stop_the_address() {
    let site = Site::with(Policy { wrong_codes_per_hour: 15, ..Policy::default() });
    let guests = [site.guest("pobi").await, site.guest("crong").await, site.guest("loopy").await];
    let may_guess =
        async |guest| session::require_for_room(&site.from(guest), "1111").await.unwrap().may_guess;
    let guess = async |guest: &Player, code| {
        limits::turned_away(&site.from(guest), Some(&guest.id), Refusal::new(code, "")).await
    };
    let mut answered = [0, 0];
    for (guest, answered) in guests.iter().zip(&mut answered) {
        assert!(may_guess(guest).await && may_guess(&guests[2]).await);
        assert_eq!(guess(guest, ErrorCode::RoomFull).await, Error::new(ErrorCode::RoomFull, ""));
        for code in [ErrorCode::UnknownRoom, ErrorCode::InviteExpired].repeat(15) {
            match guess(guest, code).await {
                Error::TooFast(refusal, _) => {
                    let cause = (refusal.field.as_deref(), refusal.until);
                    assert_eq!(cause, (Some("wrong_codes"), Some(site.visitor().now + HOUR)));
                }
                _ => *answered += 1,
            }
        }
        assert!(!may_guess(guest).await);
    }
    assert_eq!((answered, may_guess(&guests[2]).await), ([10, 5], false));
    site.pass(HOUR);
    assert!(may_guess(&guests[0]).await);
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
async fn asking_while_a_wider_relay_cap_is_spent_uses_none_of_the_players() {
    for (relay_grants_per_day, relay_grants_per_client) in [(1, 9), (9, 1)] {
        let site = Site::with(Policy {
            relay_grants_per_day,
            relay_grants_per_client,
            ..Policy::default()
        });
        let ask = async |player| limits::take_relay_grant(&site.visitor_at("a"), player, 1).await;
        assert_eq!(ask("ann").await, Ok(true));
        site.pass(DAY - 1);
        assert_eq!(ask("bob").await, Ok(false));
        site.pass(1);
        assert_eq!(ask("bob").await, Ok(true));
    }
}

#[pollster::test]
async fn a_relay_cap_of_zero_grants_nothing() {
    let site = Site::with(Policy { relay_grants_per_day: 0, ..Policy::default() });
    assert_eq!(limits::take_relay_grant(&site.visitor(), "ann", 60).await, Ok(false));
}

#[test]
fn an_ipv6_network_is_one_client() {
    let key = |address| client::key(Some(address));
    assert_eq!(key("2001:db8:1:2:aaaa::1"), key("2001:DB8:1:2:bbbb::2"));
    assert_ne!(key("2001:db8:1:2::1"), key("2001:db8:1:3::1"));
    assert_eq!(key("::ffff:192.0.2.7"), key("192.0.2.7"));
    assert_ne!(key("::ffff:192.0.2.7"), key("::ffff:192.0.2.8"));
    assert_eq!(key("not an address"), client::key(None));
}
