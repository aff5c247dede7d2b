//! A game in the database. People are kept apart from the cards, so that deleting one leaves no
//! trace of them.

use accounts::{avatar, tally};
use games::Seat;
use protocol::{
    ErrorCode, Table,
    account::{DELETED_FACE, DELETED_NAME, REMOVED_NAME},
    ladder::Character,
};
use replay::Study;
use serde::Deserialize;
use site::{Error, days};
use social::{rated_game, walkouts};
use sql::{Answer, Failure, Result, Sql, Statement, query};
use tables::FinishedGame;

use crate::{
    improvement::NO_STUDY,
    packed::{pack, unpack},
    summary,
};

/// 1 is JSON. 2 is the same, packed and without the id.
const FORMAT: u32 = 2;

/// The columns of a [`Data`].
pub(crate) const DATA: &str = "id, format, data, hex(packed_data) AS packed_data";

/// A seat, and the id, nickname and picture of whoever sat there.
pub(crate) type Person = (Seat, String, String, Option<String>);

/// A column of JSON, with a [`Person`] for each account that still exists.
pub(crate) const PEOPLE: &str = "(
    SELECT json_group_array(json_array(seat, player_id, sat.nickname, picture_id))
    FROM game_players AS sat JOIN players ON players.id = sat.player_id WHERE game_id = games.id
) AS people";

pub struct StoredGame {
    /// The id of a player whose account is gone is empty, and so is the room's code.
    pub game: FinishedGame,
    /// By seat; none for a bot that is no character.
    avatars: Vec<Option<String>>,
}

/// Storing the same game again changes nothing, so a room may retry for as long as it must.
pub async fn store(db: &dyn Sql, finished: &FinishedGame) -> Result<()> {
    let walkout = finished.walkout();
    let rated = finished.rated && walkout.is_none();
    // The room may still be open, and its code would let any reader in.
    let (id, code) = Default::default();
    let mut anonymous = FinishedGame { id, code, rated, ..finished.clone() };
    let study = (!Study::suits(finished)).then_some(NO_STUDY);
    let mut seats = Vec::new();
    let people = anonymous.players.iter_mut().zip(&mut anonymous.record.players);
    for (seat, (player, nickname)) in people.enumerate() {
        let Some(player) = player else { continue };
        // The operator may have removed the nickname since the room was told it.
        let sql = "INSERT OR IGNORE INTO game_players
            (game_id, seat, player_id, nickname, won, finished_ms, study)
            SELECT ?1, ?2, id,
                iif(nickname IS NULL OR (nickname != ?4 AND ?6 < (name_reset_at + 1) * 1000), ?7, ?4),
                ?5, ?6, ?8
            FROM players WHERE id = ?3";
        let (id, time, won) = (&finished.id, finished.finished_at, won(finished, seat));
        let sat = query(sql, &[id, &seat, player, nickname, &won, &time, &REMOVED_NAME, &study]);
        seats.extend(tally::around(sat, player, id, time, won));
        player.clear();
        nickname.clear();
    }
    let sql = "INSERT OR IGNORE INTO games (id, format, data, summary, packed_data, packed_summary)
        VALUES (?1, ?2, '', '', ?3, ?4)";
    let (data, summary) = (pack(&anonymous), pack(&summary::of(&anonymous)));
    let game = query(sql, &[&finished.id, &FORMAT, &&data[..], &&summary[..]]);
    // A game goes with the last of its players, and they may all have gone already.
    let sql = "DELETE FROM games
        WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM game_players WHERE game_id = ?1)";
    let unless_orphaned = query(sql, &[&finished.id]);
    let after = [unless_orphaned].into_iter().chain(crate::ladder::climb(finished)).chain(
        walkout.map(|player| walkouts::note(player, &finished.id, finished.finished_at / 1000)),
    );
    let moves = finished.record.move_count();
    let count = days::counting_game(&finished.id, finished.finished_at / 1000, moves);
    db.write_all([count, game].into_iter().chain(seats).chain(after).collect()).await?;
    if rated { rated_game::apply(db, finished).await } else { Ok(()) }
}

pub async fn load(db: &dyn Sql, id: &str) -> site::Result<StoredGame> {
    let [answer] = db.each([loading(id)]).await?;
    loaded(&answer)
}

pub(crate) fn loading(id: &str) -> Statement {
    query(&format!("SELECT {DATA}, {PEOPLE} FROM games WHERE id = ?1"), &[&id])
}

/// From the answer to [`loading`].
pub(crate) fn loaded(answer: &Answer) -> site::Result<StoredGame> {
    Ok(answer.first::<Row>()?.ok_or_else(unknown_game)?.open()?)
}

pub(crate) fn unknown_game() -> Error {
    Error::new(ErrorCode::NotFound, "No finished game has this id.")
}

#[derive(Deserialize)]
pub(crate) struct Data {
    pub id: String,
    format: u32,
    data: String,
    packed_data: String,
}

impl Data {
    pub fn read(self) -> Result<FinishedGame> {
        let json = match self.format {
            1 => self.data,
            FORMAT => unpack(&self.packed_data)?,
            other => return Err(Failure(format!("a game is stored in unknown format {other}"))),
        };
        Ok(FinishedGame { id: self.id, ..serde_json::from_str(&json)? })
    }
}

pub(crate) fn won(game: &FinishedGame, seat: Seat) -> bool {
    game.record.result.as_ref().is_some_and(|result| result.is_won_by(seat))
}

#[derive(Deserialize)]
struct Row {
    #[serde(flatten)]
    data: Data,
    people: String,
}

impl Row {
    fn open(self) -> Result<StoredGame> {
        let mut game = self.data.read()?;
        let people: Vec<Person> = serde_json::from_str(&self.people)?;
        let seats = game.players.iter_mut().zip(&mut game.record.players).enumerate();
        let avatars = seats.map(|(seat, (player, nickname))| {
            let Some(player) = player else {
                return Character::named(nickname).map(Character::picture);
            };
            let Some((_, id, name, picture)) = people.iter().find(|person| person.0 == seat) else {
                DELETED_NAME.clone_into(nickname);
                return Some(DELETED_FACE.to_owned());
            };
            id.clone_into(player);
            name.clone_into(nickname);
            Some(avatar::address(id, picture.as_deref()))
        });
        Ok(StoredGame { avatars: avatars.collect(), game })
    }
}

impl StoredGame {
    pub(crate) fn add_pictures(&self, table: &mut Table) {
        for (view, avatar) in table.seats.iter_mut().zip(&self.avatars) {
            view.avatar.clone_from(avatar);
        }
    }

    pub(crate) fn seat_of(&self, player_id: &str) -> Option<Seat> {
        self.game.players.iter().position(|player| player.as_deref() == Some(player_id))
    }
}
