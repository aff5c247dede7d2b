use protocol::{ErrorCode::*, GameKind};
use serde_json::json;
use site::{Policy, open_rooms::Address};
use social::{
    blocks,
    queue::{Pair, Seeker},
};
use testbed::{Site, refused};

#[pollster::test]
async fn a_block_keeps_both_apart_until_it_is_lifted() {
    let site = Site::default();
    let (ann, bob, cat) =
        (site.guest("ann").await, site.guest("bob").await, site.guest("cat").await);
    let cx = &site.from(&ann);
    assert_eq!(refused(blocks::add(cx, &ann.id, &ann.id).await), Some(Malformed));
    assert_eq!(refused(blocks::add(cx, &ann.id, "nobody").await), Some(NotFound));
    let blocked = blocks::add(cx, &ann.id, &bob.id).await.unwrap();
    assert_eq!(blocks::list(cx.db, &ann.id).await.unwrap(), [blocked]);
    assert_eq!(blocks::list(cx.db, &bob.id).await.unwrap(), []);

    let partners = async |of: &str, other: &str| {
        blocks::without_blocked(cx.db, of, &[other.to_owned(), cat.id.clone()]).await.unwrap()
    };
    assert_eq!(partners(&ann.id, &bob.id).await, [&*cat.id]);
    assert_eq!(partners(&bob.id, &ann.id).await, [&*cat.id]);
    blocks::remove(cx.db, &ann.id, &bob.id).await.unwrap();
    assert_eq!(partners(&bob.id, &ann.id).await.len(), 2);
}

#[pollster::test]
async fn a_player_blocks_five_hundred_at_most() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    site.db.run_script(&format!(
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 500)
        INSERT INTO players (id, guest, created_at, seen_at) SELECT id, 1, 0, 0 FROM n;
        INSERT INTO blocks SELECT '{}', id, 0 FROM players WHERE nickname IS NULL",
        ann.id
    ));
    assert_eq!(refused(blocks::add(&site.from(&ann), &ann.id, &bob.id).await), Some(TooManyBlocks));
    assert_eq!(refused(blocks::add(&site.from(&ann), &ann.id, "7").await), None);
}

#[pollster::test]
async fn a_matched_room_counts_against_both_and_one_at_the_cap_costs_a_partner_nothing() {
    let site = Site::with(Policy { open_rooms_per_client: 1, ..Policy::default() });
    let seeker = |client: &str| Seeker {
        ticket: String::new(),
        player: String::new(),
        session: String::new(),
        client: client.to_owned(),
        guest: true,
        game: GameKind::IndianPoker,
        since: 0,
    };
    let at_fault = async |clients: [&str; 2]| {
        let (pair, make) = (Pair(clients.map(seeker)), async |_: &Address| Ok(Some(String::new())));
        pair.open_room(&site.visitor(), &site, make).await.err().map(|(at, _)| at)
    };
    assert_eq!(at_fault(["a", "b"]).await, None);
    assert_eq!(at_fault(["c", "b"]).await, Some(1));
    assert_eq!(at_fault(["a", "c"]).await, Some(0));
    assert_eq!(at_fault(["c", "c"]).await, None);
    let open = "SELECT group_concat(client ORDER BY client) AS clients FROM open_rooms
        GROUP BY code, object ORDER BY 1";
    assert_eq!(site.db.rows(open), [json!({"clients": "a,b"}), json!({"clients": "c"})]);
}
