//! What the server decides about players. The database, the time and chance come in a
//! [`site::Context`], so all of it runs natively in tests.

pub mod avatar;
pub mod cookie;
pub mod daily;
pub mod data;
pub mod face;
pub mod former_ids;
pub mod identity;
pub mod leaving;
pub mod names;
pub mod news;
mod nickname;
pub mod oauth;
pub mod picture;
pub mod programs;
pub mod removed_names;
pub mod session;
mod stand_in;
pub mod tally;

pub use nickname::Nickname;
