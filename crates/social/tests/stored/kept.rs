use std::{cell::RefCell, collections::BTreeMap};

use accounts::{data, leaving};
use futures_util::future::join_all;
use games::Money;
use protocol::{Barred, ErrorCode::*, EveningScore, GameKind, Settings};
use room::purpose::kept::{Keepsake, KeptRoom, Regular};
use room::{NewRoom, Written};
use serde_json::json;
use site::{Context, DAY, Policy, open_rooms::Address, seats};
use social::{
    kept::{self, Reopened},
    moderation::players,
};
use testbed::{Player, Site, granted, refused};

const TRUSTED: &str = "trusted";
const STRANGER: &str = "stranger";

/// Everyone in it came by the trusted link.
pub fn evening(number: u64, people: &[&Player]) -> Keepsake {
    let room = KeptRoom {
        settings: Settings::defaults(GameKind::IndianPoker),
        invite: TRUSTED.into(),
        stranger_invite: STRANGER.into(),
        barred: Vec::new(),
        texts: Vec::new(),
    };
    let people = people.iter().map(|it| Regular { player: it.id.clone(), invited: true }).collect();
    Keepsake { room, code: "0427".into(), evening: number, people, scores: Vec::new() }
}

/// Each score is games, wins and half chips.
fn scored(number: u64, scores: &[(&Player, u32, u32, i64)]) -> Keepsake {
    let scores = scores.iter().map(|&(who, games, wins, halves)| EveningScore {
        player: who.id.clone(),
        nickname: who.me.nickname.clone(),
        games,
        wins,
        chips: Money::from_halves(halves),
    });
    Keepsake { scores: scores.collect(), ..evening(number, &[]) }
}

pub fn barring(who: &Player, mut keepsake: Keepsake) -> Keepsake {
    keepsake.room.barred.push(Barred { player: who.id.clone(), nickname: who.me.nickname.clone() });
    keepsake
}

/// Ann keeps a room that Bob is in.
async fn kept_by_ann(site: &Site) -> (Player, Player) {
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    kept::keep(&site.visitor(), &ann.id, &evening(1, &[&ann, &bob])).await.unwrap();
    (ann, bob)
}

pub async fn report(site: &Site, keepsake: &Keepsake) -> bool {
    kept::store(&site.db, site.visitor().now, keepsake).await.unwrap().is_some()
}

async fn found(site: &Site, asker: &str) -> Option<kept::Kept> {
    kept::find(&site.visitor(), STRANGER, asker).await.unwrap()
}

async fn links(site: &Site, of: &Player) -> Vec<String> {
    kept::list(&site.visitor(), &of.id).await.unwrap().into_iter().map(|it| it.invite).collect()
}

async fn standings(site: &Site, open: Option<&Keepsake>) -> Vec<String> {
    let past = kept::past_evenings(&site.db, "", found(site, "").await.unwrap(), open).await;
    let line = |it: EveningScore| format!("{} {} {} {}", it.nickname, it.games, it.wins, it.chips);
    past.unwrap().standings.into_iter().map(line).collect()
}

/// The open rooms by code, each with its creator.
#[derive(Default)]
struct Rooms(RefCell<BTreeMap<String, (KeptRoom, String)>>);

impl Rooms {
    async fn reopen(&self, site: &Site, cx: &Context<'_>, asker: &str) -> site::Result<String> {
        self.open(site, cx, found(site, asker).await.unwrap()).await
    }

    async fn open(&self, site: &Site, cx: &Context<'_>, found: kept::Kept) -> site::Result<String> {
        let claim = async |address: &Address, new: NewRoom| {
            let NewRoom { settings, creator, invites, barred, texts, .. } = new;
            let [invite, stranger_invite] = invites.unwrap();
            let (room, creator) = (
                KeptRoom { settings, invite, stranger_invite, barred, texts },
                creator.unwrap_or_default(),
            );
            let mut open = self.0.borrow_mut();
            let there = open.entry(address.code.clone()).or_insert_with(|| (room.clone(), creator));
            Ok(if there.0.invite == room.invite { Reopened::Open } else { Reopened::HoldsAnother })
        };
        Ok(kept::reopen(cx, site, found, claim).await?.code)
    }

    async fn reopened(site: &Site) -> (KeptRoom, String) {
        let rooms = Self::default();
        let code = rooms.reopen(site, &site.visitor(), "").await.unwrap();
        rooms.0.take().remove(&code).unwrap()
    }
}

