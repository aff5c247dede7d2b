//! A player's recent duels, for their own profile. No room solves anything for it: each request
//! studies a few more decisions and stores how far it got, until every duel is done.

use std::collections::BTreeMap;

use accounts::session;
use games::Seat;
use protocol::{
    RoomSummary,
    improvement::{CommonMistake, Improvement, StudiedDuel},
    to_json,
};
use replay::{Study, chips_a_decision};
use serde::{Deserialize, Serialize};
use site::{Context, Result, open_rooms::Address, rows, seats};
use sql::query;

use crate::{
    review::check_not_playing,
    stored::{DATA, Data},
};

/// The profile compares the latest so many duels with as many before them.
const DUELS_A_FIGURE: usize = 10;
/// Duels are looked for among this many of the player's latest games.
const GAMES_SEARCHED: usize = 200;

/// In the column `study`, for a game that has none to make.
pub(crate) const NO_STUDY: &str = "";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    study: Study,
}

#[derive(Deserialize)]
struct Row {
    game_id: String,
    seat: Seat,
    finished_ms: u64,
    study: Option<String>,
}

impl Row {
    /// One of another version is begun again.
    fn read(&self) -> Study {
        let stored = self.study.as_ref().and_then(|it| serde_json::from_str::<Stored>(it).ok());
        stored.filter(|it| it.version == Study::VERSION).map(|it| it.study).unwrap_or_default()
    }
}

/// It is closed whenever a review is. `ask_room` is as for [`crate::review`].
pub async fn improvement(
    cx: &Context<'_>,
    ask_room: impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>>,
) -> Result<Improvement> {
    let player = &session::require(cx).await?.player.id;
    let sql = "SELECT * FROM (
            SELECT game_id, seat, finished_ms, study FROM game_players WHERE player_id = ?1
            ORDER BY finished_ms DESC, game_id DESC LIMIT ?2
        ) AS latest WHERE study IS NOT ?3 LIMIT ?4";
    let recent = query(sql, &[player, &GAMES_SEARCHED, &NO_STUDY, &(2 * DUELS_A_FIGURE)]);
    let [recent, rooms] = cx.db.each([recent, seats::held_by(player)]).await?;
    check_not_playing(player, &rooms.all()?, ask_room).await?;

    let rows: Vec<Row> = recent.all()?;
    let mut duels: Vec<_> = rows.iter().map(|row| (row, row.read())).collect();
    if let Some((row, study)) = duels.iter_mut().find(|(_, study)| !study.is_done) {
        rows::check(cx).await?;
        go_on(cx, row, study).await?;
    }
    let listed = duels.len();
    duels.retain(|(_, study)| study.is_done && study.decisions > 0);
    // A game that turned out to have no study may leave room for an older one.
    Ok(sum_up(&duels, duels.len() < listed))
}

async fn go_on(cx: &Context<'_>, row: &Row, study: &mut Study) -> sql::Result<()> {
    let loading = query(&format!("SELECT {DATA} FROM games WHERE id = ?1"), &[&row.game_id]);
    let game = cx.db.first::<Data>(loading).await?.and_then(|data| data.read().ok());
    // A game that cannot be read holds up no other.
    if game.is_none_or(|game| study.go_on(&game, row.seat).is_err()) {
        *study = Study { is_done: true, ..Study::default() };
    }
    let text = if study.is_done && study.decisions == 0 {
        NO_STUDY.to_owned()
    } else {
        to_json(&Stored { version: Study::VERSION, study: study.clone() })
    };
    // A slow request must not undo what later ones have stored.
    let sql = "UPDATE game_players SET study = ?3 WHERE game_id = ?1 AND seat = ?2 AND study IS ?4";
    cx.db.write(query(sql, &[&row.game_id, &row.seat, &text, &row.study])).await.map(drop)
}

/// `duels` are newest first.
fn sum_up(duels: &[(&Row, Study)], more: bool) -> Improvement {
    let figure = |duels: &[(&Row, Study)]| chips_a_decision(duels.iter().map(|(_, study)| study));
    let (latest, earlier) = duels.split_at(duels.len().min(DUELS_A_FIGURE));
    let listed = duels.iter().rev().map(|(row, study)| StudiedDuel {
        id: row.game_id.clone(),
        finished_at: row.finished_ms,
        decisions: study.decisions,
        chips: chips_a_decision([study]).unwrap_or_default(),
    });
    Improvement {
        duels: listed.collect(),
        latest: figure(latest),
        earlier: figure(earlier).filter(|_| earlier.len() == DUELS_A_FIGURE),
        mistake: most_common(duels),
        more,
    }
}

/// Of two kinds that are as common, it is the one with the costlier example.
fn most_common(duels: &[(&Row, Study)]) -> Option<CommonMistake> {
    let mut kinds = BTreeMap::new();
    for (row, study) in duels {
        for (&kind, &(count, example)) in &study.mistakes {
            let here = || CommonMistake { kind, count: 0, game: row.game_id.clone(), example };
            let all = kinds.entry(kind).or_insert_with(here);
            if example.chips > all.example.chips {
                *all = CommonMistake { count: all.count, ..here() };
            }
            all.count += count;
        }
    }
    let by_count = |a: &CommonMistake, b: &CommonMistake| {
        a.count.cmp(&b.count).then(a.example.chips.total_cmp(&b.example.chips))
    };
    kinds.into_values().max_by(by_count)
}
