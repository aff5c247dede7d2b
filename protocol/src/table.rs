use games::{
    Money, Seat,
    deal::{Commitment, Deal, Seed},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BotLevel, EndCause, Event, GameTable, Holding, MemberId, Settings, Standing, Turn};

/// The whole room as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Table {
    pub phase: Phase,
    /// Null for a spectator.
    pub you: Option<Seat>,
    pub turn: Turn,
    pub to_act: Option<Seat>,
    /// The round or hand, from 1; 0 in the lobby.
    pub round: u32,
    /// Every chip that is in no stack.
    #[ts(type = "number")]
    pub pot: Money,
    pub seats: Vec<SeatView>,
    #[serde(flatten)]
    pub game: GameTable,
    /// Present while a game is in play.
    pub clock: Option<Clock>,
    /// What led here from the last `table`, for chat and animation.
    pub events: Vec<Event>,
    /// The commitment that the game in play, or the one just over, was dealt from.
    #[ts(type = "string | null")]
    pub commitment: Option<Commitment>,
    /// Present between games.
    pub next_deal: Option<NextDeal>,
    /// Present once the game is over.
    pub result: Option<GameResult>,
    pub room: RoomView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomView {
    pub code: String,
    /// The secret of this viewer's invite link, `/r/{code}?invite={invite}`.
    pub invite: String,
    pub settings: Settings,
    pub host: Option<Seat>,
    pub locked: bool,
    /// A quick match that will start by itself once its players are in.
    pub starting: bool,
    pub rated: bool,
    /// How many spectators are connected.
    pub watching: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub member: MemberId,
    /// The public id; null for a bot that the host added.
    pub player: Option<String>,
    pub nickname: String,
    /// The picture's address; null for a bot that the host added.
    pub avatar: Option<String>,
    /// Set while a bot plays this seat.
    pub bot: Option<BotLevel>,
    pub connected: bool,
    pub left: bool,
    pub wants_rematch: bool,
    #[serde(flatten)]
    pub game: GameSeat,
}

/// Durations rather than times of day, so that a device's wrong clock does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Clock {
    /// More than the turn time at first, when it leaves time to watch a reveal.
    pub remaining_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NextDeal {
    #[ts(type = "string")]
    pub commitment: Commitment,
    /// The seed that the room holds from this viewer.
    #[ts(type = "string | null")]
    pub your_seed: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameResult {
    /// Names the stored game.
    pub id: String,
    pub cause: EndCause,
    pub winners: Vec<Seat>,
    /// Best first.
    pub standings: Vec<Standing>,
    #[ts(
        type = "{ method: string, commitment: string, server_seed: string, player_seeds: Array<string | null> }"
    )]
    pub deal: Deal,
}

/// A game's share of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub to_act: Option<Seat>,
    pub round: u32,
    pub pot: Money,
    pub seats: Vec<GameSeat>,
    pub table: GameTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameSeat {
    #[ts(type = "number")]
    pub chips: Money,
    /// What the seat has bet this round, without the ante.
    #[ts(type = "number")]
    pub bet: Money,
    #[serde(flatten)]
    pub holding: Holding,
}