#[pollster::test]
async fn a_player_keeps_five_rooms_however_they_race_and_keeping_twice_is_free() {
    let site = Site::default();
    let (ann, cx) = (site.guest("ann").await, &site.visitor());
    let keep = async |number: u32| {
        let mut keepsake = evening(1, &[&ann]);
        keepsake.room.invite = format!("a{number}");
        keepsake.room.stranger_invite = format!("b{number}");
        kept::keep(cx, &ann.id, &keepsake).await
    };
    assert_eq!(granted(join_all((0..7).map(&keep)).await), 5);
    assert_eq!(refused(keep(7).await), Some(TooManyKeptRooms));
    assert_eq!(refused(keep(0).await), None);
    kept::delete(cx, &ann.id, "a0").await.unwrap();
    assert_eq!(refused(keep(7).await), None);
}

#[pollster::test]
async fn reports_that_repeat_or_come_late_count_each_game_once() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let early = scored(1, &[(&ann, 1, 1, 20), (&bob, 1, 0, -20)]);
    let first = scored(1, &[(&ann, 2, 1, -5), (&bob, 2, 1, 5)]);
    let mut second = scored(2, &[(&ann, 1, 1, 60)]);
    second.room.settings.chips = 50;
    for keepsake in [&early, &first, &first, &early] {
        report(&site, keepsake).await;
    }
    assert_eq!(standings(&site, Some(&first)).await, [""; 0]);
    let after_one = ["bob 2 1 2.5", "ann 2 1 -2.5"];
    assert_eq!(standings(&site, Some(&second)).await, after_one, "before its first report");
    for keepsake in [&second, &second, &first] {
        assert!(report(&site, keepsake).await);
    }
    assert_eq!(standings(&site, Some(&second)).await, after_one);
    assert_eq!(standings(&site, None).await, ["ann 3 2 27.5", "bob 2 1 2.5"]);
    assert_eq!(Rooms::reopened(&site).await, (second.room, ann.id));
}

#[pollster::test]
async fn only_the_owner_deletes_a_room_and_no_report_brings_it_back() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    kept::keep(&site.visitor(), &bob.id, &evening(1, &[&bob])).await.unwrap();
    assert_eq!(refused(kept::delete(&site.visitor(), &bob.id, TRUSTED).await), Some(NotFound));
    kept::delete(&site.visitor(), &ann.id, TRUSTED).await.unwrap();
    assert!(!report(&site, &barring(&bob, scored(1, &[(&ann, 1, 1, 2)]))).await);
    assert!(!report(&site, &evening(2, &[&ann])).await);
    assert!(!site.db.everything().contains(TRUSTED));
}

#[pollster::test]
async fn someone_who_came_by_the_code_never_gets_the_trusted_link_even_as_owner() {
    let site = Site::default();
    let (ann, eve) = (site.guest("ann").await, site.guest("eve").await);
    let mut keepsake = evening(1, &[&ann, &eve]);
    keepsake.people[1].invited = false;
    kept::keep(&site.visitor(), &eve.id, &keepsake).await.unwrap();
    assert_eq!(links(&site, &ann).await, [TRUSTED]);
    assert_eq!(links(&site, &eve).await, [STRANGER]);
    assert!(!json!(data::download(&site.from(&eve)).await.unwrap()).to_string().contains(TRUSTED));
    assert_eq!(Rooms::reopened(&site).await.1, "", "a creator would be sent it");
}

#[pollster::test]
async fn a_bar_carries_over_and_hides_the_room_until_it_is_lifted() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let barred = barring(&bob, evening(1, &[]));
    report(&site, &barring(&ann, barred.clone())).await;
    assert_eq!(Rooms::reopened(&site).await.0, barred.room, "the owner's own bar lapses");
    assert_eq!((links(&site, &ann).await.len(), links(&site, &bob).await.len()), (1, 0));
    let reopened = Rooms::default().reopen(&site, &site.visitor(), &bob.id).await;
    let past = kept::past_evenings(&site.db, &bob.id, found(&site, &bob.id).await.unwrap(), None);
    assert_eq!((refused(reopened), refused(past.await)), (Some(Removed), Some(Removed)));
    report(&site, &evening(2, &[])).await;
    report(&site, &barred).await;
    assert_eq!(links(&site, &bob).await, [TRUSTED]);
}

