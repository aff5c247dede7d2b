use protocol::{
    ErrorCode,
    call::{CallMode, CallNote, Candidate, Consent, Signal},
};
use signaling::*;

const ANA: Person = Person { member: 1, connection: 1, invited: true };
const BEN: Person = Person { member: 2, connection: 2, invited: true };
const STRANGER: Person = Person { member: 3, connection: 3, invited: false };
const WATCHING: CallMode = CallMode { camera: false, microphone: false, relay_only: false };

fn call_of(people: &[Person]) -> Broker {
    let mut broker = Broker::default();
    for &person in people {
        assert!(broker.join(person, WATCHING, true));
    }
    broker
}

fn last_candidate() -> Signal {
    Signal { candidate: Some(Candidate::default()), description: None }
}

fn route(broker: &Broker, from: Person, to: Person) -> Result<Route, CallError> {
    broker.route(from, to.member, None, &last_candidate()).map(Option::unwrap)
}

#[test]
fn invited_players_may_signal_at_once_and_exactly_one_is_polite() {
    let broker = call_of(&[ANA, BEN]);
    let (anas, bens) = (broker.view(ANA).peers[0], broker.view(BEN).peers[0]);
    assert_eq!((anas.polite, bens.polite), (false, true));
    assert_eq!(anas.link, bens.link);
    let link = anas.link.unwrap();
    assert_eq!(route(&broker, ANA, BEN), Ok(Route { connection: BEN.connection, link }));
}

#[test]
fn both_must_be_in_the_call() {
    let broker = call_of(&[ANA]);
    assert_eq!(route(&broker, ANA, BEN), Err(CallError::PeerNotInCall));
    assert_eq!(route(&broker, BEN, ANA), Err(CallError::NotInCall));
    assert_eq!(route(&broker, ANA, ANA), Err(CallError::Yourself));
    let outside = broker.view(BEN);
    assert_eq!((outside.joined, outside.peers[0].link), (false, None));
}

#[test]
fn a_stranger_and_each_other_player_must_both_agree() {
    let mut broker = call_of(&[ANA, STRANGER]);
    let consents = |b: &Broker| [ANA, STRANGER].map(|viewer| b.view(viewer).peers[0].consent);
    assert_eq!(consents(&broker), [Consent::Asked, Consent::Asked]);

    broker.answer(STRANGER.member, ANA.member, true).unwrap();
    assert_eq!(consents(&broker), [Consent::Asked, Consent::Waiting]);
    broker.answer(ANA.member, STRANGER.member, false).unwrap();
    assert_eq!(consents(&broker), [Consent::Declined, Consent::Waiting]);
    assert_eq!(route(&broker, ANA, STRANGER), Err(CallError::NotAgreed));
    assert_eq!(route(&broker, STRANGER, ANA), Err(CallError::NotAgreed));
    assert_eq!(broker.take_ice_due(), []);

    broker.answer(ANA.member, STRANGER.member, true).unwrap();
    assert!(route(&broker, STRANGER, ANA).is_ok());
    assert_eq!(broker.take_ice_due(), [ANA, STRANGER]);
    assert_eq!(broker.take_ice_due(), []);
}

#[test]
fn a_yes_can_be_taken_back_and_a_new_one_makes_a_new_link() {
    let mut broker = call_of(&[ANA, BEN]);
    let first = route(&broker, BEN, ANA).unwrap().link;
    assert_eq!(broker.answer(ANA.member, BEN.member, false), Ok(true));
    assert_eq!(broker.answer(ANA.member, BEN.member, false), Ok(false));
    assert_eq!(route(&broker, BEN, ANA), Err(CallError::NotAgreed));
    broker.answer(ANA.member, BEN.member, true).unwrap();
    assert!(route(&broker, BEN, ANA).unwrap().link > first);
}

#[test]
fn nobody_alone_is_granted_a_relay() {
    assert_eq!(call_of(&[ANA]).take_ice_due(), []);
}

#[test]
fn signals_for_or_from_a_replaced_connection_go_nowhere() {
    let mut broker = call_of(&[ANA, BEN]);
    let old = route(&broker, ANA, BEN).unwrap().link;
    let reloaded = Person { connection: 9, ..BEN };
    assert!(broker.follow(&[(ANA.member, Some(1)), (BEN.member, Some(9))]));
    assert_eq!(broker.route(ANA, BEN.member, Some(old), &last_candidate()), Ok(None));

    broker.join(reloaded, WATCHING, false);
    assert_eq!(broker.route(ANA, BEN.member, Some(old), &last_candidate()), Ok(None));
    assert_eq!(route(&broker, BEN, ANA), Err(CallError::NotInCall));
    assert_eq!(route(&broker, ANA, reloaded).unwrap().connection, 9);
}

#[test]
fn muting_keeps_the_link_and_hiding_ones_address_replaces_it() {
    let mut broker = call_of(&[ANA, BEN]);
    let first = route(&broker, ANA, BEN);
    assert!(!broker.join(ANA, WATCHING, false));
    assert!(broker.join(ANA, CallMode { microphone: true, ..WATCHING }, false));
    assert_eq!(route(&broker, ANA, BEN), first);
    assert!(broker.join(ANA, CallMode { relay_only: true, ..WATCHING }, false));
    assert_ne!(route(&broker, ANA, BEN), first);
}

#[test]
fn an_answer_outlasts_a_reload_but_not_the_seat() {
    let mut broker = call_of(&[ANA, STRANGER]);
    broker.answer(ANA.member, STRANGER.member, false).unwrap();
    broker.follow(&[(ANA.member, Some(1)), (STRANGER.member, None)]);
    broker.join(STRANGER, WATCHING, false);
    assert_eq!(broker.view(ANA).peers[0].consent, Consent::Declined);
    broker.follow(&[(ANA.member, Some(1))]);
    assert!(serde_json::to_string(&broker).unwrap().contains(r#""answers":[]"#));
}

#[test]
fn the_stored_form_opens() {
    let stored = include_str!("samples/broker-v1.stored").trim();
    let broker: Broker = serde_json::from_str(stored).unwrap();
    assert_eq!(route(&broker, STRANGER, ANA), Ok(Route { connection: 1, link: 4 }));
    assert_eq!(serde_json::to_string(&broker).unwrap(), stored);
}

#[test]
fn a_note_goes_only_along_a_link_that_stands() {
    let mut broker = call_of(&[ANA, BEN, STRANGER]);
    let link = broker.view(ANA).peers[0].link.unwrap();
    let note = |member, link| CallNote { member, link, pictures: true, shown: Some([640, 480]) };
    let notes = [note(BEN.member, link), note(STRANGER.member, link + 1), note(99, link)];
    assert_eq!(broker.route_notes(ANA, &notes), Ok(vec![(BEN.connection, note(ANA.member, link))]));

    broker.join(Person { connection: 9, ..BEN }, WATCHING, false);
    assert_eq!(broker.route_notes(ANA, &notes), Ok(vec![]));
}

#[test]
fn notes_are_limited_in_number() {
    let broker = call_of(&[ANA, BEN]);
    let note = |member| CallNote { member, link: 2, pictures: false, shown: None };
    let many: Vec<_> = (0..12).map(note).collect();
    assert!(broker.route_notes(ANA, &many[..MAX_NOTES]).is_ok());
    assert_eq!(broker.route_notes(ANA, &many).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(broker.route_notes(ANA, &[note(2); 2]).unwrap_err().code, ErrorCode::BadSignal);
}
