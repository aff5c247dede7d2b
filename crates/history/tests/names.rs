//! A nickname that the operator has reset.

use accounts::{identity, names, oauth::catalog};
use protocol::{
    ErrorCode::Removed,
    account::REMOVED_NAME,
    social::{ReportReason, ReportRequest},
};
use social::{moderation::players, report};
use testbed::{Site, refused};

#[pollster::test]
async fn a_reported_name_is_gone_from_every_game_and_cannot_be_had_again() {
    let site = &Site::default();
    let (ann, pest) = (&site.guest("ann").await, &site.member("Rude").await);
    let cx = &site.from(pest);
    let rename = async |name| names::rename(cx, site, pest.me.clone(), name).await;
    let details = async || {
        let providers = catalog::NAMED.map(|named| named.with_client("id".into(), "secret".into()));
        let account = identity::details(cx, &pest.id, providers.into()).await.unwrap();
        (account.nickname_was_reset, account.suggested_nickname)
    };
    let (stored, delayed) = (site.game(ann, pest), site.game(ann, pest));
    history::store(cx.db, &stored).await.unwrap();
    let (player, reason) = (pest.id.clone(), ReportReason::Profile);
    let request = ReportRequest { player, room: String::new(), reason, note: None };
    report::file(&site.from(ann), &ann.id, request, async |_| Ok(None)).await.unwrap();
    rename("Sly").await.unwrap();
    assert_eq!(details().await, (false, Some("Rude".into())));

    players::reset_nickname(cx, site, &pest.id).await.unwrap();
    assert_eq!(details().await, (true, None));
    for name in ["Rude", "ｒｕｄｅ", "Sly"] {
        assert_eq!(refused(rename(name).await), Some(Removed), "{name}");
        assert_eq!(names::offer(cx, name).await, Ok(None));
    }
    assert_eq!(names::check(&site.from(ann), "Sly").await, Ok(None), "others may");
    let kind = testbed::Player { me: rename("Kind").await.unwrap(), ..pest.clone() };
    assert!(!details().await.0);

    let since = site.game(ann, &kind);
    for (game, name) in [(stored, REMOVED_NAME), (delayed, REMOVED_NAME), (since, "Kind")] {
        history::store(cx.db, &game).await.unwrap();
        assert_eq!(history::summary(cx.db, &game.id).await.unwrap().seats[1].nickname, name);
    }
}

#[pollster::test]
async fn a_guest_sheds_no_removed_name_by_signing_in() {
    let site = &Site::default();
    let (guest, _) = (site.guest("Rude").await, site.member("member").await);
    players::reset_nickname(&site.visitor(), site, &guest.id).await.unwrap();
    let account = site.sign_in(&site.from(&guest), "member").await;
    let refusal = names::check(&site.from(&account), "Rude").await.unwrap();
    assert_eq!(refusal.map(|it| it.code), Some(Removed));
}