#[pollster::test]
async fn a_room_taken_off_a_list_stays_off_until_they_come_to_another_evening() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    kept::unlist(&site.db, &bob.id, STRANGER).await.unwrap();
    report(&site, &evening(1, &[&ann, &bob])).await;
    report(&site, &evening(2, &[&ann])).await;
    assert_eq!(links(&site, &bob).await, [""; 0]);
    report(&site, &evening(2, &[&bob, &site.guest("cho").await])).await;
    let listed = kept::list(&site.visitor(), &bob.id).await.unwrap().remove(0);
    assert_eq!((&*listed.owner, listed.mine, listed.regulars), ("ann", false, vec!["cho".into()]));
}

#[pollster::test]
async fn friends_who_find_the_code_taken_all_move_to_one_new_code() {
    let site = Site::default();
    let (_, cx, rooms) = (kept_by_ann(&site).await, &site.visitor(), Rooms::default());
    let strangers = KeptRoom { invite: "other".into(), ..evening(1, &[]).room };
    rooms.0.borrow_mut().insert("0427".into(), (strangers, String::new()));
    site.seat("0427", "a stranger").await;
    let found_early = found(&site, "").await.unwrap();
    let codes = join_all([(); 3].map(|()| rooms.reopen(&site, cx, ""))).await;
    let moved = found(&site, "").await.unwrap().code;
    assert_ne!(moved, "0427");
    assert_eq!(codes, [(); 3].map(|()| Ok(moved.clone())));
    assert_eq!(
        rooms.open(&site, cx, found_early).await,
        Ok(moved.clone()),
        "a slower friend follows"
    );
    assert_eq!(
        site.db.rows("SELECT code FROM open_rooms WHERE code != '0427'"),
        [json!({"code": moved})]
    );
}

#[pollster::test]
async fn a_room_that_has_just_closed_reopens_under_its_code_in_a_new_object() {
    let site = Site::default();
    let (ann, _) = kept_by_ann(&site).await;
    site.seat("0427", &ann.id).await;
    let old = site::open_rooms::find(&site.db, "0427").await.unwrap().unwrap();
    let open = async |address: &Address, _| {
        Ok(if *address == old { Reopened::Spent } else { Reopened::Open })
    };
    let kept = found(&site, "").await.unwrap();
    let new = kept::reopen(&site.visitor(), &site, kept, open).await.unwrap();
    assert!(new.code == old.code && new.object != old.object);
}

#[pollster::test]
async fn reopening_needs_one_of_the_clients_open_rooms() {
    let site = Site::with(Policy { open_rooms_per_client: 0, ..Policy::default() });
    kept_by_ann(&site).await;
    let reopened = Rooms::default().reopen(&site, &site.visitor(), "").await;
    assert_eq!(refused(reopened), Some(TooManyRooms));
}

#[pollster::test]
async fn a_room_lasts_ninety_days_from_its_last_use() {
    let site = Site::default();
    let ann = site.member("ann").await;
    kept::keep(&site.visitor(), &ann.id, &evening(1, &[&ann])).await.unwrap();
    site.pass(89 * DAY);
    report(&site, &evening(2, &[&ann])).await;
    site.pass(89 * DAY);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(links(&site, &ann).await, [TRUSTED]);
    site.pass(DAY);
    assert!(found(&site, "").await.is_none() && links(&site, &ann).await.is_empty());
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert!(!site.db.everything().contains(TRUSTED));
}

#[pollster::test]
async fn past_fifty_members_the_longest_absent_is_forgotten_but_never_the_owner() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    for number in 2..51 {
        assert_eq!(links(&site, &bob).await, [TRUSTED]);
        report(&site, &evening(number, &[&site.guest(&format!("손님{number}")).await])).await;
    }
    assert_eq!((links(&site, &ann).await.len(), links(&site, &bob).await.len()), (1, 0));
    assert_eq!(site.db.rows("SELECT 1 FROM kept_members").len(), 50);
}

#[pollster::test]
async fn a_deleted_account_leaves_no_trace_though_the_room_goes_on_naming_it() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let people = evening(1, &[&bob]).people;
    let keepsake = barring(&bob, Keepsake { people, ..scored(1, &[(&bob, 2, 1, 3)]) });
    report(&site, &keepsake).await;
    let own = data::download(&site.from(&bob)).await.unwrap();
    assert_eq!(own["kept_room_scores"][0]["chips"], 1.5);
    assert_eq!(own["kept_room_bars"], json!([{"code": "0427"}]));

    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    assert!(report(&site, &keepsake).await);
    let everything = site.db.everything();
    assert!(!everything.contains(&bob.id) && !everything.contains("bob"));
    leaving::delete_account(&site.from(&ann), &site).await.unwrap();
    assert!(!site.db.everything().contains(TRUSTED));
}

