//! One tournament as a state machine, which [`driver::Driver`] runs as it runs a room.
//!
//! ```
//! use driver::{Event, Machine};
//! use protocol::tournament::{RulesRequest, TournamentRules};
//! use rand::{SeedableRng, rngs::StdRng};
//! use tournament::{Entrant, NewTournament, Notice, Person, Timing, Tournament, Visitor};
//!
//! let (now, rng) = (0, &mut StdRng::seed_from_u64(1));
//! let who = |name: &str| Entrant { player: name.into(), ..Entrant::default() };
//! let rules = TournamentRules::try_from(RulesRequest::default()).unwrap();
//! let new = NewTournament { rules, organiser: who("ann") };
//! let mut night = Tournament::open("id".into(), new, Timing::default(), now, rng);
//!
//! let [ann, ..] = ["ann", "bob", "cat", "dan"].map(|name| {
//!     let visitor = Visitor::Person(Person { who: who(name), ..Person::default() });
//!     let socket = night.handle(now, rng, Event::Connect(visitor).into()).admission.unwrap().unwrap();
//!     night.handle(now, rng, Event::Frame(socket, r#"{"type":"join"}"#).into());
//!     socket
//! });
//!
//! // It makes no room itself. It asks for two, and its players are told once they are open.
//! let effects = night.handle(now, rng, Event::Frame(ann, r#"{"type":"start"}"#).into());
//! assert!(matches!(&effects.notices[..], [Notice::Open(tickets)] if tickets.len() == 2));
//! ```
//!
//! [`contest`] has the rules of play, and knows nothing of rooms or sockets. `venues` keeps a room
//! under each duel, and `audience` knows who is connected.

mod accounts;
mod audience;
pub mod contest;
mod dues;
mod machine;
mod outside;
mod people;
mod requests;
mod venues;
mod view;

pub use machine::Tournament;
pub use outside::{
    Answer, Direction, DuelRoom, Input, NewTournament, Notice, Part, Person, Timing, Visitor,
};
pub use protocol::tournament::Entrant;
