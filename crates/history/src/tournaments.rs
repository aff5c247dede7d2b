//! A finished tournament in the database. As with a game, people are kept apart from the results.

use accounts::{news::Shown, session};
use protocol::tournament::{Entrant, PastTournament, Tournament};
use serde::Deserialize;
use site::Context;
use sql::{Failure, Result, Sql, query};

use crate::packed::{pack, unpack};

/// The wire's `Tournament`, packed.
const FORMAT: u32 = 1;
const MOST_LISTED: u32 = 100;
const GONE: &str = "gone-";

/// Storing it again, as after a correction, replaces the page and keeps its time.
pub async fn store(cx: &Context<'_>, finished: &Tournament) -> Result<()> {
    let players: Vec<&str> = finished.standings.iter().map(|it| &*it.who.player).collect();
    let mut page = Tournament { organiser: Entrant::default(), ..finished.clone() };
    (page.you, page.your_duel, page.correctable) = (None, None, false);
    page.rules.name.clear();
    for (index, standing) in page.standings.iter_mut().enumerate() {
        standing.who = Entrant { player: (index + 1).to_string(), ..Entrant::default() };
    }
    for duel in &mut page.duels {
        (duel.code, duel.screen) = (None, None);
    }
    for player in mentions(&mut page) {
        let index = players.iter().position(|known| known == player);
        *player = index.map_or(0, |index| index + 1).to_string();
    }

    let write = "INSERT INTO tournaments (id, organiser_id, name, players, finished_ms, format, packed_data)
        VALUES (?1, (SELECT id FROM players WHERE id = ?2),
            coalesce((SELECT ?3 FROM players WHERE id = ?2 AND banned_until <= ?4), ''),
            ?5, ?4 * 1000, ?6, ?7)
        ON CONFLICT DO UPDATE SET players = ?5, format = ?6, packed_data = ?7";
    let moved = "DELETE FROM tournament_players
        WHERE tournament_id = ?1 AND player_id IS NOT ?2 ->> CAST(place - 1 AS INTEGER)";
    let places =
        "INSERT OR IGNORE INTO tournament_players (tournament_id, place, player_id, finished_ms)
        SELECT ?1, key + 1, players.id, (SELECT finished_ms FROM tournaments WHERE id = ?1)
        FROM json_each(?2) CROSS JOIN players ON players.id = value";
    let unless_orphaned = "DELETE FROM tournaments WHERE id = ?1 AND organiser_id IS NULL
        AND NOT EXISTS (SELECT 1 FROM tournament_players WHERE tournament_id = ?1)";
    let (id, organiser, name) = (&finished.id, &finished.organiser.player, &finished.rules.name);
    let (data, ids) = (pack(&page), protocol::to_json(&players));
    let writes = vec![
        query(write, &[id, organiser, name, &cx.now, &players.len(), &FORMAT, &&data[..]]),
        query(moved, &[id, &ids]),
        query(places, &[id, &ids]),
        query(unless_orphaned, &[id]),
    ];
    cx.db.write_all(writes).await.map(drop)
}

/// With each person as their account stands now. A deleted player's id is `gone-` and their place.
pub async fn load(db: &dyn Sql, now: u64, id: &str) -> Result<Option<Tournament>> {
    #[derive(Deserialize)]
    struct Page {
        name: String,
        format: u32,
        packed_data: String,
    }
    #[derive(Deserialize)]
    struct Person {
        /// 0 for the organiser.
        place: usize,
        id: String,
        #[serde(flatten)]
        shown: Shown,
    }

    let page =
        "SELECT name, format, hex(packed_data) AS packed_data FROM tournaments WHERE id = ?1";
    let people = "SELECT place, id, nickname, picture_id, banned_until
        FROM (SELECT place, player_id FROM tournament_players WHERE tournament_id = ?1
            UNION ALL SELECT 0, organiser_id FROM tournaments WHERE id = ?1)
        CROSS JOIN players ON id = player_id";
    let [page, people] = db.each([query(page, &[&id]), query(people, &[&id])]).await?;
    let Some(Page { name, format, packed_data }) = page.first()? else { return Ok(None) };
    if format != FORMAT {
        return Err(Failure(format!("a tournament is stored in unknown format {format}")));
    }
    let mut page: Tournament = serde_json::from_str(&unpack(&packed_data)?)?;
    let people: Vec<Person> = people.all()?;
    let at = |place: usize| {
        let person = people.iter().find(|person| person.place == place);
        let player = person.map_or_else(|| format!("{GONE}{place}"), |person| person.id.clone());
        let (nickname, avatar) = Shown::face(person.map(|person| &person.shown), &player, now);
        Entrant { player, nickname, avatar }
    };
    (page.rules.name, page.organiser) = (name, at(0));
    for (index, standing) in page.standings.iter_mut().enumerate() {
        standing.who = at(index + 1);
    }
    for player in mentions(&mut page) {
        *player = player
            .parse()
            .ok()
            .filter(|&place| place > 0)
            .map_or(GONE.into(), |place| at(place).player);
    }
    // A game goes with the last of its players.
    for duel in page.duels.iter_mut().filter(|it| it.players.iter().all(|id| id.starts_with(GONE)))
    {
        duel.game = None;
    }
    Ok(Some(page))
}

/// Every player's id outside the standings.
fn mentions(page: &mut Tournament) -> impl Iterator<Item = &mut String> {
    let in_duels = page.duels.iter_mut().flat_map(|it| it.players.iter_mut().chain(&mut it.winner));
    in_duels.chain(&mut page.champion)
}

/// The latest that a player has played in, newest first, for anyone who is signed in.
pub async fn of_player(cx: &Context<'_>, player: &str) -> site::Result<Vec<PastTournament>> {
    let sql = "SELECT id, name, own.finished_ms AS finished_at, place, players
        FROM tournament_players AS own JOIN tournaments ON id = tournament_id
        WHERE player_id = ?1 ORDER BY own.finished_ms DESC LIMIT ?2";
    Ok(session::require_with(cx, query(sql, &[&player, &MOST_LISTED])).await?.1.all()?)
}
