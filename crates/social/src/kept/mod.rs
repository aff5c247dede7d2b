//! Kept rooms, whose links open them again on another day. `docs/evening.md` is the guide.

mod keeping;
mod lists;
mod reopening;

pub use keeping::{delete, keep, store};
pub use lists::{list, past_evenings, unlist};
use protocol::{ErrorCode, Invitation, Refusal, Settings, kept::KEPT_DAYS};
pub use reopening::{Reopened, reopen};
use room::Written;
use serde::Deserialize;
use site::{Context, DAY};
use sql::{Failure, query};

/// The version of the JSON in `kept_rooms.settings`.
const FORMAT: u32 = 1;

/// A kept room, as one player finds it.
#[derive(Deserialize)]
pub struct Kept {
    /// The trusted secret, which names the room to the server. It is not for every member's eyes.
    pub invite: String,
    stranger_invite: String,
    /// Where it is open, or was last.
    pub code: String,
    format: u32,
    settings: String,
    /// JSON.
    texts: String,
    evening: u64,
    used_at: u64,
    owner_id: String,
    owner: String,
    #[serde(deserialize_with = "sql::flag")]
    owner_invited: bool,
    #[serde(deserialize_with = "sql::flag")]
    barred: bool,
    /// Only in a list.
    #[serde(default, deserialize_with = "sql::flag")]
    invited: bool,
    /// Only in a list: JSON.
    #[serde(default)]
    regulars: String,
    /// Only in a list: JSON.
    #[serde(default)]
    inside: String,
}

/// The columns of a [`Kept`] for the player `?1`, from `kept_rooms AS kept`.
const COLUMNS: &str =
    "invite, stranger_invite, code, format, settings, kept.evening, used_at, owner_id,
    (SELECT coalesce(nickname, '') FROM players WHERE id = owner_id) AS owner,
    (SELECT json_group_array(json_object('setting', setting, 'player', player_id, 'text', text))
        FROM kept_texts WHERE room = invite) || '' AS texts,
    EXISTS (SELECT 1 FROM kept_members WHERE room = invite AND player_id = owner_id AND invited)
        AS owner_invited,
    EXISTS (SELECT 1 FROM kept_bars WHERE room = invite AND player_id = ?1) AS barred";

/// The room that has this secret, whichever of its two it is. `asker` is empty if signed out.
pub async fn find(cx: &Context<'_>, secret: &str, asker: &str) -> sql::Result<Option<Kept>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM kept_rooms AS kept
        WHERE (invite = ?2 OR stranger_invite = ?2) AND used_at > ?3"
    );
    cx.db.first(query(&sql, &[&asker, &secret, &lapsed_at(cx)])).await
}

impl Kept {
    /// What its link tells a visitor while it is closed.
    pub fn invitation(&self) -> sql::Result<Invitation> {
        let host = Some(self.owner.clone()).filter(|nickname| !nickname.is_empty());
        let Settings { game, name, .. } = self.settings()?;
        Ok(Invitation { game, name, host, refusal: None, in_person: false })
    }

    fn check_not_barred(&self) -> Result<(), Refusal> {
        let removed = || Refusal::new(ErrorCode::Removed, "The host removed you from this room.");
        if self.barred { Err(removed()) } else { Ok(()) }
    }

    fn settings(&self) -> sql::Result<Settings> {
        if self.format != FORMAT {
            return Err(Failure(format!("a kept room has the unknown format {}", self.format)));
        }
        let mut settings: Settings = serde_json::from_str(&self.settings)?;
        for Written { setting, text, .. } in self.texts()? {
            *settings.text_mut(setting) = text;
        }
        Ok(settings)
    }

    fn texts(&self) -> sql::Result<Vec<Written>> {
        Ok(serde_json::from_str(&self.texts)?)
    }
}

/// A room last used by then is gone, even if the sweep has yet to delete it.
fn lapsed_at(cx: &Context) -> u64 {
    cx.now - u64::from(KEPT_DAYS) * DAY
}
