//! One card room as a state machine. Time, randomness and messages come in through
//! [`Room::handle`]; what to save, send and wait for comes out as [`Effects`].
//!
//! ```
//! use protocol::{GameKind, Phase, ServerMessage, Settings};
//! use rand::{SeedableRng, rngs::StdRng};
//! use room::{Input, NewRoom, Outgoing, Purpose, Room, Timing, Visitor};
//!
//! let (now, rng) = (0, &mut StdRng::seed_from_u64(1));
//! let settings = Settings::defaults(GameKind::IndianPoker);
//! let new = NewRoom::new(settings, None, Purpose::default());
//! let mut room = Room::open("0427".into(), new, Timing::default(), now, rng);
//!
//! let [ann, bob] = ["ann", "bob"].map(|name| {
//!     let visitor = Visitor { player: name.into(), nickname: name.into(), ..Visitor::default() };
//!     room.handle(now, rng, Input::Connect(visitor)).admission.unwrap().unwrap()
//! });
//!
//! // The room does nothing itself. It says what to do: save, tell both players, come back in 20 s.
//! let effects = room.handle(now, rng, Input::Frame(ann, r#"{"type":"start"}"#));
//! assert!(effects.save);
//! assert_eq!((effects.outgoing.len(), effects.alarm), (2, Some(20_000)));
//!
//! // The stored text is all that it needs to carry on. Ann has run out of time, so it is Bob's turn.
//! let mut room = Room::wake(&room.stored(), Timing::default(), &[ann, bob]).unwrap();
//! let effects = room.handle(20_000, rng, Input::Check(&[]));
//! let Outgoing::Send(_, ServerMessage::Table(table)) = &effects.outgoing[0] else { panic!() };
//! assert_eq!((table.phase, table.round, table.to_act), (Phase::Playing, 2, Some(1)));
//! ```
//!
//! [`driver::Driver`] is the loop that carries out those effects. Inside the room, each file of
//! `parts/` owns some of the state, `flows/` holds what takes several parts, and `purpose/` holds
//! what sets each kind of room apart.

mod effects;
mod flows;
mod ids;
mod input;
mod machine;
mod outbox;
mod outside;
mod parts;
pub mod purpose;
mod room;
mod stored;
mod view;

pub use driver::{Millis, PlayerId};
pub use effects::{Answer, Effects, Notice, Outgoing, Voucher};
pub use input::{Input, NewRoom, Timing, Visitor};
pub use parts::Written;
pub use protocol::social::Evidence;
pub use purpose::Purpose;
pub use room::Room;
pub use stored::UnreadableRoom;
