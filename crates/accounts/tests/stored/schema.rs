use std::{fs, mem};

use serde_json::json;
use testbed::{Site, Sqlite, migrations};

#[test]
fn migrations_each_have_their_own_number_and_keep_the_rows_written_before_them() {
    let written = [
        "INSERT INTO players (id, nickname, guest, created_at, seen_at) VALUES ('p', '포비', 1, 1, 1);
        INSERT INTO sessions VALUES ('hash', 'p', 1, 2)",
        "INSERT INTO games VALUES ('g', 1, '{}');
        INSERT INTO game_players VALUES ('g', 0, 'p', '포비', 1, 1)",
        "INSERT INTO identities VALUES ('github', '1', 'p', NULL, NULL)",
    ];
    let (db, mut last) = (Sqlite::empty(), 0);
    for (at, path) in migrations().iter().enumerate() {
        let name = path.file_name().unwrap().to_string_lossy();
        let number: u32 = name[..4].parse().unwrap();
        assert!(number > mem::replace(&mut last, number), "{name}");
        db.run_script(&fs::read_to_string(path).unwrap());
        db.run_script(written.get(at).unwrap_or(&""));
    }
    let kept = "SELECT players.nickname, token_hash, game_id, subject FROM players
        JOIN sessions ON sessions.player_id = id
        JOIN game_players USING (player_id) JOIN identities USING (player_id)";
    let row = json!({"nickname": "포비", "token_hash": "hash", "game_id": "g", "subject": "1"});
    assert_eq!(db.rows(kept), [row]);
}

#[test]
fn an_upgrade_lists_every_room_in_use_and_takes_draws_out_of_the_wins() {
    let (db, migrations) = (Sqlite::empty(), migrations());
    let (released, later) = migrations.split_at(4);
    db.migrate(released);
    db.run_script(
        r#"INSERT INTO open_rooms VALUES ('0001', 'a', 1);
        INSERT INTO seats VALUES ('0001', 'p'), ('0002', 'p'), ('0002', 'q');
        INSERT INTO players (id, guest, created_at, seen_at) VALUES ('p', 1, 1, 1);
        INSERT INTO games VALUES
            ('alone', 1, '{"players": [""], "record": {"result": {"winners": [0]}}}'),
            ('drawn', 1, '{"players": ["", ""], "record": {"result": {"winners": [0, 1]}}}'),
            ('shared', 1, '{"players": ["", "", null], "record": {"result": {"winners": [0, 1]}}}');
        INSERT INTO game_players SELECT id, 0, 'p', 'p', 1, 1 FROM games"#,
    );
    db.migrate(later);
    let after = "SELECT (SELECT group_concat(code) FROM open_rooms WHERE object IS NULL) AS rooms,
        (SELECT group_concat(game_id ORDER BY game_id) FROM game_players WHERE won) AS wins";
    assert_eq!(db.rows(after), [json!({"rooms": "0001,0002", "wins": "alone,shared"})]);
}

#[test]
fn an_upgrade_counts_the_last_months_games() {
    let (db, migrations) = (Sqlite::empty(), migrations());
    let (released, later) = migrations.split_at(4);
    db.migrate(released);
    db.run_script(
        r#"INSERT INTO games SELECT key, 1, json_object('finished_at', (unixepoch() - value) * 1000,
            'record', json('{"moves": ["fold", "fold", "fold"]}')) FROM json_each('[0, 0, 9000000]')"#,
    );
    db.migrate(later);
    assert_eq!(db.rows("SELECT games, moves FROM days"), [json!({"games": 2, "moves": 6})]);
}

#[test]
fn an_upgrade_keeps_each_reports_reporter_and_chat() {
    let (db, migrations) = (Sqlite::empty(), migrations());
    let (released, later) = migrations.split_at(9);
    db.migrate(released);
    db.run_script(
        "INSERT INTO players (id, guest, created_at, seen_at) VALUES ('p', 1, 1, 1), ('q', 1, 1, 1);
        INSERT INTO reports VALUES (7, 'p', 'q', 'Q', 1, 'chat', 'rude', 0, 1);
        INSERT INTO report_chat VALUES (7, 'q', '[]')",
    );
    db.migrate(later);
    let reports = "SELECT id, reporter_id, note FROM reports JOIN report_chat ON report_id = id";
    assert_eq!(db.rows(reports), [json!({"id": 7, "reporter_id": "p", "note": "rude"})]);
}

#[pollster::test]
async fn a_database_is_healthy_only_once_it_is_migrated() {
    assert!(site::check_database(&Sqlite::empty()).await.is_err());
    assert_eq!(site::check_database(&Site::default().db).await, Ok(()));
}
