//! The room on a virtual clock.

mod call;
mod chat;
mod driver;
mod limits;
mod lobby;
mod platform;
mod presence;
mod released;
mod simulation;
mod storage;
mod test_room;
mod turns;
mod watching;
