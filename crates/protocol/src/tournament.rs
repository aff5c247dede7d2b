//! A tournament's routes and socket. `docs/tournaments.md` is the guide.

mod rules;

pub use rules::{
    BANK_SECONDS, CUTS, PLAYERS, RulesRequest, SWISS_ROUNDS, USUAL_BANK_SECONDS, USUAL_CUT,
    USUAL_SWISS_ROUNDS,
};
use serde::{Deserialize, Serialize};

use crate::{
    ChatLine, CreatedRoom, MessageId, Refusal, Settings, TextSetting,
    social::{Evidence, ReportLine},
};

/// What the organiser chose, checked and with defaults filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TournamentRules {
    pub name: String,
    pub swiss_rounds: u32,
    /// How many go on to the knockout.
    pub cut: u32,
    pub bank_seconds: u32,
    pub duel: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CreatedTournament {
    /// Its page is `/t/{id}`.
    pub id: String,
}

/// The whole tournament as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Tournament {
    pub id: String,
    pub rules: TournamentRules,
    pub organiser: Entrant,
    /// The viewer's id. Null on the big screen, and over HTTP.
    pub you: Option<String>,
    pub phase: TournamentPhase,
    /// From 1, and on through the knockout; 0 before the start.
    pub round: u32,
    /// The rounds that this field gets, which may be fewer than `rules` asks for.
    pub plan: TournamentPlan,
    /// Whether someone new could `join` now.
    pub entry_open: bool,
    /// Best first. Once it is over, by final place.
    pub standings: Vec<TournamentStanding>,
    /// Of every round so far.
    pub duels: Vec<TournamentDuel>,
    /// The room that the viewer is to be in now.
    pub your_duel: Option<CreatedRoom>,
    /// Between rounds: until the next one starts, or a hold runs out.
    pub next_round_in_ms: Option<u32>,
    /// The organiser holds the next round.
    pub held: bool,
    /// Whether the organiser may still `correct` this round's results.
    pub correctable: bool,
    pub champion: Option<String>,
}

impl Tournament {
    /// What its page can attach to a report: the name, as the organiser's words.
    pub fn evidence(self) -> Evidence {
        let (Entrant { player, nickname, .. }, text) = (self.organiser, self.rules.name);
        let people = self.standings.into_iter().map(|it| it.who.player).chain([player.clone()]);
        let name = ReportLine { player, nickname, text, setting: Some(TextSetting::Name) };
        let texts = Vec::from_iter(Some(name).filter(|name| !name.text.is_empty()));
        Evidence { people: people.collect(), chat: Vec::new(), texts }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TournamentPhase {
    Open,
    Swiss,
    Knockout,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TournamentPlan {
    pub swiss_rounds: u32,
    /// How many play in the knockout; 0 if there is none.
    pub knockout_players: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Entrant {
    pub player: String,
    pub nickname: String,
    pub avatar: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TournamentStanding {
    #[serde(flatten)]
    pub who: Entrant,
    /// From the Swiss rounds alone.
    pub points: f32,
    /// The sum of their opponents' points.
    pub opponents_points: f32,
    pub net_chips: i32,
    pub status: EntrantStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    Playing,
    /// Missed the cut, or lost in the knockout.
    Out,
    Withdrawn,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TournamentDuel {
    /// Names it in `correct` and `duel_score`.
    pub number: u32,
    pub round: u32,
    /// The first opens. A bye has one.
    pub players: Vec<String>,
    /// Null if nobody won. In the knockout it is whoever goes on, even from a second draw.
    pub winner: Option<String>,
    pub drawn: bool,
    pub over: bool,
    /// The organiser changed the result.
    pub corrected: bool,
    /// The room to watch, while it is being played.
    pub code: Option<String>,
    /// The stored game, if one was dealt.
    pub game: Option<String>,
    /// The secret of that room's screen link. Only the tournament's big screen is sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub screen: Option<String>,
}

/// Any of these may also have an `id`, which its one `done` or `error` repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", schemars(extend("properties" = { "id": { "type": "number" } })))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentRequest {
    Join,
    Withdraw,
    /// From here to `correct`, the organiser's.
    Start,
    CloseEntry {
        closed: bool,
    },
    /// Holds the next round, or lets it start.
    Hold {
        held: bool,
    },
    Remove {
        player: String,
    },
    /// With no `winner` it is a draw if `drawn`, and otherwise both lose. The knockout needs a winner.
    Correct {
        duel: u32,
        winner: Option<String>,
        #[serde(default)]
        drawn: bool,
    },
    Chat {
        text: String,
    },
    /// Asks for the tournament again, as after a phone wakes.
    Sync,
    Ping,
}

impl TournamentRequest {
    pub fn parse(frame: &str) -> Result<Self, Refusal> {
        crate::client::parse_frame(frame)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentMessage {
    Tournament(Box<Tournament>),
    /// The stacks in a duel that is being played, in the order of its `players`.
    DuelScore {
        duel: u32,
        round: u32,
        chips: [u32; 2],
    },
    /// Recent chat, oldest first. It follows the first `tournament` of a connection.
    Log {
        lines: Vec<ChatLine>,
    },
    Chat(ChatLine),
    Pong,
    Done {
        #[cfg_attr(feature = "describe", ts(type = "number"))]
        id: MessageId,
    },
    Error(Refusal),
}

impl TournamentMessage {
    /// Here, so that the code is built for speed with this crate and not for size with its caller.
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}

/// A tournament that is not over, for someone who organises it or has entered it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RunningTournament {
    pub id: String,
    pub name: String,
    pub phase: TournamentPhase,
    pub is_organiser: bool,
}

/// One of a player's tournaments, in their history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PastTournament {
    pub id: String,
    pub name: String,
    /// Milliseconds since 1970.
    pub finished_at: u64,
    /// From 1.
    pub place: u32,
    pub players: u32,
}
