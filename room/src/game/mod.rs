//! What a room needs from a game. Each game's module implements [`TableGame`], and has the
//! functions `start`, `lobby_view` and `resume` that [`Game`] calls.

mod blackjack;
pub(crate) mod indian_poker;

use std::ops::{Deref, DerefMut};

use games::{
    Money, Outcome, Seat,
    deal::Deal,
    record::{self, Play, Record, ReplayError},
};
use protocol::{Action, BotLevel, ErrorCode, Event, GameKind, GameView, Refusal, Settings};
use rand::rngs::StdRng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Millis;

pub(crate) trait TableGame {
    /// The seats that may act on this turn. Never empty until the game is over.
    fn waiting_on(&self) -> Vec<Seat>;

    /// `seat` is one that is waited on. A refusal changes nothing.
    fn act(&mut self, seat: Seat, action: Action) -> Result<Played, Refusal>;

    /// Acts for every seat that is waited on, so it always starts a new turn or ends the game.
    fn time_out(&mut self) -> Played;

    fn leave(&mut self, seat: Seat) -> Played;

    /// Whether a bot must play this seat after its player has left.
    fn needs_stand_in(&self, _seat: Seat) -> bool {
        false
    }

    /// Ends the game with no winner.
    fn abandon(&mut self) -> Played;

    /// Must be chosen from what `seat` may see.
    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action;

    fn hint(&self, _seat: Seat) -> Option<Action> {
        None
    }

    /// For a seat, or for a spectator.
    fn view(&self, viewer: Option<Seat>) -> GameView;

    fn outcome(&self) -> Outcome;

    fn record(&self) -> Play;

    /// The seeds of the cards to come, for a game whose record lists only the cards drawn.
    fn later_shuffles(&self) -> Option<&Deal> {
        None
    }

    /// Plays the game again, visiting it after the deal and after each move.
    fn retrace(&self, visit: &mut dyn FnMut(&dyn TableGame, Played));
}

/// What one move brought about.
#[derive(Default)]
pub(crate) struct Played {
    pub events: Vec<Event>,
    /// False when the same turn goes on, as while others have yet to bet.
    pub new_turn: bool,
    /// How long the events take to watch. The next turn's clock allows for it.
    pub watch: Millis,
    /// Every stack after each round that this move settled.
    pub settled: Vec<Vec<Money>>,
}

/// A game of any kind. It is stored as its record, so the rules' own types are free to change.
pub(crate) struct Game {
    /// The [`record::VERSION`] that it was dealt under, which it keeps across an upgrade.
    version: u32,
    rules: Box<dyn TableGame>,
}

macro_rules! dispatch {
    ($($game:ident $module:ident,)*) => {
        impl Game {
            /// Deals to as many seats as `deal` has seeds for.
            pub fn start(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal> {
                let version = record::VERSION;
                match settings.game {
                    $(GameKind::$game => $module::start(settings, deal)
                        .map(|(rules, dealt)| (Self { version, rules: Box::new(rules) }, dealt)),)*
                }
            }

            pub fn lobby_view(settings: &Settings, seats: usize) -> GameView {
                match settings.game {
                    $(GameKind::$game => $module::lobby_view(settings, seats),)*
                }
            }

            fn resume(play: &Play, version: u32, later: Option<&Deal>) -> Result<Self, ReplayError> {
                record::check_version(version)?;
                let rules: Box<dyn TableGame> = match play {
                    $(Play::$game(record) => Box::new($module::resume(record, version, later)?),)*
                };
                Ok(Self { version, rules })
            }
        }
    };
}

games::with_every_game!(dispatch);

impl Game {
    pub fn restore(record: &Record) -> Result<Self, ReplayError> {
        Self::resume(&record.play, record.version, None)
    }

    pub fn version(&self) -> u32 {
        self.version
    }
}

fn cannot_start(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::BadSetting, format!("The game cannot start: {cause}."))
}

impl Deref for Game {
    type Target = dyn TableGame;

    fn deref(&self) -> &Self::Target {
        &*self.rules
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.rules
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(default = "record::first_version")]
    version: u32,
    #[serde(flatten)]
    play: Play,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    later_shuffles: Option<Deal>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let later_shuffles = self.later_shuffles().cloned();
        Stored { version: self.version, play: self.record(), later_shuffles }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { version, play, later_shuffles } = Stored::deserialize(deserializer)?;
        Self::resume(&play, version, later_shuffles.as_ref()).map_err(de::Error::custom)
    }
}
