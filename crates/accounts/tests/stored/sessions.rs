use accounts::{avatar, data, leaving, names, news, session};
use protocol::ErrorCode::*;
use serde_json::json;
use site::{Context, DAY, Error, HOUR};
use testbed::{PNG, Player, Site, refused};

async fn is_signed_in(site: &Site, player: &Player) -> bool {
    session::find(&site.from(player)).await.unwrap().is_some()
}

#[pollster::test]
async fn a_visit_renews_a_session_twice_a_day_at_most_and_a_month_away_ends_it() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    for (wait, renews) in [(DAY / 2, false), (1, true), (30 * DAY - 1, true), (1, false)] {
        site.pass(wait);
        let cx = &site.from(&pobi);
        assert_eq!(session::renew(cx, &session::require(cx).await.unwrap()).await, Ok(renews));
    }
    site.pass(30 * DAY - 1);
    assert_eq!(refused(session::require(&site.from(&pobi)).await), Some(NotSignedIn));
}

#[pollster::test]
async fn signing_out_closes_one_devices_sockets_and_everywhere_closes_all() {
    let site = Site::default();
    let (phone, laptop) = (site.member("pobi").await, site.member("pobi").await);
    let (tablet, id) = (site.member("pobi").await, &phone.id);
    site.seat("0427", id).await;

    leaving::sign_out(&site.from(&phone), &site).await.unwrap();
    assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {id}")]);
    assert!(!is_signed_in(&site, &phone).await && is_signed_in(&site, &laptop).await);
    let sessions = news::account(&site.db, site.visitor().now, id).await.unwrap().sessions;
    assert!(sessions.contains(&laptop.token.hash()) && !sessions.contains(&phone.token.hash()));
    assert_eq!(leaving::sign_out(&site.from(&phone), &site).await, Ok(()));

    leaving::sign_out_everywhere(&site.from(&tablet), &site).await.unwrap();
    assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {id}")]);
    assert!(!is_signed_in(&site, &laptop).await);
}

#[pollster::test]
async fn a_player_can_take_their_data_and_deleting_leaves_none_of_it() {
    let site = Site::default();
    let pobi = site.member("pobi").await;
    let cx = &site.from(&pobi);
    avatar::upload(cx, &site, pobi.me.clone(), PNG).await.unwrap();
    site.seat("0427", &pobi.id).await;

    let data = data::download(cx).await.unwrap();
    assert_eq!(
        (&data["account"][0]["nickname"], &data["identities"][0]["realm"]),
        (&json!("pobi"), &json!("github"))
    );
    assert_eq!(data["pictures"][0]["hex"], hex::encode_upper(PNG));
    assert_eq!(data["rooms"], json!([{"code": "0427"}]));
    assert!(!json!(data).to_string().contains(&pobi.token.hash()));

    leaving::delete_account(cx, &site).await.unwrap();
    assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {}", pobi.id)]);
    let kept = site.db.everything();
    assert!(!kept.contains(&pobi.id) && !kept.contains("pobi"), "{kept}");
}

#[pollster::test]
async fn a_banned_player_can_only_take_their_data_and_sign_out() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    site.db.run_script("UPDATE players SET banned_until = 9e9");
    let cx = &site.from(&pobi);
    assert_eq!(refused(session::require_even_new(cx).await), Some(Banned));
    assert_eq!(refused(leaving::delete_account(cx, &site).await), Some(Banned));
    assert_eq!(refused(data::download(cx).await), None);
    assert_eq!(refused(leaving::sign_out_everywhere(cx, &site).await), None);
}

#[pollster::test]
async fn the_hourly_sweep_takes_lost_guests_but_no_account_and_no_ban() {
    let site = Site::default();
    let names = || {
        json!(site.db.rows("SELECT group_concat(nickname ORDER BY nickname) AS n FROM players"))[0]
            ["n"]
            .take()
    };
    for name in ["banned", "lost"] {
        site.guest(name).await;
    }
    site.member("member").await;
    site.db.run_script("UPDATE players SET banned_until = 9e9 WHERE nickname = 'banned'");
    site.pass(30 * DAY);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    site.pass(HOUR - 1);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(names(), "banned,lost,member");
    site.pass(1);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(names(), "banned,member");
    assert!(site.db.rows("SELECT 1 FROM sessions").is_empty());
    assert_eq!(site.db.rows("SELECT key FROM rate_limits"), [json!({"key": "sweep"})]);
}

#[pollster::test]
async fn a_request_that_names_one_account_does_nothing_to_another() {
    let site = Site::default();
    let (shown, other) = (site.member("shown").await, site.guest("other").await);
    let naming = |id: &str| Context { account: Some(id.to_owned()), ..site.from(&other) };
    let (cx, before) = (&naming(&shown.id), site.db.everything());
    assert_eq!(refused(leaving::delete_account(cx, &site).await), Some(WrongAccount));
    assert_eq!(refused(leaving::sign_out(cx, &site).await), Some(WrongAccount));
    assert_eq!(refused(leaving::sign_out_everywhere(cx, &site).await), Some(WrongAccount));
    assert_eq!(refused(session::require_for_room(cx, "0427").await), Some(WrongAccount));
    assert_eq!(refused(names::sign_in_guest(&naming("none"), "third").await), Some(WrongAccount));
    assert_eq!(site.db.everything(), before);

    leaving::delete_account(&naming(&other.id), &site).await.unwrap();
    assert_eq!(refused(names::sign_in_guest(&naming("none"), "third").await), None);
}

#[pollster::test]
async fn a_ban_says_when_it_ends_and_holds_a_guests_name_until_then() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let tomorrow = site.visitor().now + DAY;
    for (until, told) in [(session::FOR_GOOD, None), (tomorrow, Some(tomorrow))] {
        site.db.run_script(&format!("UPDATE players SET banned_until = {until}"));
        let Err(Error::Refused(ban)) = session::require(&site.from(&pobi)).await else { panic!() };
        assert_eq!((ban.code, ban.until), (Banned, told));
    }
    leaving::sign_out(&site.from(&pobi), &site).await.unwrap();
    assert_eq!(refused(names::sign_in_guest(&site.visitor(), "pobi").await), Some(NameTaken));
    site.pass(DAY);
    assert_eq!(refused(names::sign_in_guest(&site.visitor(), "pobi").await), None);
}
