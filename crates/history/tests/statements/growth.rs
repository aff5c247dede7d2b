//! No statement does more work on a large site than on a small one.

use site::HOUR;
use testbed::{Player, Site, Sqlite, Work, migrations};

use crate::tour;

const RELEASED_MIGRATIONS: usize = 9;
/// A scan of any table of the large site takes ten times as many steps more.
const STEPS_BY_CHANCE: i32 = 500;
/// What each statement may take for each game that it moves from one player to another.
const STEPS_A_GAME: i32 = 100;
const STEPS_OF_A_FEW_ROWS: i32 = 500;

/// A site with four games a player, upgraded from the last release, whose sweep has caught up.
async fn seeded(players: u32) -> Site {
    let (mut site, migrations) = (Site::with(tour::policy()), migrations());
    let (released, later) = migrations.split_at(RELEASED_MIGRATIONS);
    let (now, games, others) = (site.visitor().now, 4 * players, players / 4);
    site.db = Sqlite::empty();
    site.db.migrate(released);
    site.db.run_script(&format!(
        "PRAGMA foreign_keys = OFF;
        CREATE TEMP TABLE site AS SELECT {now} AS now, {players} AS players, {others} AS others;
        CREATE TEMP TABLE n (i INTEGER PRIMARY KEY);
        WITH RECURSIVE up (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < {games})
            INSERT INTO n SELECT i FROM up;
        {}
        PRAGMA foreign_keys = ON",
        include_str!("released.sql")
    ));
    site.db.migrate(later);
    site.db.run_script(include_str!("later.sql"));
    for _ in 0..6 {
        sweep_later(&site).await;
    }
    site
}

async fn sweep_later(site: &Site) -> Work {
    site.pass(HOUR);
    site.db.take_work();
    sweep::if_due(&site.visitor(), site).await.unwrap();
    site.db.take_work()
}

fn count(site: &Site, rows: &str) -> u64 {
    site.db.rows(&format!("SELECT count(*) AS n FROM {rows}"))[0]["n"].as_u64().unwrap()
}

fn assert_within(work: Work, most: i32) {
    let over: Vec<_> = work.iter().filter(|&(_, &steps)| steps > most).collect();
    assert!(!work.is_empty() && over.is_empty(), "over {most} steps: {over:#?}");
}

// One test, since seeding is most of its time.
#[pollster::test]
async fn nothing_costs_more_among_50_000_players_and_200_000_games() {
    let (small, large) = (seeded(10_000).await, seeded(50_000).await);
    assert_eq!((count(&large, "players"), count(&large, "games")), (50_000, 200_000));
    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
    for table in large.db.rows(tables) {
        let name = &table["name"];
        assert!(count(&large, &name.to_string()) >= 5_000, "seed {name} in later.sql");
    }
    assert_within(sweep_later(&large).await, STEPS_OF_A_FEW_ROWS);

    let mut work = Vec::new();
    for site in [&small, &large] {
        site.db.take_work();
        tour::run(site).await;
        work.push(site.db.take_work());
    }
    let grown = work[1].iter().map(|(text, &steps)| (text, work[0][text], steps));
    let grown: Vec<_> = grown.filter(|(_, small, large)| large - small > STEPS_BY_CHANCE).collect();
    assert!(grown.is_empty(), "steps on the small site and on the large: {grown:#?}");

    veterans_cost_no_more_than_their_own_games(&large).await;
}

/// A guest with 2,000 games plays one more, and signs in to an account with 3,000.
async fn veterans_cost_no_more_than_their_own_games(site: &Site) {
    let (guest, rival) = (site.guest("veteran").await, site.guest("novice").await);
    site.db.run_script(&format!(
        "UPDATE sessions SET player_id = 'p000002' WHERE player_id = '{}';
        INSERT INTO identities VALUES ('github', 'older', 'p000003', NULL, NULL)",
        guest.id
    ));
    let mut guest = Player { id: "p000002".into(), ..guest };
    guest.me.id.clone_from(&guest.id);
    let tally = async |id| history::profile(&site.db, id).await.map(|it| (it.games, it.wins));

    site.db.take_work();
    history::store(&site.db, &site.game(&guest, &rival)).await.unwrap();
    assert_eq!(tally("p000002").await, Ok((2001, 1)));
    assert_within(site.db.take_work(), STEPS_OF_A_FEW_ROWS);

    site.sign_in(&site.from(&guest), "older").await;
    assert_within(site.db.take_work(), 2001 * STEPS_A_GAME);

    assert_eq!(tally("p000003").await, Ok((5001, 3001)));
    assert_within(site.db.take_work(), STEPS_OF_A_FEW_ROWS);
}
