use std::collections::BTreeMap;

use games::deal::{Commitment, Seed};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    ErrorCode, GameKind, MemberId, MessageId, Refusal, SettingsChange, Turn,
    call::{CallFailure, CallMode, CallNote, LinkId, SignalTo},
    ladder::ChallengeRequest,
};

pub const MAX_FRAME_BYTES: usize = 16 * 1024;
/// In Unicode code points.
pub const MAX_CHAT_CHARS: usize = 300;

/// Any of these may also have an `id`, which its one `done` or `error` repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", schemars(extend("properties" = { "id": { "type": "number" } })))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The host starts a game, or a rematch without waiting for the others to ask.
    Start,
    /// After a game, the same as `ready`.
    Rematch,
    Leave,
    AddBot {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "describe", ts(optional))]
        level: Option<BotLevel>,
    },
    /// The host removes a bot, or removes and bars a person. A seat can be taken away between
    /// games, and at any time in Party.
    Remove {
        member: MemberId,
    },
    /// At any time, the host shuts out a spectator who has spoken, or a player who has left.
    RemoveSpectator {
        player: String,
    },
    /// The host shuts or opens the door to newcomers.
    Lock {
        locked: bool,
    },
    /// A spectator takes a free seat. Someone who was stood up asks for the next one.
    Sit,
    /// Between games, the host frees a seat and moves its player to the rail.
    StandUp {
        member: MemberId,
    },
    /// The host lets a removed player come back.
    LiftBar {
        player: String,
    },
    /// At any time, the host raises `max_players` by one.
    AddSeat,
    /// Between games, the host changes the fields that it names.
    Settings(SettingsChange),
    /// During a game, the host names the game to follow it. Null withdraws that.
    NextGame {
        game: Option<GameKind>,
        /// Those that are to change with it.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        #[cfg_attr(feature = "describe", ts(type = "Partial<HouseRules>", optional))]
        house_rules: BTreeMap<String, bool>,
    },
    /// The host answers someone in `room.knocks`.
    LetIn {
        player: String,
        agree: bool,
    },
    MakeHost {
        member: MemberId,
    },
    /// Between games. The next one starts when everyone is ready. A host who is idle for 30 s is
    /// not waited for, except for a rematch between two.
    Ready {
        /// True unless it is given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "describe", ts(optional))]
        ready: Option<bool>,
    },
    /// The host stops every clock, or starts them again.
    Pause {
        paused: bool,
    },
    /// Sits out from the next deal, or comes back, in a game whose spec has `drop_in`.
    SitOut {
        out: bool,
    },
    /// The host makes the round in play the last, in a game whose spec has `drop_in`.
    LastRound,
    /// Where there is no clock, starts a countdown on whoever is to act.
    Hurry {
        turn: Turn,
    },
    /// Stops a countdown on the sender, as their `preview` also does.
    Here,
    /// A seated player lets the big screen show the live cards, or stops it.
    ShowCards {
        agree: bool,
    },
    /// The host takes the code and the invite off the big screen and their own page.
    HideCode {
        hidden: bool,
    },
    /// Between games in a room of the ladder, starts a duel with this character.
    Challenge(ChallengeRequest),
    /// The player's share of the next shuffle, for the commitment in `next_deal`.
    Seed {
        commitment: Commitment,
        seed: Seed,
    },
    /// `chips` is what this action adds.
    Bet {
        turn: Turn,
        chips: u32,
    },
    Fold {
        turn: Turn,
    },
    Hit {
        turn: Turn,
    },
    Stand {
        turn: Turn,
    },
    Double {
        turn: Turn,
    },
    Split {
        turn: Turn,
    },
    /// In Party, a player who has folded names their own rank, from 1 to 10. It takes no turn.
    Guess {
        rank: u32,
    },
    /// Asks for the best play, in a game that gives hints.
    Hint {
        turn: Turn,
    },
    /// The amount being dialled.
    Preview {
        turn: Turn,
        chips: u32,
    },
    Chat {
        text: String,
    },
    React {
        reaction: Reaction,
    },
    /// Joins the video call, or changes how the player takes part.
    CallJoin {
        #[serde(flatten)]
        mode: CallMode,
        /// Asks for `ice_servers`, which come once the player has someone to call.
        #[serde(default)]
        ice: bool,
    },
    CallLeave,
    /// Says yes or no to a call with one other player.
    CallAgree {
        member: MemberId,
        agree: bool,
    },
    Signal(SignalTo),
    /// At most one note for each other caller.
    CallNotes {
        notes: Vec<CallNote>,
    },
    /// Asks for the table again, as after a phone wakes.
    Sync,
    /// The heartbeat. The exact text `{"type":"ping"}` is answered without waking the room.
    Ping,
    /// Tells the site's operator that a link has no connection. Nobody in the room is told.
    CallFailed {
        member: MemberId,
        link: LinkId,
        cause: CallFailure,
    },
}

