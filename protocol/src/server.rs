use games::Seat;
use serde::Serialize;

use crate::{
    Action, ChatLine, LogEntry, Reaction, Refusal, Table, Turn,
    call::{CallNote, CallView, IceGrant, SignalFrom},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    Table(Box<Table>),
    /// Recent chat and events, oldest first. It follows the first `table` of a connection,
    /// includes that table's events, and names that table's seats.
    Log {
        entries: Vec<LogEntry>,
    },
    Chat(ChatLine),
    Preview {
        seat: Seat,
        chips: u32,
        turn: Turn,
    },
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
    Hint {
        turn: Turn,
        action: Action,
    },
    /// Sent to seated players when the call changes, and on connecting if anyone is in it.
    Call(CallView),
    Signal(SignalFrom),
    CallNote(CallNote),
    IceServers(IceGrant),
    /// The room has not heard a heartbeat lately. Answer with `ping`.
    Probe,
    Pong,
    /// The room is unchanged.
    Error(Refusal),
}

impl ServerMessage {
    /// Here, so that the code is built for speed with this crate and not for size with its caller.
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
