//! A room round one table. Each phone faces the others, so it is sent its owner's card and no other.

use protocol::{ClientMessage, ErrorCode, Refusal};
use serde::{Deserialize, Serialize};

use super::Kind;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InPerson {}

impl Kind for InPerson {
    /// Its link would open an ordinary room on another evening.
    fn may_be_kept(&self) -> bool {
        false
    }

    fn is_in_person(&self) -> bool {
        true
    }

    fn check_allows(&self, message: &ClientMessage) -> Result<(), Refusal> {
        let lacks = match message {
            ClientMessage::AddBot { .. } => "bot",
            ClientMessage::CallJoin { .. } | ClientMessage::CallAgree { .. } => "call",
            _ => return Ok(()),
        };
        let message = format!("A room round one table has no {lacks}.");
        Err(Refusal::new(ErrorCode::IllegalAction, message))
    }
}
