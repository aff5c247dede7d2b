use accounts::{leaving, session};
use protocol::{
    ChatLine,
    ErrorCode::{self, *},
    TextSetting,
    social::{Report, ReportLine, ReportReason, ReportRequest},
};
use room::Evidence;
use site::{DAY, HOUR};
use social::{
    blocks,
    moderation::{players, reports},
    report,
};
use testbed::{Player, Site, refused};

/// Room 0427 holds `speakers`, who have each said their own name, in this order.
async fn file(
    site: &Site,
    by: &Player,
    accused: &str,
    room: &str,
    speakers: &[&Player],
) -> Option<ErrorCode> {
    let line = |Player { id, me, .. }: &&Player| ChatLine {
        seat: None,
        player: id.clone(),
        nickname: me.nickname.clone(),
        text: format!("I am {}", me.nickname),
    };
    let people = speakers.iter().map(|speaker| speaker.id.clone()).collect();
    let evidence =
        Evidence { people, chat: speakers.iter().map(line).collect(), texts: Vec::new() };
    let (player, reason) = (accused.to_owned(), ReportReason::Chat);
    let request = ReportRequest { player, room: room.into(), reason, note: Some(" rude ".into()) };
    let ask = async |code: &str| Ok((code == "0427").then_some(evidence));
    refused(report::file(&site.from(by), &by.id, request, ask).await)
}

async fn open(site: &Site) -> Vec<Report> {
    reports::list(&site.visitor(), false, None).await.unwrap().reports
}

#[pollster::test]
async fn a_report_quotes_the_rooms_chat_in_order_until_a_speaker_deletes_their_account() {
    let site = Site::default();
    let (ann, bob, cat) =
        (site.guest("ann").await, site.guest("bob").await, site.guest("cat").await);
    assert_eq!(file(&site, &ann, &bob.id, "0427", &[&bob, &cat, &ann, &bob]).await, None);
    let speakers =
        |report: &Report| report.chat.iter().map(|it| &*it.nickname).collect::<Vec<_>>().join(" ");
    let [report] = &open(&site).await[..] else { panic!() };
    assert_eq!(
        (report.reporter.as_deref(), report.accused_as.as_deref()),
        (Some("ann"), Some("bob"))
    );
    assert_eq!(
        (report.reason, &*report.note, report.accused.reporters),
        (ReportReason::Chat, "rude", 1)
    );
    assert_eq!((report.accused_in_room, &*speakers(report)), (true, "bob cat ann bob"));

    leaving::delete_account(&site.from(&cat), &site).await.unwrap();
    assert_eq!(speakers(&open(&site).await[0]), "bob ann bob");
    site.pass(90 * DAY);
    site.db.run_script("UPDATE players SET guest = 0");
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(open(&site).await, []);
}

#[pollster::test]
async fn only_someone_in_the_room_can_report_and_a_missing_room_looks_the_same() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    assert_eq!(file(&site, &ann, &ann.id, "0427", &[&ann]).await, Some(Malformed));
    assert_eq!(file(&site, &ann, "nobody", "0427", &[&ann]).await, Some(NotFound));
    assert_eq!(file(&site, &ann, &bob.id, "lobby", &[&ann]).await, Some(UnknownRoom));
    assert_eq!(file(&site, &ann, &bob.id, "0427", &[&bob]).await, Some(NotInRoom));
    assert_eq!(file(&site, &ann, &bob.id, "1111", &[&ann]).await, Some(NotInRoom));
    assert_eq!(open(&site).await, []);
    assert_eq!(file(&site, &ann, &bob.id, "0427", &[&ann]).await, None);
    assert!(!open(&site).await[0].accused_in_room);
}

#[pollster::test]
async fn ten_reports_an_hour_are_read_twenty_at_a_time_and_closed() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    for _ in 0..3 {
        for nth in 0..=10 {
            assert_eq!(
                file(&site, &ann, &bob.id, "0427", &[&ann]).await,
                (nth == 10).then_some(TooFast)
            );
        }
        site.pass(HOUR);
    }
    let cx = &site.visitor();
    reports::close(cx, "30").await.unwrap();
    assert_eq!(refused(reports::close(cx, "31").await), Some(NotFound));
    let page = async |closed, before| {
        let page = reports::list(cx, closed, before).await.unwrap();
        (page.reports[0].id, page.reports.len(), page.next)
    };
    assert_eq!(page(false, None).await, (29, 20, Some(10)));
    assert_eq!(page(false, Some("10")).await, (9, 9, None));
    assert_eq!(page(true, None).await, (30, 1, None));
    assert_eq!(refused(reports::list(cx, false, Some("x")).await), Some(Malformed));
}

#[pollster::test]
async fn signing_in_sheds_no_report_and_no_block() {
    let site = Site::default();
    let (ann, guest, account) =
        (site.guest("ann").await, site.guest("guest").await, site.member("bob").await);
    file(&site, &ann, &guest.id, "0427", &[&ann, &guest]).await;
    blocks::add(&site.from(&ann), &ann.id, &guest.id).await.unwrap();
    site.sign_in(&site.from(&guest), "bob").await;
    let [report] = &open(&site).await[..] else { panic!() };
    assert_eq!((&report.accused.player.id, &report.chat[1].player), (&account.id, &account.id));
    assert_eq!(blocks::list(&site.db, &ann.id).await.unwrap()[0].id, account.id);
}

