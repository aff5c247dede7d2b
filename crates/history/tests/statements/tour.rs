//! Does once each thing that a route, a room's notice or the sweep does with the database.

use accounts::{
    avatar, daily, data, former_ids, identity, leaving, names, news,
    oauth::{Attempt, Source, catalog, pending},
    programs, session,
};
use protocol::{
    Barred, ChatLine, EveningScore, GameKind, Settings,
    daily::{DayPlayed, DaysPlayed},
    ladder::Character,
    social::{ReportReason, ReportRequest},
};
use room::{
    Evidence, Written,
    purpose::kept::{Keepsake, KeptRoom, Regular},
};
use site::{
    HOUR, Policy, days,
    failures::{self, Unsaved},
    limits::{self, Limit},
    open_rooms::{self, Address},
    rows::{self, Store},
    seats, tournaments,
};
use social::{
    blocks,
    kept::{self, Reopened},
    leaderboard,
    moderation::{self, players, reports},
    rated_game, report, walkouts,
};
use tables::FinishedGame;
use testbed::{PNG, Player, Site};

/// With every limit on, as in a deployment.
pub fn policy() -> Policy {
    Policy { rows_per_client_day: 20_000, rows_per_day: 100_000, ..Policy::default() }
}

pub async fn run(site: &Site) {
    let (ann, bob) = (&site.member("ann").await, &site.member("bob").await);
    let guest = &site.guest("cat").await;
    account(site, ann).await;
    provider(site, ann).await;
    rooms(site, ann).await;
    limits(site, ann).await;
    games(site, ann, bob).await;
    tournament(site, ann, bob, guest).await;
    safety(site, ann, guest).await;
    kept_room(site, guest, ann, bob).await;
    operator(site, bob).await;
    departures(site, ann, bob, guest).await;
}

async fn account(site: &Site, ann: &Player) {
    site.pass(13 * HOUR);
    let cx = &site.from(ann);
    assert!(session::renew(cx, &session::require(cx).await.unwrap()).await.unwrap());
    names::check(cx, "anna").await.unwrap();
    names::offer(cx, "bob").await.unwrap();
    let me = avatar::pick_face(cx, site, ann.me.clone(), 7).await.unwrap();
    avatar::upload(cx, site, me, PNG).await.unwrap();
    avatar::load(cx.db, "any").await.unwrap();
    news::account(cx.db, cx.now, &ann.id).await.unwrap();
    let days = [(1, DayPlayed { right: 31, travelled: false })].into();
    daily::add(cx, DaysPlayed { days }).await.unwrap();
    data::download(cx).await.unwrap();
    let token = programs::make_token(cx, "mine").await.unwrap();
    assert_eq!(programs::tokens(cx).await.unwrap().len(), 1);
    programs::revoke_token(cx, site, &token.id).await.unwrap();
}

async fn provider(site: &Site, ann: &Player) {
    let cx = &site.from(ann);
    let provider = &catalog::NAMED[0].with_client("id".into(), "secret".into());
    let Source::Fixed(endpoints) = &provider.source else { panic!() };
    let (browser, endpoints) = (&cx.new_token().unwrap(), *endpoints.clone());
    let attempt = Attempt { provider, endpoints, redirect_uri: String::new(), state: "s", browser };
    pending::remember(cx, &attempt, "/").await.unwrap();
    assert!(pending::take(cx, "s", browser, provider.id).await.unwrap().is_some());
    identity::details(cx, &ann.id, Vec::new()).await.unwrap();
}

async fn rooms(site: &Site, ann: &Player) {
    let cx = &site.from(ann);
    let code =
        session::open_room(cx, site, async |_, _| Ok(Some(String::new()))).await.unwrap().code;
    let room = session::require_for_room(cx, &code).await.unwrap().room.unwrap();
    open_rooms::share(&site.visitor_at("192.0.2.2"), &room).await.unwrap();
    open_rooms::maker(cx.db, &code).await.unwrap();
    seats::record(cx.db, cx.now, &code, &ann.id).await.unwrap();
    seats::rooms_of(cx.db, &ann.id).await.unwrap();
    seats::leave(cx.db, &code, &ann.id).await.unwrap();
    open_rooms::note_emptied(cx.db, &room, true).await.unwrap();
    open_rooms::forget(cx.db, &room).await.unwrap();
}

