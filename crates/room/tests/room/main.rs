//! The room on a virtual clock.

mod absence;
mod accounts;
mod alone;
mod answers;
mod call;
mod chat;
mod driver;
mod dues;
mod evening;
mod hosting;
mod ladder;
mod latecomers;
mod limits;
mod lobby;
mod outages;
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