#[pollster::test]
async fn a_report_from_a_profile_needs_no_room() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    assert_eq!(file(&site, &ann, &bob.id, "", &[&bob]).await, None);
    let [report] = &open(&site).await[..] else { panic!() };
    assert_eq!((report.accused_as.as_deref(), report.chat.len()), (Some("bob"), 0));
}

/// Ann has reported and blocked Bob, who has then deleted his account.
async fn after_a_quarrel() -> (Site, Player, Player) {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.member("bob").await);
    file(&site, &ann, &bob.id, "0427", &[&ann, &bob]).await;
    blocks::add(&site.from(&ann), &ann.id, &bob.id).await.unwrap();
    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    (site, ann, bob)
}

#[pollster::test]
async fn a_report_a_block_and_a_later_ban_meet_whoever_comes_back_with_the_same_login() {
    let (site, ann, bob) = after_a_quarrel().await;
    assert!(!site.db.everything().contains(&bob.id));
    let [report] = &open(&site).await[..] else { panic!() };
    assert_eq!(
        (&*report.accused.player.nickname, &*report.chat[1].text),
        ("(deleted account)", "I am bob")
    );
    players::ban(&site.visitor(), &site, &report.accused.player.id, Some(1)).await.unwrap();

    let stranger = site.member("cat").await;
    let back = site.sign_in(&site.visitor(), "bob").await;
    assert_eq!(open(&site).await[0].accused.player.id, back.id);
    let partners = [back.id.clone(), stranger.id.clone()];
    assert_eq!(blocks::without_blocked(&site.db, &ann.id, &partners).await.unwrap(), [stranger.id]);
    assert_eq!(refused(session::require(&site.from(&back)).await), Some(Banned));
    assert!(!site.db.everything().contains("(deleted account)"));
}

#[pollster::test]
async fn what_is_kept_of_a_deleted_account_goes_after_ninety_days() {
    let (site, ann, _) = after_a_quarrel().await;
    for (wait, blocked) in [(90 * DAY - HOUR, 1), (HOUR, 0)] {
        site.pass(wait);
        sweep::if_due(&site.visitor(), &site).await.unwrap();
        assert_eq!(blocks::list(&site.db, &ann.id).await.unwrap().len(), blocked);
    }
    assert_eq!(site.db.rows("SELECT 1 FROM players").len(), 1);
}

#[pollster::test]
async fn a_report_on_a_guest_outlasts_their_deletion_and_their_session() {
    let site = Site::default();
    let (ann, bob, cat) =
        (site.member("ann").await, site.guest("bob").await, site.guest("cat").await);
    for guest in [&bob, &cat] {
        file(&site, &ann, &guest.id, "0427", &[&ann]).await;
    }
    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    site.pass(60 * DAY);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(open(&site).await.len(), 2);
}

#[pollster::test]
async fn a_report_stays_without_its_reporter_who_has_deleted_their_account() {
    let site = Site::default();
    let (ann, bob) = (site.guest("annabel").await, site.guest("bob").await);
    file(&site, &ann, &bob.id, "0427", &[&ann, &bob]).await;
    leaving::delete_account(&site.from(&ann), &site).await.unwrap();
    let [report] = &open(&site).await[..] else { panic!() };
    assert_eq!(
        (report.reporter.as_deref(), report.accused.reporters, &*report.note, report.chat.len()),
        (Some("(deleted account)"), 1, "rude", 1)
    );
    site.pass(HOUR);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    let kept = site.db.everything();
    assert!(
        kept.contains("rude") && !kept.contains(&ann.id) && !kept.contains("annabel"),
        "{kept}"
    );
}

#[pollster::test]
async fn a_guest_who_was_kept_for_a_report_goes_when_it_does() {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.guest("bob").await);
    file(&site, &ann, &bob.id, "", &[]).await;
    for (days, players) in [(31, 2), (31, 2), (27, 2), (1, 1)] {
        site.pass(days * DAY);
        sweep::if_due(&site.visitor(), &site).await.unwrap();
        assert_eq!(site.db.rows("SELECT 1 FROM players").len(), players);
    }
}

#[pollster::test]
async fn a_report_quotes_the_rooms_name_until_its_author_deletes_their_account() {
    let site = Site::default();
    let (ann, bob, cat) =
        (site.guest("ann").await, site.guest("bob").await, site.guest("cat").await);
    let (player, setting) = (cat.id.clone(), Some(TextSetting::Name));
    let texts = vec![ReportLine { player, nickname: "cat".into(), text: "<rude>".into(), setting }];
    let evidence = Evidence { people: vec![ann.id.clone()], chat: vec![], texts: texts.clone() };
    let (player, reason) = (bob.id, ReportReason::Profile);
    let request = ReportRequest { player, room: "0427".into(), reason, note: None };
    report::file(&site.from(&ann), &ann.id, request, async |_| Ok(Some(evidence))).await.unwrap();
    assert_eq!(open(&site).await[0].chat, texts);
    leaving::delete_account(&site.from(&cat), &site).await.unwrap();
    assert_eq!(open(&site).await[0].chat, []);
}
