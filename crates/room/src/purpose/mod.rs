//! What a room is for. A kind of room is one variant here, and a module that implements [`Kind`].

pub mod alone;
pub mod duel;
pub mod in_person;
pub mod kept;
pub mod ladder;
pub mod quick_match;

use protocol::{Action, BotLevel, ClientMessage, Refusal, Table, duel::DuelReport};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use tables::{FinishedGame, Game, Played};

use crate::{Millis, PlayerId, parts::Places};

macro_rules! purposes {
    ($($variant:ident($kind:ty),)*) => {
        /// It is given when the room is opened, and stored with it.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Purpose {
            $($variant($kind),)*
        }

        impl Purpose {
            pub(crate) fn kind(&self) -> &dyn Kind {
                match self { $(Self::$variant(kind) => kind,)* }
            }

            pub(crate) fn kind_mut(&mut self) -> &mut dyn Kind {
                match self { $(Self::$variant(kind) => kind,)* }
            }
        }
    };
}

purposes! {
    Friends(Friends),
    Alone(alone::Alone),
    Duel(duel::Duel),
    InPerson(in_person::InPerson),
    Kept(kept::Kept),
    Ladder(ladder::Ladder),
    QuickMatch(quick_match::QuickMatch),
}

/// Where one kind of room differs from an ordinary one.
pub(crate) trait Kind {
    /// Whether its host may turn it into a kept room, which it then is in place of this kind.
    fn may_be_kept(&self) -> bool;

    /// Whether each player's phone is their card, which the others read.
    fn is_in_person(&self) -> bool {
        false
    }

    /// Whether players may let the big screen show their cards and cameras.
    fn offers_a_live_screen(&self) -> bool {
        true
    }

    fn most_spectators(&self) -> usize {
        50
    }

    /// For anyone but the creator, who is always let in.
    fn check_open_to(&self, _player: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether this player was sent here, and so has not guessed the code.
    fn expects(&self, _player: &str) -> bool {
        false
    }

    /// Whether one of its players runs it.
    fn has_a_host(&self) -> bool {
        true
    }

    /// If it names them, only these may sit, in this order.
    fn cast(&self) -> Option<Vec<&PlayerId>> {
        None
    }

    fn check_allows(&self, _message: &ClientMessage) -> Result<(), Refusal> {
        Ok(())
    }

    /// The game that is to start by itself, from the lobby.
    fn lineup(&self) -> Option<Lineup> {
        None
    }

    /// What the room becomes once that game has started, or has been given up.
    fn after_launch(&self) -> Option<Purpose> {
        None
    }

    /// In place of what a bot of its level would do.
    fn bot_action(&self, _game: &Game, _rng: &mut StdRng) -> Option<Action> {
        None
    }

    /// Of the turn in play.
    fn turn_time(&self, usual: Millis) -> Millis {
        usual
    }

    /// When the round then in play becomes the last.
    fn last_round_at(&self) -> Option<Millis> {
        None
    }

    /// What its tournament is told, whenever this changes.
    fn report(&self) -> Option<DuelReport> {
        None
    }

    fn follow(&mut self, _moment: Moment, _rng: &mut StdRng) {}

    /// Adds its own to a table that is about to be sent.
    fn show(&self, _table: &mut Table, _showing: Showing) {}
}

/// To whom a table is shown, and how the clocks stand.
#[derive(Clone, Copy)]
pub(crate) struct Showing {
    pub to_creator: bool,
    pub turn_has_taken: Millis,
    pub launch_in_ms: Option<u32>,
}

/// Who is to play a game that starts by itself.
pub(crate) struct Lineup {
    pub people: usize,
    /// With its name, if it has one.
    pub bot: Option<(Option<&'static str>, BotLevel)>,
    pub rated: bool,
    /// How long the people have to come. None is for as long as the room is open.
    pub wait: Option<Millis>,
}

/// A step in the course of a game.
pub(crate) enum Moment<'a> {
    /// The deal, or a move that the game outlives. Time that was given for watching a reveal is
    /// not part of what the `turn_took`.
    Moved {
        game: &'a Game,
        played: &'a Played,
        turn_took: Millis,
        now: Millis,
    },
    Ended(&'a FinishedGame),
    /// The game that was to start by itself has been given up, with these seated.
    NotDealt(&'a Places),
    Left(&'a PlayerId),
    Cleared,
}

/// An ordinary room, which its host runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Friends {}

impl Kind for Friends {
    fn may_be_kept(&self) -> bool {
        true
    }
}

impl Default for Purpose {
    fn default() -> Self {
        Self::Friends(Friends {})
    }
}
