//! The WebRTC broker of one room: who is in the call, who may signal whom, what a signal may
//! hold, and which relay they may use. It does no I/O.

mod broker;
mod candidate;
mod consent;
mod error;
pub mod ice;
mod notes;
mod payload;
mod routing;

pub use broker::{Broker, Person};
pub use error::CallError;
pub use notes::MAX_NOTES;
pub use payload::{MAX_CANDIDATE_BYTES, MAX_SDP_BYTES};
pub use routing::Route;