async fn limits(site: &Site, ann: &Player) {
    let cx = &site.from(ann);
    Limit::Rooms.check(cx).await.unwrap();
    limits::take_relay_grant(cx, &ann.id, 9).await.unwrap();
    limits::spend_hourly(cx, "none", 0, "").await.unwrap_err();
    limits::give_back(cx, "none").await.unwrap();
    rows::count(cx, Store::Rooms, 20).await.unwrap();
    rows::check_site(cx).await.unwrap();
    days::count_call(cx, "a call").await.unwrap();
}

async fn games(site: &Site, ann: &Player, bob: &Player) {
    let cx = &site.from(ann);
    let rated = FinishedGame { rated: true, ..site.game(ann, bob) };
    let walkout = FinishedGame { rated: true, ..site.game_after(&[], ann, bob) };
    let mut climb = site.game(ann, bob);
    (climb.players[1], climb.record.players[1]) = (None, Character::Poppy.nickname().into());
    for game in [&rated, &walkout, &climb] {
        history::store(cx.db, game).await.unwrap();
    }
    let forget_summary =
        format!("UPDATE games SET packed_summary = NULL WHERE id = '{}'", climb.id);
    site.db.run_script(&forget_summary);
    assert_eq!(history::games_of(cx, &ann.id, None).await.unwrap().games.len(), 3);
    history::summary(cx.db, &rated.id).await.unwrap();
    history::summarise_old_games(cx.db).await.unwrap();
    history::profile(cx.db, &ann.id).await.unwrap();
    history::costs(cx, &rated.id, None, async |_, _| Ok(None)).await.unwrap();
    history::improvement(cx, async |_, _| Ok(None)).await.unwrap();
    walkouts::check_may_seek(cx, &bob.id).await.unwrap();
    rated_game::may_count(cx.db, [&ann.id, &bob.id], cx.now * 1000).await.unwrap();
    leaderboard::shown_to(cx, &ann.id).await.unwrap();
    assert_eq!(leaderboard::changes(cx.db, &rated.id).await.unwrap().len(), 2);
}

async fn tournament(site: &Site, ann: &Player, bob: &Player, guest: &Player) {
    let cx = &site.from(ann);
    let id = tournaments::open(cx, &ann.id, "night", async |_, _| Ok(())).await.unwrap();
    tournaments::claim_for_duels(cx, &tournaments::code_of(&id), &["one".into(), "two".into()])
        .await
        .unwrap();
    seats::tournaments_of(cx.db, &ann.id).await.unwrap();
    let finished = site.tournament(bob, &[ann, guest]);
    history::tournaments::store(cx, &finished).await.unwrap();
    history::tournaments::load(cx.db, cx.now, &finished.id).await.unwrap().unwrap();
    history::tournaments::of_player(cx, &ann.id).await.unwrap();
}

async fn safety(site: &Site, ann: &Player, guest: &Player) {
    let cx = &site.from(ann);
    blocks::remove(cx.db, &ann.id, &guest.id).await.unwrap();
    blocks::add(cx, &ann.id, &guest.id).await.unwrap();
    assert!(blocks::has(cx.db, &ann.id, &guest.id).await.unwrap());
    blocks::list(cx.db, &ann.id).await.unwrap();
    blocks::without_blocked(cx.db, &ann.id, std::slice::from_ref(&guest.id)).await.unwrap();
    former_ids::of(cx, &guest.id).await.unwrap();

    let (player, reason) = (guest.id.clone(), ReportReason::Chat);
    let (nickname, text) = (guest.me.nickname.clone(), "rude".into());
    let line = ChatLine { seat: None, player: player.clone(), nickname, text };
    let evidence = Evidence { people: vec![ann.id.clone()], chat: vec![line], texts: Vec::new() };
    let request = ReportRequest { player, room: "0427".into(), reason, note: None };
    report::file(cx, &ann.id, request, async |_| Ok(Some(evidence))).await.unwrap();
}