#[pollster::test]
async fn a_guest_who_signs_in_brings_their_room_their_score_and_their_bar() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let (anna, robert) = (site.member("anna").await, site.member("robert").await);
    report(&site, &scored(1, &[(&ann, 1, 1, 2), (&anna, 2, 1, 4)])).await;
    report(&site, &barring(&bob, scored(2, &[(&ann, 1, 0, -1), (&bob, 1, 1, 1)]))).await;
    site.sign_in(&site.from(&ann), "anna").await;
    site.sign_in(&site.from(&bob), "robert").await;
    assert_eq!(standings(&site, None).await, ["anna 4 2 2.5", "robert 1 1 0.5"]);
    let (room, creator) = Rooms::reopened(&site).await;
    assert_eq!((creator, &room.barred[0].player), (anna.id, &robert.id));
}

#[pollster::test]
async fn settings_in_a_later_format_are_not_guessed_at() {
    let site = Site::default();
    let (ann, _) = kept_by_ann(&site).await;
    site.db.run_script("UPDATE kept_rooms SET format = 2");
    assert!(found(&site, "").await.unwrap().invitation().is_err());
    assert_eq!(links(&site, &ann).await, [""; 0]);
}

/// Ann wrote the name, and Bob the forfeit.
fn with_texts(name: &str, ann: &Player, bob: &Player) -> Keepsake {
    let mut keepsake = evening(1, &[ann, bob]);
    let KeptRoom { settings, texts, .. } = &mut keepsake.room;
    (settings.name, settings.forfeit) = (name.into(), "Sing \"🎤\"".into());
    *texts = Written::all_in(settings, &ann.id);
    texts.last_mut().unwrap().player.clone_from(&bob.id);
    keepsake
}

#[pollster::test]
async fn the_name_and_the_forfeit_come_back_with_their_authors() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    for name in ["Friday", "123", "", "금요일"] {
        let keepsake = with_texts(name, &ann, &bob);
        report(&site, &keepsake).await;
        assert_eq!(kept::list(&site.visitor(), &bob.id).await.unwrap()[0].name, name);
        assert_eq!(found(&site, "").await.unwrap().invitation().unwrap().name, name);
        let (mut room, _) = Rooms::reopened(&site).await;
        room.texts.sort_by_key(|it| it.setting as u8);
        assert_eq!(room, keepsake.room);
    }
    let robert = site.member("robert").await;
    site.sign_in(&site.from(&bob), "robert").await;
    let own = data::download(&site.from(&robert)).await.unwrap();
    assert_eq!(own["kept_room_texts"][0]["text"], "Sing \"🎤\"");
}

#[pollster::test]
async fn a_ban_or_a_deletion_takes_its_authors_text_whatever_the_room_goes_on_saying() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let keepsake = with_texts("Friday", &ann, &bob);
    let holds = |text: &str| site.db.everything().contains(text);
    report(&site, &keepsake).await;
    players::ban(&site.visitor(), &site, &bob.id, Some(1)).await.unwrap();
    report(&site, &keepsake).await;
    assert!(holds("Friday") && !holds("Sing"));

    site.pass(DAY);
    leaving::delete_account(&site.from(&ann), &site).await.unwrap();
    assert!(report(&site, &keepsake).await);
    assert!(!holds("Friday"));
}

#[pollster::test]
async fn the_list_says_who_is_inside_but_not_who_is_in_a_later_room_with_its_code() {
    let site = Site::default();
    let (ann, bob) = kept_by_ann(&site).await;
    let inside = async || kept::list(&site.visitor(), &ann.id).await.unwrap().remove(0).inside;
    site.seat("0427", &bob.id).await;
    assert_eq!(inside().await, ["bob"]);
    seats::leave(&site.db, "0427", &bob.id).await.unwrap();
    assert_eq!(inside().await, [""; 0]);

    site.db.run_script("DELETE FROM open_rooms");
    site.pass(DAY);
    site.seat("0427", &bob.id).await;
    assert_eq!(inside().await, [""; 0]);
}
