//! Reporting a player to the site's operator.

use std::collections::BTreeMap;

use protocol::{ErrorCode, Refusal, social::ReportRequest};
use room::Evidence;
use site::{
    Context, Error,
    limits::{self, Limit},
};
use sql::query;

use crate::player;

const REPORTS_AN_HOUR: u32 = 10;
pub const MAX_NOTE_CHARS: usize = protocol::social::MAX_REPORT_NOTE_CHARS;

/// The reporter's own words, without anything that could steer a terminal or reverse a page's text.
pub fn note(typed: &str) -> Result<String, Refusal> {
    let is_kept = |&c: &char| c == '\n' || !games::steers_a_screen(c);
    let note = typed.replace('\t', " ").chars().filter(is_kept).collect::<String>();
    if note.trim().chars().count() > MAX_NOTE_CHARS {
        let message = format!("A note may hold at most {MAX_NOTE_CHARS} characters.");
        let refusal = Refusal::new(ErrorCode::TooLarge, message);
        return Err(refusal.within(0, MAX_NOTE_CHARS as u32).in_field("note"));
    }
    Ok(note.trim().to_owned())
}

/// `evidence` asks the room with that code, or the tournament with that id, if there is one.
pub async fn file(
    cx: &Context<'_>,
    me: &str,
    request: ReportRequest,
    evidence: impl AsyncFnOnce(&str) -> sql::Result<Option<Evidence>>,
) -> site::Result<()> {
    let ReportRequest { player: accused, room, reason, note: typed } = request;
    let note = note(&typed.unwrap_or_default())?;
    if accused == me {
        return Err(Error::new(ErrorCode::Malformed, "You cannot report yourself."));
    }
    player::find(cx, &accused).await?;
    if !room.is_empty() && !site::tournaments::is_id(&room) {
        protocol::code::check(&room)?;
    }
    Limit::Writes.spend(cx).await?;

    // The same answer whether or not the room exists, so that this is no way to try codes.
    let not_in_room = || Error::new(ErrorCode::NotInRoom, "You are not in a room with this code.");
    let evidence = match &*room {
        "" => Evidence::default(),
        code => (evidence(code).await?)
            .filter(|evidence| evidence.people.iter().any(|id| id == me))
            .ok_or_else(not_in_room)?,
    };
    let rule = format!("One player may send {REPORTS_AN_HOUR} reports an hour.");
    limits::spend_hourly(cx, &format!("reports {me}"), REPORTS_AN_HOUR, &rule).await?;

    let report = "INSERT INTO reports
        (reporter_id, accused_id, accused_as, accused_in_room, reason, note, created_at, filed_as)
        SELECT ?1, ?2, (SELECT nickname FROM players WHERE id = ?2), ?3, ?4 ->> '$', ?5, ?6, ?7
        WHERE NOT EXISTS (SELECT 1 FROM reports WHERE filed_as = ?7)";
    let chat = "INSERT OR IGNORE INTO report_chat (report_id, player_id, lines)
        SELECT (SELECT id FROM reports WHERE filed_as = ?2), key, value FROM json_each(?1)
        WHERE EXISTS (SELECT 1 FROM players WHERE players.id = key)";
    let filing = cx.new_id()?;
    let (in_room, reason) = (evidence.people.contains(&accused), serde_json::to_string(&reason)?);
    let writes = vec![
        query(report, &[&me, &accused, &in_room, &reason, &note, &cx.now, &filing]),
        query(chat, &[&by_speaker(&evidence)?, &filing]),
    ];
    cx.db.write_all(writes).await?;
    Ok(())
}

/// Each line is its position, the nickname, the text, and the setting that it was, if any.
fn by_speaker(Evidence { texts, chat, .. }: &Evidence) -> serde_json::Result<String> {
    let texts = texts.iter().map(|it| (&it.player, &it.nickname, &it.text, it.setting));
    let chat = chat.iter().map(|it| (&it.player, &it.nickname, &it.text, None));
    let mut speakers = BTreeMap::<_, Vec<_>>::new();
    for (position, (player, nickname, text, setting)) in texts.chain(chat).enumerate() {
        speakers.entry(player).or_default().push((position, nickname, text, setting));
    }
    serde_json::to_string(&speakers)
}
