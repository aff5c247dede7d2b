//! What a decision is given, and how it says no.

use protocol::{ErrorCode, Refusal};
use sql::{Failure, Sql};

use crate::{open_rooms::Address, token::Token};

/// In the seconds that the database stores.
pub const HOUR: u64 = 60 * 60;
pub const DAY: u64 = 24 * HOUR;

#[derive(Clone)]
pub struct Context<'a> {
    pub db: &'a dyn Sql,
    /// Seconds since 1970.
    pub now: u64,
    pub random: fn() -> sql::Result<[u8; 32]>,
    pub policy: &'a Policy,
    /// Who limits count this against: see [`crate::client::key`].
    pub client: String,
    /// From the session's cookie, or a program's header.
    pub token: Option<Token>,
    /// The account that the request says it is for. A browser's tabs share one cookie, so the
    /// cookie alone may be someone else's by now.
    pub account: Option<String>,
}

impl Context<'_> {
    /// A public id that nobody can guess: 96 bits, in hex.
    pub fn new_id(&self) -> sql::Result<String> {
        Ok(hex::encode(&(self.random)()?[..12]))
    }

    pub fn new_token(&self) -> sql::Result<Token> {
        (self.random)().map(Token::new)
    }
}

/// What the site's operator allows.
#[derive(Clone, Debug)]
pub struct Policy {
    pub allow_guests: bool,
    /// How long a session lasts after its last visit.
    pub session_days: u32,
    /// How long an absent guest keeps their nickname.
    pub guest_name_days: u32,

    pub guests_per_hour: u32,
    pub rooms_per_hour: u32,
    pub open_rooms_per_client: u32,
    /// For one client. One account may open half as many.
    pub tournaments_per_day: u32,
    pub wrong_codes_per_hour: u32,
    /// Every other request that writes: sign-ins, renames, pictures, reports.
    pub writes_per_hour: u32,
    /// Credentials for the video relay, for the whole site.
    pub relay_grants_per_day: u32,
    /// Guests are free to make, so a cap on each player is not enough.
    pub relay_grants_per_client: u32,
    /// How many rows one client may make the site write in a day. 0 is no limit.
    pub rows_per_client_day: u32,
    /// The platform's daily allowance, for the rooms and for the database each. 0 is no limit.
    pub rows_per_day: u32,

    pub code_digits: u32,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            allow_guests: true,
            session_days: 30,
            guest_name_days: 7,
            // These fit a club of 64 behind one address, who play seven rounds of duels in an hour.
            guests_per_hour: 200,
            rooms_per_hour: 500,
            open_rooms_per_client: 100,
            tournaments_per_day: 20,
            wrong_codes_per_hour: 200,
            writes_per_hour: 600,
            relay_grants_per_day: 2000,
            relay_grants_per_client: 500,
            rows_per_client_day: 0,
            rows_per_day: 0,
            code_digits: 4,
        }
    }
}

impl Policy {
    pub fn session_seconds(&self) -> u64 {
        u64::from(self.session_days) * DAY
    }
}

/// The open rooms, the running tournaments and the hall.
#[allow(async_fn_in_trait, reason = "a request runs on one thread")]
pub trait Rooms {
    /// The id of an object that has never been used.
    fn new_object(&self) -> sql::Result<String>;

    /// Has the room look at its clock, and takes its code off the list if it is gone.
    async fn visit(&self, room: &Address) -> sql::Result<()>;

    /// Has these rooms and the hall read the player's account again. One that cannot be reached
    /// must not keep the news from the others.
    async fn tell(&self, rooms: &[Address], player: &str) -> sql::Result<()>;

    /// The player's news has not reached everywhere, so it should be spread again soon.
    fn postpone(&self, player: &str, cause: &Failure);

    /// Gives one player's place in the room to another, and keeps the socket open.
    async fn hand_over(&self, room: &Address, from: &str, to: &str) -> sql::Result<()>;
}

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    /// A limit, and how many seconds it has left to run.
    TooFast(Refusal, u64),
    Failed(Failure),
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Refusal::new(code, message).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<serde_json::Error> for Error {
    fn from(cause: serde_json::Error) -> Self {
        Self::Failed(cause.into())
    }
}
