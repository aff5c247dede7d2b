//! What a player's own profile says of their recent duels.

use accounts::{data, leaving};
use futures_util::future::join_all;
use games::{
    indian_poker::{Move, Move::*, full_deck},
    record::Play,
};
use protocol::{
    ErrorCode::*,
    GameKind, Phase, RoomSummary, Settings,
    improvement::{Improvement, MistakeKind::*},
};
use serde_json::{Value, from_value, json};
use site::open_rooms::Address;
use tables::FinishedGame;
use testbed::{Player, Site, refused};

struct Rig {
    site: Site,
    ann: Player,
    bob: Player,
}

impl Rig {
    async fn new() -> Self {
        let site = Site::default();
        Self { ann: site.guest("ann").await, bob: site.guest("bob").await, site }
    }

    /// Ann opens, seeing `rivals`. After the `moves` Bob leaves.
    async fn duel(&self, rivals: &str, moves: &[Move]) -> String {
        self.site.pass(1);
        let mut game = self.site.game(&self.ann, &self.bob);
        let Play::IndianPoker(record) = &mut game.record.play else { panic!() };
        record.deck = full_deck().to_vec();
        let at = record.deck.iter().position(|card| card.to_string() == rivals).unwrap();
        record.deck.swap(1, at);
        record.moves = moves.iter().copied().chain([Leave(1)]).collect();
        history::store(&self.site.db, &game).await.unwrap();
        game.id
    }

    async fn ask(&self, player: &Player) -> Improvement {
        history::improvement(&self.site.from(player), async |_, _| Ok(None)).await.unwrap()
    }

    /// And how many requests it took.
    async fn finished(&self, player: &Player) -> (Improvement, usize) {
        for requests in 1..100 {
            let answer = self.ask(player).await;
            if !answer.more {
                return (answer, requests);
            }
        }
        panic!("there is always more");
    }

    fn studies(&self) -> Vec<Value> {
        let rows = self.site.db.rows("SELECT study FROM game_players WHERE study != ''");
        rows.iter().map(|row| row["study"].as_str().unwrap().parse().unwrap()).collect()
    }
}

/// A chip at a time, with 14 decisions for the opener.
fn long_exchange() -> Vec<Move> {
    [Bet(1)].into_iter().chain([Bet(2); 26]).collect()
}

#[pollster::test]
async fn the_most_common_kind_is_named_with_its_costliest_example() {
    let rig = Rig::new().await;
    let none =
        Improvement { duels: vec![], latest: None, earlier: None, mistake: None, more: false };
    assert_eq!(rig.ask(&rig.ann).await, none);

    let ids = [
        rig.duel("4S", &[Fold]).await,
        rig.duel("AS", &[Bet(1), Bet(2), Fold]).await,
        rig.duel("10S", &[Bet(29)]).await,
        rig.duel("3S", &[Fold]).await,
    ];
    rig.duel("AS", &[Timeout]).await;
    let answer = rig.finished(&rig.ann).await.0;
    assert!(answer.duels.iter().map(|it| &it.id).eq(&ids));
    let mistake = answer.mistake.unwrap();
    assert_eq!((mistake.kind, mistake.count, &mistake.game), (FoldedTooSoon, 3, &ids[1]));
    assert_eq!((mistake.example.number, mistake.example.round), (1, 1));
    let chips: f32 = answer.duels.iter().map(|it| it.chips * it.decisions as f32).sum();
    assert!((answer.latest.unwrap() - chips / 5.0).abs() < 1e-4);
    assert_eq!(answer.earlier, None);
}

#[pollster::test]
async fn the_latest_ten_duels_stand_beside_the_ten_before_and_older_ones_are_left_alone() {
    let rig = Rig::new().await;
    for number in 0..22 {
        rig.duel(if number < 12 { "AS" } else { "10S" }, &[Fold]).await;
    }
    let answer = rig.finished(&rig.ann).await.0;
    assert_eq!((answer.duels.len(), answer.latest), (20, Some(0.0)));
    assert!(answer.earlier.unwrap() > 1.5);
    assert_eq!((answer.mistake.unwrap().count, rig.studies().len()), (10, 20));
}