async fn kept_room(site: &Site, owner: &Player, ann: &Player, barred: &Player) {
    let cx = &site.from(owner);
    let keepsake = |invite: &str| {
        let (player, nickname) = (ann.id.clone(), String::new());
        let score = EveningScore { player, nickname, games: 1, wins: 1, chips: 5.into() };
        let people = [owner, ann].map(|it| Regular { player: it.id.clone(), invited: true });
        let settings =
            Settings { name: "Friday".into(), ..Settings::defaults(GameKind::IndianPoker) };
        let room = KeptRoom {
            texts: Written::all_in(&settings, &ann.id),
            settings,
            invite: invite.into(),
            stranger_invite: invite.repeat(2),
            barred: vec![Barred { player: barred.id.clone(), nickname: String::new() }],
        };
        let (code, people, scores) = ("0427".into(), people.into(), vec![score]);
        Keepsake { room, code, evening: 1, people, scores }
    };
    for invite in ["stays", "goes"] {
        kept::keep(cx, &owner.id, &keepsake(invite)).await.unwrap();
    }
    let find = async || kept::find(cx, "stays", &owner.id).await.unwrap().unwrap();
    kept::list(cx, &ann.id).await.unwrap();
    kept::unlist(cx.db, &ann.id, "goes").await.unwrap();
    kept::past_evenings(cx.db, &ann.id, find().await, None).await.unwrap();
    let open = async |address: &Address, _| {
        Ok(if address.code == "0427" { Reopened::HoldsAnother } else { Reopened::Open })
    };
    kept::reopen(cx, site, find().await, open).await.unwrap();
    kept::delete(cx, &owner.id, "goes").await.unwrap();
}

async fn operator(site: &Site, bob: &Player) {
    let cx = &site.visitor();
    site::check_database(cx.db).await.unwrap();
    site::check_writes(cx, async { Ok(()) }).await.unwrap();
    let mut unsaved = Unsaved::default();
    unsaved.note("failure", "disk full", cx.now);
    failures::save(cx, &unsaved.take(cx.now)).await.unwrap();
    moderation::status(cx, &[], Vec::new(), Vec::new()).await.unwrap();

    let newest = reports::list(cx, false, None).await.unwrap().reports[0].id;
    reports::close(cx, &newest.to_string()).await.unwrap();
    reports::list(cx, true, None).await.unwrap();
    for typed in ["", &bob.id, "bob", "seed", "nobody", "b"] {
        players::find(cx, typed).await.unwrap();
    }
    players::ban(cx, site, &bob.id, None).await.unwrap();
    players::lift_ban(cx, site, &bob.id).await.unwrap();
    players::reset_picture(cx, site, &bob.id).await.unwrap();
    players::reset_nickname(cx, site, &bob.id).await.unwrap();
}

async fn departures(site: &Site, ann: &Player, bob: &Player, guest: &Player) {
    site.seat("0001", &guest.id).await;
    let also_bob = site.sign_in(&site.from(guest), "bob").await;
    leaving::sign_out(&site.from(&also_bob), site).await.unwrap();
    leaving::delete_account(&site.from(bob), site).await.unwrap();
    site.sign_in(&site.visitor(), "bob").await;
    leaving::sign_out_everywhere(&site.from(ann), site).await.unwrap();

    leaving::sign_out(&site.from(&site.guest("gone").await), site).await.unwrap();
    site.pass(HOUR);
    assert!(sweep::has_work(&site.visitor()).await.unwrap());
    sweep::if_due(&site.visitor(), site).await.unwrap();
}
