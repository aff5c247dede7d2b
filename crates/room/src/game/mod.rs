//! What a room needs from a game. Each game's module implements [`TableGame`], and has the
//! functions `start`, `lobby_view`, `resume` and `retrace` that [`Game`] calls.

mod blackjack;
pub(crate) mod indian_poker;
mod indian_poker_party;

use std::ops::{Deref, DerefMut};

use games::{
    Money, Outcome, Seat,
    deal::Deal,
    record::{self, Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, Event, GameKind, GameSeat, GameTable, GameView, Holding, Refusal,
    Settings,
};
use rand::rngs::StdRng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Millis;

pub(crate) trait TableGame {
    /// The seats whose move is awaited on this turn. Empty only when the game is over, or when all
    /// who could play are sitting out.
    fn waiting_on(&self) -> Vec<Seat>;

    fn may_act(&self, seat: Seat) -> bool {
        self.waiting_on().contains(&seat)
    }

    /// `seat` is one that may act. A refusal changes nothing.
    fn act(&mut self, seat: Seat, action: Action) -> Result<Played, Refusal>;

    /// Acts for every seat that is waited on, so it always starts a new turn or ends the game.
    fn time_out(&mut self) -> Played;

    fn leave(&mut self, seat: Seat) -> Played;

    /// Whether a bot must play this seat after its player has left.
    fn needs_stand_in(&self, _seat: Seat) -> bool {
        false
    }

    /// Gives a leaver back the seat that a bot has been playing.
    fn take_back_leave(&mut self, _seat: Seat) {}

    /// None if the rules refuse it, as they always do in a game whose spec lacks `drop_in`.
    fn drop_in(&mut self, _change: DropIn) -> Option<Played> {
        None
    }

    /// The game played again as if the last to join had never come. None if nobody joined, or if
    /// other cards would then have been drawn.
    fn without_last_join(&self) -> Option<Box<dyn TableGame>> {
        None
    }

    /// Whether the game has been told that this seat is out.
    fn sits_out(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether this seat could ever act again.
    fn can_play(&self, _seat: Seat) -> bool {
        true
    }

    fn is_last_round(&self) -> bool {
        false
    }

    /// Whether a newcomer would still be dealt a card.
    fn has_a_deal_to_come(&self) -> bool {
        !self.is_last_round()
    }

    /// Ends the game because nobody is there.
    fn abandon(&mut self) -> Played;

    /// Must be chosen from what `seat` may see.
    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action;

    /// What a character in this seat may see, in the game that characters play.
    fn poker_sight(&self, _seat: Seat) -> Option<games::indian_poker::Sight> {
        None
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        None
    }

    /// For a seat, or for a spectator.
    fn view(&self, viewer: Option<Seat>) -> GameView;

    fn outcome(&self) -> Outcome;

    /// By seat, in a game that is won by something other than chips.
    fn scores(&self) -> Option<Vec<Money>> {
        None
    }

    fn knocked_out_in(&self, _seat: Seat) -> Option<u32> {
        None
    }

    fn record(&self) -> Play;

    /// The [`record::VERSION`] of its rules, which it keeps across an upgrade.
    fn version(&self) -> u32 {
        record::first_version()
    }

    /// The seeds of the cards to come, for a game whose record lists only the cards drawn.
    fn later_shuffles(&self) -> Option<&Deal> {
        None
    }
}

/// Sees a game after its deal, and after each move.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&dyn TableGame, Played);

/// What happens to a game that people come to and go from.
#[derive(Clone, Copy)]
pub(crate) enum DropIn {
    Out(Seat),
    In(Seat),
    /// A newcomer takes the next seat.
    Join,
    /// Gives up the turn of someone who is not there.
    Pass,
    Last,
    /// Stops here, and decides the game as it stands.
    End,
}

/// What one move brought about.
#[derive(Default)]
pub(crate) struct Played {
    pub events: Vec<Event>,
    /// False when the same turn goes on, as while others have yet to bet.
    pub new_turn: bool,
    /// Someone has only now been asked to act, and is owed a whole turn's time.
    pub needs_time: bool,
    /// How long the events take to watch. The next turn's clock allows for it.
    pub watch: Millis,
    /// Every stack after each round that this move settled.
    pub settled: Vec<Vec<Money>>,
    /// The same for the scores, in a game that has them.
    pub scored: Vec<Vec<Money>>,
}

/// A game of any kind. It is stored as its record, so the rules' own types are free to change.
pub(crate) struct Game(Box<dyn TableGame>);

macro_rules! dispatch {
    ($($game:ident $module:ident,)*) => {
        impl Game {
            /// Deals to as many seats as `deal` has seeds for.
            pub fn start(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal> {
                match settings.game {
                    $(GameKind::$game => $module::start(settings, deal)
                        .map(|(rules, dealt)| (Self(Box::new(rules)), dealt)),)*
                }
            }

            pub fn lobby_view(settings: &Settings, seats: usize) -> GameView {
                match settings.game {
                    $(GameKind::$game => $module::lobby_view(settings, seats),)*
                }
            }

            fn resume(play: &Play, version: u32, later: Option<&Deal>) -> Result<Self, ReplayError> {
                record::check_version(version)?;
                Ok(Self(match play {
                    $(Play::$game(record) => Box::new($module::resume(record, version, later)?),)*
                }))
            }

            /// Plays a game again, as far as this many of its `moves`.
            pub fn retrace(play: &Play, version: u32, moves: usize, visit: Visit) -> Result<(), ReplayError> {
                record::check_version(version)?;
                match play {
                    $(Play::$game(record) => $module::retrace(record, version, moves, visit),)*
                }
            }
        }
    };
}

games::with_every_game!(dispatch);

impl Game {
    /// Takes out of a finished game those who joined it and were never dealt in, so that they are
    /// not ranked and it is not counted for them.
    pub fn forget_undealt(&mut self) {
        while let Some(without) = self.without_last_join() {
            let outcome = without.outcome();
            if !outcome.over || !self.outcome().chips.starts_with(&outcome.chips) {
                return;
            }
            self.0 = without;
        }
    }
}

/// The loop of every game's `retrace`: it plays up to `most` of the moves, and visits after each.
fn play_each<G: TableGame, Move: Copy, Refused: std::fmt::Display>(
    mut game: G,
    moves: &[Move],
    most: usize,
    visit: Visit,
    play: impl Fn(&mut G, Move) -> Result<Played, Refused>,
) -> Result<(), ReplayError> {
    for (number, &step) in (1..=most).zip(moves) {
        let played = play(&mut game, step).map_err(|cause| ReplayError::at_move(number, cause))?;
        visit(&game, played);
    }
    Ok(())
}

/// Seats that have yet to be dealt a card.
fn lobby(settings: &Settings, seats: usize, holding: Holding, table: GameTable) -> GameView {
    let seat = GameSeat { chips: settings.chips.into(), bet: Money::ZERO, holding };
    GameView { to_act: None, round: 0, pot: Money::ZERO, seats: vec![seat; seats], table }
}

fn cannot_start(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::BadSetting, format!("The game cannot start: {cause}."))
}

impl Deref for Game {
    type Target = dyn TableGame;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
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
        Stored { version: self.version(), play: self.record(), later_shuffles }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { version, play, later_shuffles } = Stored::deserialize(deserializer)?;
        Self::resume(&play, version, later_shuffles.as_ref()).map_err(de::Error::custom)
    }
}
