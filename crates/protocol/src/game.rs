//! What a game tells the rest of the site about itself, and the enums that hold one game or another.
//!
//! Each game's module gives a `SPEC`, and the types `TablePart`, `SeatPart` and `GameEvent`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{HouseRules, RoomEvent, Settings};

/// A game's options and timings. The browser gets them too, as the generated `GAMES`.
pub struct GameSpec {
    pub players: RangeInclusive<usize>,
    /// The default of `max_players`.
    pub usual_players: u32,
    /// The numbers that the host sets for this game alone.
    pub numbers: &'static [NumberOption],
    pub house_rules: &'static [HouseRule],
    /// How many cards one shuffle holds.
    pub cards: usize,
    /// Whether a quick match between signed-in players changes their ratings.
    pub rated: bool,
    /// Whether people may join, sit out or be away while it is played, and the host may call the
    /// last round.
    pub drop_in: bool,
    /// Whether a leaver only sits out: they keep their score, and may come back.
    pub waits_for_leavers: bool,
    /// How many milliseconds the page shows each kind of scene. The turn clock allows for them.
    pub scene_ms: &'static [(&'static str, u64)],
}

/// A whole number among the [`Settings`].
#[derive(Clone)]
pub struct NumberOption {
    /// Its field, on the wire.
    pub name: &'static str,
    pub range: RangeInclusive<u32>,
    pub usual: u32,
    pub field: fn(&mut Settings) -> &mut u32,
}

/// One of the [`HouseRules`]. It is off unless the host turns it on.
pub struct HouseRule {
    /// Its field, on the wire.
    pub name: &'static str,
    /// But it starts on in a listed room with this many seats or more.
    pub on_if_listed_for: Option<u32>,
    pub field: fn(&mut HouseRules) -> &mut bool,
}

macro_rules! game_enums {
    ($($game:ident $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum GameKind {
            $($game,)*
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$game,)*];

            pub fn spec(self) -> &'static GameSpec {
                match self {
                    $(Self::$game => &crate::$module::SPEC,)*
                }
            }
        }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
        #[serde(tag = "game", rename_all = "kebab-case")]
        pub enum GameTable {
            $($game(crate::$module::TablePart),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum Holding {
            $($game(crate::$module::SeatPart),)*
        }

        /// Something that happened. Every `kind` is distinct across the room and the games.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum Event {
            Room(RoomEvent),
            $($game(crate::$module::GameEvent),)*
        }
    };
}

games::with_every_game!(game_enums);

impl GameKind {
    pub fn players(self) -> RangeInclusive<u32> {
        let players = &self.spec().players;
        *players.start() as u32..=*players.end() as u32
    }
}
