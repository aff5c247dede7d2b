//! On SQLite with the real migrations.

use accounts::{data, session};
use protocol::{HouseRules, ladder::Character};
use serde_json::{Value, json};
use testbed::{Player, Site, Sqlite, migrations};

async fn beaten(site: &Site, player: &Player) -> usize {
    session::require(&site.from(player)).await.unwrap().ladder.beaten
}

/// Each beaten character's, from the player's download.
async fn stars(site: &Site, player: &Player) -> Value {
    let data = data::download(&site.from(player)).await.unwrap();
    data["stars"].as_array().unwrap().iter().map(|it| it["stars"].clone()).collect()
}

fn rules(ten_penalty: bool, holdem: bool) -> HouseRules {
    HouseRules { ten_penalty, holdem, ..HouseRules::default() }
}

/// Stores a win over a bot of this name, in the seat that `stand_in` had.
async fn beat(site: &Site, player: &Player, stand_in: &Player, bot: &str, rules: HouseRules) {
    let mut game = site.game(player, stand_in);
    game.settings.house_rules = rules;
    (game.players[1], game.record.players[1]) = (None, bot.to_owned());
    history::store(&site.db, &game).await.unwrap();
}

#[pollster::test]
async fn only_a_win_over_a_further_character_is_progress() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    for (bot, rungs) in [("Bot 1", 0), ("Poppy Bot", 1), ("Bruno Bot", 2), ("Poppy Bot", 2)] {
        beat(&site, &ann, &bob, bot, rules(false, false)).await;
        assert_eq!(beaten(&site, &ann).await, rungs, "after {bot}");
    }
    assert_eq!(beaten(&site, &bob).await, 0);
}

#[pollster::test]
async fn signing_in_keeps_the_further_of_the_guests_progress_and_the_accounts() {
    for (by_account, by_guest) in [("Poppy Bot", "Bruno Bot"), ("Bruno Bot", "Poppy Bot")] {
        let site = Site::default();
        let (account, guest) = (site.member("member").await, site.guest("guest").await);
        beat(&site, &account, &guest, by_account, rules(false, false)).await;
        beat(&site, &guest, &account, by_guest, rules(false, false)).await;
        site.sign_in(&site.from(&guest), "member").await;
        assert_eq!(beaten(&site, &account).await, 2);
    }
}

#[pollster::test]
async fn each_rule_earns_its_star_and_a_win_that_earns_none_writes_no_row() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    site.db.run_script(
        "CREATE TEMP TABLE writes (id);
        CREATE TEMP TRIGGER noted AFTER UPDATE OF ladder, tv_stars, holdem_stars ON players
        BEGIN INSERT INTO writes VALUES (new.id); END",
    );
    let all = ["win", "tv_rules", "holdem"];
    for (bot, rules, won, writes) in [
        ("Poppy Bot", rules(false, true), json!([["win", "holdem"]]), 1),
        ("Poppy Bot", rules(false, false), json!([["win", "holdem"]]), 1),
        ("Bruno Bot", rules(true, true), json!([["win", "holdem"], all]), 2),
        ("Poppy Bot", rules(true, false), json!([all, all]), 3),
        ("Poppy Bot", rules(true, true), json!([all, all]), 3),
    ] {
        beat(&site, &ann, &bob, bot, rules).await;
        assert_eq!(stars(&site, &ann).await, won);
        assert_eq!(site.db.rows("SELECT * FROM writes").len(), writes, "{won}");
    }
}

#[pollster::test]
async fn signing_in_keeps_the_stars_of_both() {
    let site = Site::default();
    let (account, guest) = (site.member("member").await, site.guest("guest").await);
    beat(&site, &account, &guest, "Poppy Bot", rules(true, false)).await;
    beat(&site, &guest, &account, "Poppy Bot", rules(false, true)).await;
    beat(&site, &guest, &account, "Bruno Bot", rules(true, false)).await;
    site.sign_in(&site.from(&guest), "member").await;
    let both = json!([["win", "tv_rules", "holdem"], ["win", "tv_rules"]]);
    assert_eq!(stars(&site, &account).await, both);
}

#[pollster::test]
async fn progress_that_a_release_stored_becomes_the_first_stars() {
    let (mut site, migrations) = (Site::default(), migrations());
    let ann = site.guest("ann").await;
    let (released, later) = migrations.split_at(9);
    site.db = Sqlite::empty();
    site.db.migrate(released);
    site.db.run_script(&format!(
        "INSERT INTO players (id, nickname, guest, created_at, seen_at, ladder)
            VALUES ('p', 'ann', 1, 1, 1, 2);
        INSERT INTO sessions (token_hash, player_id, created_at, expires_at) VALUES ('{}', 'p', 1, 1e10)",
        ann.token.hash()
    ));
    site.db.migrate(later);
    assert_eq!(stars(&site, &ann).await, json!([["win"], ["win"]]));
    let progress = session::require(&site.from(&ann)).await.unwrap().ladder;
    let open = room::purpose::ladder::rungs(progress).into_iter().rfind(|rung| rung.open);
    assert_eq!(open.map(|rung| rung.character), Some(Character::Tori));
}
