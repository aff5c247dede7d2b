//! A kept room outlasts its owner.

use accounts::{leaving, session};
use site::DAY;
use social::{kept, moderation::players};
use testbed::{Player, Site};

use crate::kept::{barring, evening, report};

async fn owner_among<'a>(site: &Site, people: &[&'a Player]) -> Option<&'a str> {
    for person in people {
        let rooms = kept::list(&site.visitor(), &person.id).await.unwrap();
        if rooms.iter().any(|room| room.mine) {
            return Some(&person.me.nickname);
        }
    }
    None
}

#[pollster::test]
async fn a_kept_room_passes_to_a_member_however_its_owner_goes() {
    for way in ["signs out", "everywhere", "deletes", "is banned for good", "stays away"] {
        let site = &Site::default();
        let (ann, bob) = (&site.guest("ann").await, &site.guest("bob").await);
        let cx = &site.from(ann);
        kept::keep(cx, &ann.id, &evening(1, &[ann, bob])).await.unwrap();
        match way {
            "signs out" => leaving::sign_out(cx, site).await.unwrap(),
            "everywhere" => leaving::sign_out_everywhere(cx, site).await.unwrap(),
            "deletes" => leaving::delete_account(cx, site).await.unwrap(),
            "is banned for good" => drop(players::ban(cx, site, &ann.id, None).await.unwrap()),
            _ => {
                site.pass(20 * DAY);
                let cx = &site.from(bob);
                session::renew(cx, &session::require(cx).await.unwrap()).await.unwrap();
                site.pass(11 * DAY);
            }
        }
        if way == "stays away" {
            sweep::if_due(&site.visitor(), site).await.unwrap();
        }
        assert_eq!(owner_among(site, &[ann, bob]).await, Some("bob"), "{way}");
    }
}

#[pollster::test]
async fn an_account_that_signs_out_or_is_banned_for_a_while_keeps_its_room() {
    let site = &Site::default();
    let (ann, bob) = (&site.member("ann").await, &site.guest("bob").await);
    let cx = &site.from(ann);
    kept::keep(cx, &ann.id, &evening(1, &[ann, bob])).await.unwrap();
    leaving::sign_out_everywhere(cx, site).await.unwrap();
    players::ban(cx, site, &ann.id, Some(30)).await.unwrap();
    assert_eq!(owner_among(site, &[ann, bob]).await, Some("ann"));
}

#[pollster::test]
async fn the_heir_came_last_and_is_not_barred_banned_or_gone() {
    let site = &Site::default();
    let mut people = Vec::new();
    for name in ["owner", "earlier", "later", "barred", "banned", "gone"] {
        people.push(site.guest(name).await);
    }
    let people: Vec<&Player> = people.iter().collect();
    let [owner, earlier, later, barred, banned, gone] = people[..] else { panic!() };
    let cx = &site.visitor();
    kept::keep(cx, &owner.id, &evening(1, &people)).await.unwrap();
    report(site, &evening(2, &[later])).await;
    report(site, &barring(barred, evening(3, &[barred, banned, gone]))).await;
    players::ban(cx, site, &banned.id, Some(1)).await.unwrap();
    leaving::sign_out(&site.from(gone), site).await.unwrap();

    for (leaver, heir) in [(owner, Some("later")), (later, Some("earlier")), (earlier, None)] {
        leaving::delete_account(&site.from(leaver), site).await.unwrap();
        assert_eq!(owner_among(site, &people).await, heir);
    }
    assert!(site.db.rows("SELECT 1 FROM kept_rooms").is_empty());
}
