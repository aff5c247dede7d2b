//! What a list shows of a game. It is worked out once and stored, so that no list replays anything.

use games::{Money, Outcome, Seat};
use protocol::{
    SoloResult,
    account::DELETED_NAME,
    account_history::{GameSummary, PastSeat},
    to_json,
};
use serde::Deserialize;
use site::Result;
use sql::{Sql, query};
use tables::FinishedGame;

use crate::{
    packed::unpack,
    stored::{self, DATA, Data, PEOPLE, Person, unknown_game},
};

/// With [`PEOPLE`], the columns of a [`Row`].
pub(crate) const SUMMARY: &str = "id, summary, hex(packed_summary) AS packed_summary";

/// The largest game takes a few milliseconds, of the ten that a request may use.
const OLD_GAMES_AT_ONCE: u32 = 2;

pub async fn summary(db: &dyn Sql, id: &str) -> Result<GameSummary> {
    let sql = format!("SELECT {SUMMARY}, {PEOPLE} FROM games WHERE id = ?1");
    let rows = db.all(query(&sql, &[&id])).await?;
    open(db, rows).await?.pop().ok_or_else(unknown_game)
}

/// Gives a few games of an earlier release their summaries, before a list has to.
pub async fn summarise_old_games(db: &dyn Sql) -> sql::Result<()> {
    let some = format!("SELECT {DATA} FROM games WHERE summary IS NULL LIMIT ?1");
    fill_in(db, db.all(query(&some, &[&OLD_GAMES_AT_ONCE])).await?).await.map(drop)
}

#[derive(Deserialize)]
pub(crate) struct Row {
    id: String,
    summary: Option<String>,
    packed_summary: String,
    people: String,
}

impl Row {
    fn read(&self) -> Option<GameSummary> {
        let plain = self.summary.clone().filter(|json| !json.is_empty());
        let json = plain.or_else(|| unpack(&self.packed_summary).ok())?;
        Some(GameSummary { id: self.id.clone(), ..serde_json::from_str(&json).ok()? })
    }
}

/// Leaves out a game that this release cannot read.
pub(crate) async fn open(db: &dyn Sql, rows: Vec<Row>) -> sql::Result<Vec<GameSummary>> {
    let known: Vec<Option<GameSummary>> = rows.iter().map(Row::read).collect();
    let missing = rows.iter().zip(&known).filter(|(_, known)| known.is_none());
    let missing: Vec<&str> = missing.map(|(row, _)| &*row.id).collect();
    let mut new = Vec::new();
    if !missing.is_empty() {
        let sql = format!("SELECT {DATA} FROM games WHERE id IN (SELECT value FROM json_each(?1))");
        new = fill_in(db, db.all(query(&sql, &[&to_json(&missing)])).await?).await?;
    }
    let mut summaries = Vec::new();
    for (row, known) in rows.iter().zip(known) {
        let just_made = || new.iter().position(|it| it.id == row.id).map(|at| new.swap_remove(at));
        let Some(mut summary) = known.or_else(just_made) else { continue };
        add_names(&mut summary, &serde_json::from_str::<Vec<Person>>(&row.people)?);
        summaries.push(summary);
    }
    Ok(summaries)
}

/// A game that cannot be read gets an empty summary, so that it holds up no other.
async fn fill_in(db: &dyn Sql, games: Vec<Data>) -> sql::Result<Vec<GameSummary>> {
    let (mut summaries, mut writes) = (Vec::new(), Vec::new());
    for data in games {
        let id = data.id.clone();
        let summary = data.read().ok().map(|game| of(&game));
        let text = summary.as_ref().map(to_json).unwrap_or_default();
        let sql = "UPDATE games SET summary = ?2 WHERE id = ?1 AND summary IS NOT ?2";
        writes.push(query(sql, &[&id, &text]));
        summaries.extend(summary);
    }
    if !writes.is_empty() {
        // A list is still shown while nothing can be written.
        let _ = db.write_all(writes).await;
    }
    Ok(summaries)
}

fn add_names(summary: &mut GameSummary, people: &[Person]) {
    for (seat, past) in summary.seats.iter_mut().enumerate().filter(|(_, past)| !past.bot) {
        let person = people.iter().find(|person| person.0 == seat);
        past.player = person.map(|person| person.1.clone());
        past.nickname = person.map_or(DELETED_NAME, |person| &person.2).to_owned();
    }
}

/// Of a game as it is stored, without its people's ids and nicknames.
pub(crate) fn of(game: &FinishedGame) -> GameSummary {
    // One game that no longer replays should still be listed.
    let rounds = replay::by_round(game).unwrap_or_default();
    let result = game.record.result.as_ref();
    let stacks = result.map_or(&[][..], |result| &result.chips);
    let people = game.players.iter().zip(&game.record.players).zip(stacks).enumerate();
    let seats = people.map(|(seat, ((player, nickname), &chips))| PastSeat {
        player: None,
        nickname: nickname.clone(),
        bot: player.is_none(),
        won: stored::won(game, seat),
        left: game.leavers.contains(&seat),
        chips,
        chips_by_round: column(&rounds.chips, seat),
        score_by_round: rounds.scores.as_ref().map(|scores| column(scores, seat)),
    });
    GameSummary {
        in_person: game.in_person,
        id: game.id.clone(),
        finished_at: game.finished_at,
        settings: game.settings.clone(),
        rated: game.rated,
        cause: game.cause,
        seats: seats.collect(),
        draw: result.is_some_and(Outcome::is_draw),
        solo: result.and_then(|it| SoloResult::of(it, &game.settings, game.cause, &game.leavers)),
    }
}

fn column(rounds: &[Vec<Money>], seat: Seat) -> Vec<Money> {
    rounds.iter().filter_map(|round| round.get(seat).copied()).collect()
}
