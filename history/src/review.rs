//! Who may review a game, and when. It is one decision a request, to keep each within the CPU limit.

use accounts::{Context, Error, Result, limits, seats};
use protocol::{ErrorCode, Phase, RoomSummary, review::Review};
use sql::Failure;

use crate::{load, out_of_range};

const DECISIONS_AN_HOUR: u32 = 600;

/// `ask_room` gives the summary of the room with that code, as this player sees it.
pub async fn review(
    cx: &Context<'_>,
    player: &str,
    game_id: &str,
    decision: Option<&str>,
    ask_room: impl AsyncFn(&str) -> sql::Result<Option<RoomSummary>>,
) -> Result<Review> {
    let stored = load(cx.db, game_id).await?;
    let not_yours = || Error::new(ErrorCode::NotSeated, "Only its players can review a game.");
    let seat = stored.seat_of(player).ok_or_else(not_yours)?;
    let rule = format!("A player may review {DECISIONS_AN_HOUR} decisions an hour.");
    limits::spend_hourly(cx, &format!("review:{player}"), DECISIONS_AN_HOUR, &rule).await?;
    // The bot's advice on an old hand could be read as advice on a like one in play.
    for code in seats::rooms_of(cx.db, player).await? {
        let room = ask_room(&code).await?;
        if room.is_some_and(|room| room.seated && room.phase == Phase::Playing && room.people > 1) {
            let message = "Reviews are closed while you are in a game against people.";
            return Err(Error::new(ErrorCode::GameUnderWay, message));
        }
    }

    let number = decision.map_or(0, |text| text.parse().unwrap_or(usize::MAX));
    let no_review = "Only two-player games of Indian Poker have a review.";
    let mut review = (room::review::review(&stored.game, seat, number).map_err(Failure::of)?)
        .ok_or_else(|| Error::new(ErrorCode::NotFound, no_review))?;
    match &mut review.decision {
        Some(decision) => stored.add_pictures(&mut decision.table),
        None if number == 0 => {}
        None => return Err(out_of_range("decision", review.total).into()),
    }
    Ok(review)
}
