//! Passes on what callers tell each other beside their media. None of it is stored.

use protocol::{ConnectionId, ErrorCode, Refusal, call::CallNote};

use crate::{Broker, Person};

/// In one message: everyone else in the largest call.
pub const MAX_NOTES: usize = 11;

impl Broker {
    /// Each note's socket, and the note stamped with its sender. One whose link does not stand
    /// is dropped, which is an ordinary race.
    pub fn route_notes(
        &self,
        from: Person,
        notes: &[CallNote],
    ) -> Result<Vec<(ConnectionId, CallNote)>, Refusal> {
        if notes.len() > MAX_NOTES {
            let message = format!("A message may hold at most {MAX_NOTES} notes.");
            return Err(Refusal::new(ErrorCode::TooLarge, message).within(0, MAX_NOTES as u32));
        }
        let mut routed = Vec::new();
        for (index, note) in notes.iter().enumerate() {
            if notes[..index].iter().any(|earlier| earlier.member == note.member) {
                return Err(Refusal::new(ErrorCode::BadSignal, "Two notes name the same member."));
            }
            if let Ok((route, _)) = self.way(from, note.member)
                && route.link == note.link
            {
                routed.push((route.connection, CallNote { member: from.member, ..*note }));
            }
        }
        Ok(routed)
    }
}
