//! What a finished game adds to the database, with its indexes and the pages' unused space.

use protocol::{GameTable, Phase};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use site::HOUR;
use tables::FinishedGame;
use testbed::{Player, Site};

const DUELS: u64 = 400;
const MOST_BYTES_A_DUEL: u64 = 2_200;

/// Played to its end as the benchmark's load generator plays, with a seed from each player.
fn duel(site: &Site, players: [&Player; 2], rng: &mut StdRng) -> FinishedGame {
    site.play(players, |tables| {
        let frames = tables.iter().filter_map(|(&socket, table)| {
            let GameTable::IndianPoker(poker) = &table.game else { return None };
            let frame = if table.phase == Phase::Lobby {
                let deal = table.next_deal.as_ref().filter(|deal| deal.your_seed.is_none())?;
                let seed = format!("{:032x}{:032x}", rng.random::<u128>(), rng.random::<u128>());
                json!({"type": "seed", "commitment": deal.commitment, "seed": seed})
            } else {
                let (legal, turn) = (poker.legal?, table.turn);
                let bet = |chips: u32| json!({"type": "bet", "turn": turn, "chips": chips});
                match rng.random_range(0..100) {
                    0..15 => json!({"type": "fold", "turn": turn}),
                    15..45 => bet(legal.max.min(legal.min + 1)),
                    _ => bet(legal.min),
                }
            };
            Some((socket, frame.to_string()))
        });
        { frames }.next().unwrap_or((1, json!({"type": "start"}).to_string()))
    })
}

#[pollster::test]
async fn a_duel_takes_at_most_2200_bytes_even_when_it_is_rated() {
    let (site, rng) = (Site::default(), &mut StdRng::seed_from_u64(1));
    let mut players = Vec::new();
    for number in 0..40 {
        players.push(site.member(&format!("player {number}")).await);
    }
    let size = || {
        let size =
            "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
        site.db.rows(size)[0]["bytes"].as_u64().unwrap()
    };
    let (before, mut moves) = (size(), 0);
    for _ in 0..DUELS {
        let pair = [rng.random_range(0..20), rng.random_range(20..40)].map(|at| &players[at]);
        let game = FinishedGame { rated: true, ..duel(&site, pair, rng) };
        moves += game.record.move_count() as u64;
        history::store(&site.db, &game).await.unwrap();
        site.pass(HOUR);
    }
    let (bytes, moves) = ((size() - before) / DUELS, moves / DUELS);
    println!("{bytes} bytes for a rated duel of {moves} moves");
    assert_eq!(site.db.rows("SELECT 1 FROM rating_changes").len() as u64, 2 * DUELS);
    assert!(moves >= 40 && bytes <= MOST_BYTES_A_DUEL, "{bytes} bytes for {moves} moves");
}
