//! The room on a virtual clock.

mod absence;
mod accounts;
mod call;
mod chat;
mod driver;
mod evening;
mod hosting;
mod ladder;
mod limits;
mod lobby;
mod pause;
mod platform;
mod presence;
mod rail;
mod released;
mod rows;
mod simulation;
mod storage;
mod test_room;
mod turns;
mod watching;
