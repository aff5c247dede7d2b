//! A finished tournament's page, and what becomes of it as its people's accounts change.

use accounts::{data, leaving, names};
use history::tournaments::{load, of_player, store};
use protocol::{
    account::{DELETED_NAME, REMOVED_NAME},
    tournament::Tournament,
};
use site::DAY;
use social::moderation::players;
use testbed::{Player, Site};

/// The organiser, and then the players by place.
async fn night(site: &Site) -> ([Player; 4], Tournament) {
    let [olga, ann] = [site.member("olga").await, site.member("ann").await];
    let [bob, cat] = [site.guest("bob").await, site.guest("cat").await];
    let finished = site.tournament(&olga, &[&ann, &bob, &cat]);
    store(&site.visitor(), &finished).await.unwrap();
    ([olga, ann, bob, cat], finished)
}

async fn page(site: &Site, of: &Tournament) -> Option<Tournament> {
    load(&site.db, site.visitor().now, &of.id).await.unwrap()
}

async fn places(site: &Site, player: &Player) -> Vec<u32> {
    let past = of_player(&site.from(player), &player.id).await.unwrap();
    past.iter().map(|it| it.place).collect()
}

fn nicknames(page: &Tournament) -> Vec<&str> {
    page.standings.iter().map(|it| &*it.who.nickname).collect()
}

#[pollster::test]
async fn the_page_is_as_it_was_stored_and_a_correction_replaces_it() {
    let site = Site::default();
    let ([olga, ann, bob, cat], finished) = night(&site).await;
    assert_eq!(page(&site, &finished).await.as_ref(), Some(&finished));

    let id = finished.id.clone();
    let corrected = Tournament { id, ..site.tournament(&olga, &[&bob, &ann, &cat]) };
    store(&site.visitor(), &corrected).await.unwrap();
    assert_eq!(page(&site, &finished).await, Some(corrected));

    site.pass(DAY);
    store(&site.visitor(), &site.tournament(&olga, &[&cat, &bob])).await.unwrap();
    assert_eq!(places(&site, &ann).await, [2]);
    assert_eq!(places(&site, &cat).await, [1, 3]);
    assert!(places(&site, &olga).await.is_empty());
}

#[pollster::test]
async fn deleting_takes_a_player_out_and_the_last_to_go_takes_the_page() {
    let site = Site::default();
    let ([olga, ann, bob, cat], finished) = night(&site).await;
    for player in [&ann, &olga] {
        leaving::delete_account(&site.from(player), &site).await.unwrap();
    }
    // A late store must bring nothing back.
    store(&site.visitor(), &finished).await.unwrap();
    let left = page(&site, &finished).await.unwrap();
    assert_eq!(nicknames(&left), [DELETED_NAME, "bob", "cat"]);
    assert_eq!(left.champion.as_ref(), Some(&left.standings[0].who.player));
    assert_eq!((&*left.rules.name, &*left.organiser.nickname), ("", DELETED_NAME));
    assert!(left.duels[0].game.is_some());
    let traces =
        format!("{left:?} {:?}", site.db.rows("SELECT name, organiser_id FROM tournaments"));
    assert!(![&*ann.id, &olga.id, "Club night"].iter().any(|it| traces.contains(it)), "{traces}");

    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    assert_eq!(page(&site, &finished).await.unwrap().duels[0].game, None);
    leaving::sign_out(&site.from(&cat), &site).await.unwrap();
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(page(&site, &finished).await, None);
    store(&site.visitor(), &finished).await.unwrap();
    assert_eq!(page(&site, &finished).await, None);
}

#[pollster::test]
async fn renames_bans_and_signing_in_reach_the_page() {
    let site = Site::default();
    let ([olga, ann, bob, cat], finished) = night(&site).await;
    let download = async |player| data::download(&site.from(player)).await.unwrap();
    assert_eq!(download(&olga).await["tournaments_organised"][0]["name"], "Club night");
    assert_eq!(download(&bob).await["tournaments"][0]["place"], 2);

    names::rename(&site.from(&bob), &site, bob.me.clone(), "robert").await.unwrap();
    site.member("catherine").await;
    let catherine = site.sign_in(&site.from(&cat), "catherine").await;
    for player in [&olga, &ann] {
        players::ban(&site.visitor(), &site, &player.id, Some(1)).await.unwrap();
    }
    let now = page(&site, &finished).await.unwrap();
    assert_eq!(nicknames(&now), [REMOVED_NAME, "robert", "catherine"]);
    assert_eq!(now.rules.name, "");
    assert_eq!(places(&site, &catherine).await, [3]);
}