impl ClientMessage {
    /// The turn and the action, if this message is a move in a game.
    pub fn action(&self) -> Option<(Turn, Action)> {
        Some(match *self {
            Self::Bet { turn, chips } => (turn, Action::Bet(chips)),
            Self::Fold { turn } => (turn, Action::Fold),
            Self::Hit { turn } => (turn, Action::Hit),
            Self::Stand { turn } => (turn, Action::Stand),
            Self::Double { turn } => (turn, Action::Double),
            Self::Split { turn } => (turn, Action::Split),
            _ => return None,
        })
    }

    /// A frame's `id`. It is read apart, so that a frame that makes no sense can still be answered.
    pub fn id_in(frame: &str) -> Result<Option<MessageId>, Refusal> {
        #[derive(Deserialize)]
        struct Named {
            id: Option<serde_json::Value>,
        }
        let named = serde_json::from_str(frame).ok().filter(|_| is_an_object(frame));
        match named.and_then(|Named { id }| id) {
            Some(serde_json::Value::Number(id)) => Ok(Some(id)),
            Some(_) => Err(malformed("its id must be a number")),
            None => Ok(None),
        }
    }

    pub fn parse(frame: &str) -> Result<Self, Refusal> {
        parse_frame(frame)
    }
}

pub(crate) fn parse_frame<Message: DeserializeOwned>(frame: &str) -> Result<Message, Refusal> {
    if frame.len() > MAX_FRAME_BYTES {
        return Err(Refusal::frame_too_large());
    }
    if !is_an_object(frame) {
        return Err(malformed("it is not a JSON object in a text frame"));
    }
    serde_json::from_str(frame).map_err(|cause| malformed(&cause.to_string()))
}

/// What was typed into a chat, as it is passed on.
pub fn tidy_chat(typed: &str) -> Result<String, Refusal> {
    let text = games::one_line(typed);
    if !(1..=MAX_CHAT_CHARS).contains(&text.chars().count()) {
        let message = format!("A chat message takes 1 to {MAX_CHAT_CHARS} characters.");
        let refusal = Refusal::new(ErrorCode::ChatLength, message);
        return Err(refusal.within(1, MAX_CHAT_CHARS as u32));
    }
    Ok(text)
}

/// Serde would also take a tagged array, such as `["leave"]`.
fn is_an_object(frame: &str) -> bool {
    frame.trim_start().starts_with('{')
}

fn malformed(cause: &str) -> Refusal {
    let cause: String = cause.chars().take(200).collect();
    Refusal::new(ErrorCode::Malformed, format!("The message cannot be read: {cause}."))
}

/// What a player does in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Bet(u32),
    Fold,
    Hit,
    Stand,
    Double,
    Split,
    /// The only one that takes no turn.
    Guess(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Smile,
    Laugh,
    Wow,
    Think,
    Cry,
    Clap,
}
