//! A game in the database. People are kept apart from the cards, so that deleting one leaves no
//! trace of them.

use accounts::{Error, avatar, days};
use games::{Money, Outcome, Seat};
use protocol::{
    ErrorCode, SoloResult, Table,
    account::{DELETED_FACE, DELETED_NAME, REMOVED_NAME},
    account_history::{GameSummary, PastSeat},
    ladder::Character,
};
use room::{FinishedGame, replay};
use serde::Deserialize;
use social::{rated_game, walkouts};
use sql::{Failure, Result, Sql, query};

const FORMAT: u32 = 1;

pub(super) const COLUMNS: &str = "format, data, (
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
    let mut anonymous = FinishedGame { code: String::new(), rated, ..finished.clone() };
    let mut seats = Vec::new();
    let people = anonymous.players.iter_mut().zip(&mut anonymous.record.players);
    for (seat, (player, nickname)) in people.enumerate() {
        let Some(player) = player else { continue };
        // A moderator may have removed the nickname since the room was told it.
        let sql = "INSERT OR IGNORE INTO game_players
            (game_id, seat, player_id, nickname, won, finished_ms)
            SELECT ?1, ?2, id, iif(nickname IS NULL, ?7, ?4), ?5, ?6 FROM players WHERE id = ?3";
        let (id, time, won) = (&finished.id, &finished.finished_at, won(finished, seat));
        seats.push(query(sql, &[id, &seat, player, nickname, &won, time, &REMOVED_NAME]));
        player.clear();
        nickname.clear();
    }
    let sql = "INSERT OR IGNORE INTO games (id, format, data) VALUES (?1, ?2, ?3)";
    let game = query(sql, &[&finished.id, &FORMAT, &serde_json::to_string(&anonymous)?]);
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

pub async fn load(db: &dyn Sql, id: &str) -> accounts::Result<StoredGame> {
    let unknown = || Error::new(ErrorCode::NotFound, "No finished game has this id.");
    let row = query(&format!("SELECT {COLUMNS} FROM games WHERE id = ?1"), &[&id]);
    Ok(db.first::<Row>(row).await?.ok_or_else(unknown)?.open()?)
}

fn column(rounds: &[Vec<Money>], seat: Seat) -> Vec<Money> {
    rounds.iter().filter_map(|round| round.get(seat).copied()).collect()
}

fn won(game: &FinishedGame, seat: Seat) -> bool {
    game.record.result.as_ref().is_some_and(|result| result.is_won_by(seat))
}

#[derive(Deserialize)]
pub(super) struct Row {
    format: u32,
    data: String,
    people: String,
}

impl Row {
    pub(super) fn open(self) -> Result<StoredGame> {
        if self.format != FORMAT {
            return Err(Failure(format!("a game is stored in unknown format {}", self.format)));
        }
        let mut game: FinishedGame = serde_json::from_str(&self.data)?;
        let people: Vec<(Seat, String, String, Option<String>)> =
            serde_json::from_str(&self.people)?;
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

    pub fn summary(&self) -> GameSummary {
        let game = &self.game;
        // One game that no longer replays should not hide a whole page of history.
        let rounds = replay::by_round(game).unwrap_or_default();
        let stacks = game.record.result.as_ref().map_or(&[][..], |result| &result.chips);
        let people = game.players.iter().zip(&game.record.players).zip(stacks).enumerate();
        let seats = people.map(|(seat, ((player, nickname), &chips))| PastSeat {
            player: player.clone().filter(|id| !id.is_empty()),
            nickname: nickname.clone(),
            bot: player.is_none(),
            won: won(game, seat),
            left: game.leavers.contains(&seat),
            chips,
            chips_by_round: column(&rounds.chips, seat),
            score_by_round: rounds.scores.as_ref().map(|scores| column(scores, seat)),
        });
        GameSummary {
            id: game.id.clone(),
            finished_at: game.finished_at,
            settings: game.settings,
            rated: game.rated,
            cause: game.cause,
            seats: seats.collect(),
            draw: game.record.result.as_ref().is_some_and(Outcome::is_draw),
            solo: (game.record.result.as_ref()).and_then(|result| {
                SoloResult::of(result, &game.settings, game.cause, &game.leavers)
            }),
        }
    }
}
