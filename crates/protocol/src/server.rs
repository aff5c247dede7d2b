use games::Seat;
use serde::Serialize;

use crate::{
    Action, ChatLine, LogEntry, MessageId, Reaction, Refusal, Table, Turn,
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
        /// The ids of the viewer's last two messages that changed the room, on any connection.
        #[cfg_attr(feature = "describe", ts(type = "Array<number>"))]
        done: Vec<MessageId>,
        /// Reconnect with `way_back=` this, to get in even while the site's database is down.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "describe", ts(optional))]
        way_back: Option<String>,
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
    /// The message with this `id` was taken. It follows whatever the message brought about.
    Done {
        #[cfg_attr(feature = "describe", ts(type = "number"))]
        id: MessageId,
    },
    /// The room is unchanged.
    Error(Refusal),
}

impl ServerMessage {
    /// What answers a message. One that is taken needs nothing, unless it has an `id`.
    pub fn answer(id: Option<MessageId>, outcome: Result<(), Refusal>) -> Option<Self> {
        match outcome {
            Ok(()) => id.map(|id| Self::Done { id }),
            Err(refusal) => Some(Self::Error(Refusal { id, ..refusal })),
        }
    }

    /// Here, so that the code is built for speed with this crate and not for size with its caller.
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
