//! Every message and view on the wire. `docs/protocol.md` is the guide.

pub mod account;
pub mod account_history;
pub mod blackjack;
pub mod call;
mod client;
mod close;
pub mod code;
pub mod daily;
pub mod duel;
mod evening;
mod event;
mod game;
pub mod improvement;
pub mod indian_poker;
pub mod indian_poker_party;
mod json;
pub mod kept;
pub mod ladder;
pub mod programs;
pub mod puzzle;
pub mod rate;
pub mod reason;
mod refusal;
pub mod review;
mod rooms;
pub mod screen;
mod server;
mod settings;
pub mod site;
pub mod social;
mod table;
pub mod tournament;

pub use client::{
    Action, BotLevel, ClientMessage, MAX_CHAT_CHARS, MAX_FRAME_BYTES, Reaction, tidy_chat,
};
pub use close::CloseCode;
pub use evening::{
    Barred, EveningScore, HURRY_SECONDS, Hold, KNOCK_SECONDS, LONGEST_PAUSE_MINUTES, RETRY_MS,
    RailView, SoloResult,
};
pub use event::{ChatLine, EndCause, LogEntry, RoomEvent, Standing};
pub use game::{Event, GameKind, GameSpec, GameTable, Holding, HouseRule, NumberOption};
pub use json::to_json;
pub use refusal::{ErrorCode, Refusal};
pub use rooms::{CreatedRoom, Invitation, RoomSummary};
pub use server::ServerMessage;
pub use settings::{HouseRules, Settings, SettingsChange, SettingsRequest, TextSetting};
pub use table::{
    Award, AwardKind, Clock, GameResult, GameSeat, GameView, NextDeal, Phase, RoomView, SeatView,
    Spectator, Table,
};

/// Names one decision. It only grows, across rematches too.
pub type Turn = u32;

/// Names a seated player for as long as they stay, even when seats shift.
pub type MemberId = u32;

/// Any number that a client puts on a message. Exactly one answer repeats it.
pub type MessageId = serde_json::Number;

/// Names one socket. A later socket to the same room has a higher number.
pub type ConnectionId = u32;
