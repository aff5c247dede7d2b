use games::{
    Money, Seat,
    deal::{Commitment, Deal, Seed},
};
use serde::{Deserialize, Serialize};

use crate::{
    Barred, BotLevel, EndCause, EveningScore, Event, GameKind, GameTable, Hold, Holding, MemberId,
    RailView, Settings, SoloResult, Standing, Turn, duel::DuelView, ladder::ChallengeView,
    screen::ScreenView,
};

/// The whole room as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Table {
    pub phase: Phase,
    /// Null for a spectator, and at the rail.
    pub you: Option<Seat>,
    /// The viewer, seated or at the rail. Null for a spectator.
    pub member: Option<MemberId>,
    pub turn: Turn,
    pub to_act: Option<Seat>,
    /// The round or hand, from 1; 0 in the lobby.
    pub round: u32,
    /// Every chip that is in no stack.
    pub pot: Money,
    /// Once a game is over, those who have sat down since follow its players.
    pub seats: Vec<SeatView>,
    #[serde(flatten)]
    pub game: GameTable,
    /// Present while a game is in play, and with no turn time only during a `hurry`. It stands
    /// still during a `hold`.
    pub clock: Option<Clock>,
    pub hold: Option<Hold>,
    /// Whether the `hold` is the host's.
    pub paused: bool,
    /// Whether the round in play is the last, in a game whose spec has `drop_in` or in a duel.
    pub last_round: bool,
    /// What led here from the last `table`, for chat and animation.
    pub events: Vec<Event>,
    /// The commitment that the game in play, or the one just over, was dealt from.
    pub commitment: Option<Commitment>,
    /// Present between games.
    pub next_deal: Option<NextDeal>,
    /// Present once the game is over.
    pub result: Option<GameResult>,
    /// Only in a duel with one of the ladder's characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub challenge: Option<ChallengeView>,
    /// Only in a tournament's duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub duel: Option<DuelView>,
    pub room: RoomView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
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
    /// Who they are. Only the host is told.
    pub spectators: Vec<Spectator>,
    /// In the order that they will be seated.
    pub rail: Vec<RailView>,
    /// Whether `sit` would seat this viewer now.
    pub can_sit: bool,
    /// Whether this viewer is in the game in play, and `sit_out` would be accepted.
    pub can_sit_out: bool,
    /// Set once all but the host are ready: the game starts then, unless the host does something.
    pub starts_in_ms: Option<u32>,
    /// Over every game played in the room, best first.
    pub evening: Vec<EveningScore>,
    /// Only the host is told.
    pub barred: Vec<Barred>,
    /// Who came by the code, found no seat, and waits for `let_in`. Only the host is told.
    pub knocks: Vec<Spectator>,
    /// The game that the host has chosen to follow this one.
    pub next_game: Option<GameKind>,
    /// Whether the invite link will open the room again after it has closed.
    pub kept: bool,
    /// Made for one player and a bot, and nobody else has come. It has no code to share.
    pub alone: bool,
    /// A room round one table, where a player is sent their own card and no other live one. Sent
    /// only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub in_person: bool,
    /// The host has taken the code and the invite off the screen and their own page. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub code_hidden: bool,
    /// Present once there is a screen link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub screen: Option<ScreenView>,
}

impl RoomView {
    /// With nobody in it, and nothing to its name.
    pub fn empty(code: String, settings: Settings) -> Self {
        Self {
            code,
            invite: String::new(),
            settings,
            host: None,
            locked: false,
            starting: false,
            rated: false,
            watching: 0,
            spectators: Vec::new(),
            rail: Vec::new(),
            can_sit: false,
            can_sit_out: false,
            starts_in_ms: None,
            evening: Vec::new(),
            barred: Vec::new(),
            knocks: Vec::new(),
            next_game: None,
            kept: false,
            alone: false,
            in_person: false,
            code_hidden: false,
            screen: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Spectator {
    pub player: String,
    pub nickname: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeatView {
    pub member: MemberId,
    /// The public id; null for a bot that the host added.
    pub player: Option<String>,
    pub nickname: String,
    /// The picture's address; null for a bot that the host added.
    pub avatar: Option<String>,
    /// Set while a bot plays this seat.
    pub bot: Option<BotLevel>,
    /// They last connected with a program's token. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub program: bool,
    pub connected: bool,
    pub left: bool,
    pub wants_rematch: bool,
    pub ready: bool,
    /// From the next deal, for whatever reason.
    pub sitting_out: bool,
    /// The room sat them out, and does not wait for their turns.
    pub absent: bool,
    #[serde(flatten)]
    pub game: GameSeat,
}

/// Durations rather than times of day, so that a device's wrong clock does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Clock {
    /// More than the turn time at first, when it leaves time to watch a reveal.
    pub remaining_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NextDeal {
    pub commitment: Commitment,
    /// The seed that the room holds from this viewer.
    pub your_seed: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct GameResult {
    /// Names the stored game.
    pub id: String,
    pub cause: EndCause,
    pub winners: Vec<Seat>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// For a game with one seat.
    pub solo: Option<SoloResult>,
    /// In Indian Poker, up to three.
    pub awards: Vec<Award>,
    pub deal: Deal,
}

/// A moment worth telling again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Award {
    pub award: AwardKind,
    pub seat: Seat,
    pub round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AwardKind {
    /// Bet everyone out of a pot, with the card furthest below the best that was folded.
    Bluff,
    /// Named their own card most often. The round is the last time that they did.
    Guesser,
    /// Climbed furthest, from being last in that round.
    Comeback,
    /// Folded the best card that would have won.
    Fold,
    /// Won the biggest pot.
    Pot,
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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct GameSeat {
    pub chips: Money,
    /// What the seat has bet this round, without the ante.
    pub bet: Money,
    #[serde(flatten)]
    pub holding: Holding,
}
