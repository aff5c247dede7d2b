//! Who may review a game, and when. Each request does a bounded part, to keep within the CPU limit.

use accounts::session;
use games::Seat;
use protocol::{
    ErrorCode, Phase, RoomSummary,
    review::{Costs, Review},
};
use site::{Context, Error, Result, limits, open_rooms::Address, rows, seats};
use sql::Failure;

use crate::{StoredGame, out_of_range, stored};

const REQUESTS_AN_HOUR: u32 = 600;
const COSTS_A_PAGE: usize = 4;

/// `ask_room` gives the summary of a room, as that player sees it.
pub async fn review(
    cx: &Context<'_>,
    game_id: &str,
    decision: Option<&str>,
    ask_room: impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>>,
) -> Result<Review> {
    let (stored, seat) = admit(cx, game_id, ask_room).await?;
    let number = number_in(decision);
    let review = replay::review(&stored.game, seat, number).map_err(Failure::of)?;
    let mut review = review.ok_or_else(no_review)?;
    match &mut review.decision {
        Some(decision) => stored.add_pictures(&mut decision.table),
        None if number == 0 => {}
        None => return Err(out_of_range("decision", review.total).into()),
    }
    Ok(review)
}

/// A page of the player's decisions, with what each cost. It is open to the same people as [`review`].
pub async fn costs(
    cx: &Context<'_>,
    game_id: &str,
    from: Option<&str>,
    ask_room: impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>>,
) -> Result<Costs> {
    let (stored, seat) = admit(cx, game_id, ask_room).await?;
    let from = number_in(from);
    let costs = replay::costs(&stored.game, seat, from, COSTS_A_PAGE).map_err(Failure::of)?;
    let costs = costs.ok_or_else(no_review)?;
    if from > 0 && from >= costs.total {
        return Err(out_of_range("from", costs.total).into());
    }
    Ok(costs)
}

async fn admit(
    cx: &Context<'_>,
    game_id: &str,
    ask_room: impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>>,
) -> Result<(StoredGame, Seat)> {
    let (session, game) = session::require_with(cx, stored::loading(game_id)).await?;
    let (player, stored) = (&session.player.id, stored::loaded(&game)?);
    let not_yours = || Error::new(ErrorCode::NotSeated, "Only its players can review a game.");
    let seat = stored.seat_of(player).ok_or_else(not_yours)?;
    let key = format!("review:{player}");
    let spend = limits::spending_hourly(cx, &key, REQUESTS_AN_HOUR);
    let [spent, rooms] = cx.db.each([spend, seats::held_by(player)]).await?;
    if spent.changes == 0 {
        rows::check(cx).await?;
        let rule = format!("A player may ask for {REQUESTS_AN_HOUR} reviews an hour.");
        return Err(limits::refusal_under(cx, &key, &rule).await);
    }
    check_not_playing(player, &rooms.all()?, ask_room).await?;
    Ok((stored, seat))
}

/// The bot's advice on an old hand could be read as advice on a like one in play.
pub(crate) async fn check_not_playing(
    player: &str,
    rooms: &[Address],
    ask_room: impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>>,
) -> Result<()> {
    for address in rooms {
        let room = ask_room(address, player).await?;
        if room.is_some_and(|room| room.seated && room.phase == Phase::Playing && room.people > 1) {
            let message = "Reviews are closed while you are in a game against people.";
            return Err(Error::new(ErrorCode::GameUnderWay, message));
        }
    }
    Ok(())
}

/// 0 if it is left out. What is not a number is out of every range.
fn number_in(typed: Option<&str>) -> usize {
    typed.map_or(0, |text| text.parse().unwrap_or(usize::MAX))
}

fn no_review() -> Error {
    Error::new(ErrorCode::NotFound, "Only two-player games of Indian Poker have a review.")
}
