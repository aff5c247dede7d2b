//! What a room tells the hall. Each notice costs the site's operator a request and a row.

use protocol::{GameKind, Phase, RoomSummary, Settings};
use rand::{SeedableRng, rngs::StdRng};
use room::{Input, NewRoom, Notice, Room, Timing, Visitor};

fn visitor(name: &str) -> Input<'static> {
    let [player, nickname, avatar, session] = [name; 4].map(str::to_owned);
    Input::Connect(Visitor { player, nickname, avatar, session, ..Visitor::default() })
}

/// What the hall hears after each step of one room's life.
fn heard(listed: bool) -> Vec<Vec<Option<RoomSummary>>> {
    let mut rng = StdRng::seed_from_u64(1);
    let settings = Settings { listed, ..Settings::defaults(GameKind::IndianPoker) };
    let new = NewRoom::new(settings, None, Default::default());
    let mut room = Room::open("0427".to_owned(), new, Timing::default(), 0, &mut rng);
    let life = [
        visitor("a"),
        visitor("b"),
        Input::Frame(1, r#"{"type":"start"}"#),
        Input::Frame(1, r#"{"type":"chat","text":"hi"}"#),
        Input::Frame(1, r#"{"type":"bet","turn":1,"chips":1}"#),
        Input::Disconnect(2),
        visitor("b"),
        Input::Frame(1, r#"{"type":"leave"}"#),
    ];
    let mut handle = |now, input: Input| {
        assert!(room.handle(now, &mut rng, input).save, "every step is accepted");
        let (vouchers, notices): (Vec<_>, Vec<_>) = room.owed().into_iter().unzip();
        room.handle(now, &mut rng, Input::Taken { vouchers: &vouchers, all: true });
        notices
    };
    let mut notices: Vec<_> = life.into_iter().map(|input| handle(0, input)).collect();
    notices.push(handle(Timing::default().idle, Input::Check(&[])));
    let listing = |notice| if let Notice::Listing(room) = notice { Some(room) } else { None };
    notices.into_iter().map(|step| step.into_iter().filter_map(listing).collect()).collect()
}

#[test]
fn a_listed_room_speaks_when_its_summary_changes_and_never_for_play_or_chat() {
    let heard = heard(true);
    assert_eq!(heard.iter().map(Vec::len).collect::<Vec<_>>(), [1, 1, 1, 0, 0, 0, 0, 1, 1]);
    let after_leaving = heard[7][0].as_ref().unwrap();
    assert_eq!((after_leaving.phase, after_leaving.host.as_deref()), (Phase::Over, Some("b")));
    assert_eq!(heard[8], [None]);
}

#[test]
fn a_private_room_never_speaks() {
    assert_eq!(heard(false).concat(), []);
}