#[pollster::test]
async fn a_duel_is_studied_in_parts_and_once_whatever_races() {
    let rig = Rig::new().await;
    rig.duel("5S", &long_exchange()).await;
    let (answer, requests) = rig.finished(&rig.ann).await;
    assert!(answer.duels[0].decisions == 14 && requests >= 3, "{requests} requests");

    rig.site.db.take_work();
    assert_eq!(rig.ask(&rig.ann).await, answer);
    assert!(rig.site.db.take_work().keys().all(|sql| !sql.contains("packed_data")));

    rig.site.db.run_script("UPDATE game_players SET study = NULL");
    join_all((0..4).map(|_| rig.ask(&rig.ann))).await;
    assert_eq!(rig.finished(&rig.ann).await.0, answer);

    let other = "json_set(study, '$.version', 0, '$.study.chips', 99)";
    rig.site.db.run_script(&format!("UPDATE game_players SET study = {other}"));
    assert_eq!(rig.finished(&rig.ann).await, (answer, requests));
}

#[pollster::test]
async fn the_games_of_an_earlier_release_are_studied_and_only_the_duels_count() {
    let rig = Rig::new().await;
    let lines = include_str!("../../room/tests/fixtures/0.1.1/games.jsonl").lines();
    let games = lines.step_by(11).map(|it| it.parse::<Value>().unwrap()["game"].take());
    let games = games.chain([json!("unreadable")]);
    let (mut duels, mut others) = (0, 0);
    for (number, game) in games.enumerate() {
        rig.site.db.run_script(&format!(
            "INSERT INTO games (id, format, data) VALUES ('g{number}', 1, '{game}');
            INSERT INTO game_players (game_id, seat, player_id, nickname, won, finished_ms)
                VALUES ('g{number}', 0, '{}', 'ann', 0, {number})",
            rig.ann.id
        ));
        let is_duel = from_value::<FinishedGame>(game).is_ok_and(|it| replay::Study::suits(&it));
        *if is_duel { &mut duels } else { &mut others } += 1;
    }
    assert!(duels > 0 && others > 1);
    assert_eq!(rig.finished(&rig.ann).await.0.duels.len(), duels);
}

#[pollster::test]
async fn a_new_game_that_is_no_duel_takes_no_request() {
    let rig = Rig::new().await;
    let mut game = rig.site.game(&rig.ann, &rig.bob);
    let record = json!({"game": "blackjack", "players": ["a", "b"], "chips": [9, 9], "deck": [], "moves": []});
    game.record = from_value(record).unwrap();
    history::store(&rig.site.db, &game).await.unwrap();
    assert_eq!(rig.finished(&rig.ann).await.1, 1);
}

#[pollster::test]
async fn it_is_closed_to_visitors_and_during_a_game_against_people() {
    let rig = Rig::new().await;
    rig.duel("AS", &[Fold]).await;
    rig.site.seat("0427", &rig.ann.id).await;
    let refusal = async |cx, people| {
        let room = async |address: &Address, _: &str| {
            Ok(Some(RoomSummary {
                in_person: false,
                code: address.code.clone(),
                settings: Settings::defaults(GameKind::IndianPoker),
                phase: Phase::Playing,
                players: 2,
                people,
                locked: false,
                host: None,
                seated: true,
            }))
        };
        refused(history::improvement(&cx, room).await)
    };
    assert_eq!(refusal(rig.site.visitor(), 1).await, Some(NotSignedIn));
    assert_eq!(refusal(rig.site.from(&rig.ann), 2).await, Some(GameUnderWay));
    assert_eq!(refusal(rig.site.from(&rig.ann), 1).await, None);
}

#[pollster::test]
async fn a_study_follows_a_guest_into_an_account_is_in_its_download_and_goes_with_it() {
    let rig = Rig::new().await;
    let site = &rig.site;
    site.member("older").await;
    rig.duel("AS", &[Fold]).await;
    let answer = rig.finished(&rig.ann).await.0;

    let member = site.sign_in(&site.from(&rig.ann), "older").await;
    assert_ne!(member.id, rig.ann.id);
    assert_eq!(rig.studies().len(), 1);
    assert_eq!(rig.ask(&member).await, answer);
    let download = data::download(&site.from(&member)).await.unwrap();
    assert!(download["games"][0]["study"].as_str().unwrap().contains("folded_too_soon"));

    leaving::delete_account(&site.from(&member), site).await.unwrap();
    assert!(rig.studies().is_empty());
}
