use accounts::{avatar, leaving, names, news};
use protocol::account::{DELETED_NAME, REMOVED_NAME};
use site::seats;
use testbed::{PNG, Site};

#[pollster::test]
async fn a_new_name_or_picture_reaches_rooms_that_the_player_has_left_too() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let cx = &site.from(&pobi);
    for code in ["0001", "0002"] {
        site.seat(code, &pobi.id).await;
    }
    seats::leave(cx.db, "0002", &pobi.id).await.unwrap();
    let me = names::rename(cx, &site, pobi.me.clone(), "crong").await.unwrap();
    let me = avatar::upload(cx, &site, me, PNG).await.unwrap();
    let me = avatar::pick_face(cx, &site, me, 7).await.unwrap();
    let me = avatar::remove(cx, &site, me).await.unwrap();
    let me = avatar::remove(cx, &site, me).await.unwrap();
    assert_eq!(site.rooms_were_told().len(), 4 * 2, "the second removal changed nothing");
    let account = news::account(cx.db, cx.now, &pobi.id).await.unwrap();
    assert_eq!((account.nickname, account.avatar), (me.nickname, me.avatar));
    assert!(site.db.rows("SELECT 1 FROM untold").is_empty());
}

#[pollster::test]
async fn a_deletion_that_reaches_no_room_at_first_is_taken_up_by_the_sweep() {
    // The database fails after each trip that follows the deletion, and then the rooms do.
    for trips in [Some(3), Some(4), None] {
        let site = Site::default();
        let pobi = site.guest("pobi").await;
        site.seat("0427", &pobi.id).await;
        site.db.works_for.set(trips);
        site.rooms_are_down.set(trips.is_none());
        leaving::delete_account(&site.from(&pobi), &site).await.unwrap();
        assert_eq!(site.rooms_were_told().pop(), Some(format!("postpone {}", pobi.id)));

        site.db.works_for.set(None);
        site.rooms_are_down.set(false);
        site.pass(10);
        sweep::if_due(&site.visitor(), &site).await.unwrap();
        assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {}", pobi.id)]);
        assert!(!site.db.everything().contains(&pobi.id));
    }
}

#[pollster::test]
async fn a_room_lets_in_no_session_of_a_nameless_banned_or_deleted_account() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let changes = [
        ("SELECT 1", ("pobi", false, 1)),
        ("UPDATE players SET nickname = NULL", (REMOVED_NAME, false, 0)),
        ("UPDATE players SET nickname = 'pobi', banned_until = 9e9", (REMOVED_NAME, true, 0)),
        ("DELETE FROM players", (DELETED_NAME, true, 0)),
    ];
    for (change, expected) in changes {
        site.db.rows(change);
        let it = news::account(&site.db, site.visitor().now, &pobi.id).await.unwrap();
        assert_eq!((&*it.nickname, it.is_expelled, it.sessions.len()), expected);
    }
}
