//! The game record: what players download, and what `facecard replay` and `verify` read.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    Money, Outcome,
    deal::{Deal, VerifyError},
};

/// The newest version of the record's format and of the games' rules. A game is stored with the
/// version that it was dealt under, and is always played again under that one. So a change of rules
/// raises this, and the game keeps its old rule for the lower versions. A game that no newer rule
/// concerns is still stored with the lower version, so that older programs can read it.
///
/// Version 2: alone at Blackjack, only a stack that has grown wins.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema))]
pub struct Record {
    /// A record that names no version is version 1.
    #[serde(default = "first_version")]
    pub version: u32,
    #[serde(flatten)]
    pub play: Play,
    /// Nicknames by seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<Deal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
}

pub fn first_version() -> u32 {
    1
}

/// What each game's own `Record` can do.
pub(crate) trait GameRecord {
    /// Plays every move under the rules of this [`VERSION`].
    fn outcome(&self, version: u32) -> Result<Outcome, ReplayError>;

    fn move_count(&self) -> usize;

    /// By seat, in a game that is won by something other than chips.
    fn scores(&self) -> Option<Vec<Money>> {
        None
    }

    /// Whether its cards are the ones that `deal` gives.
    fn check_cards(&self, version: u32, deal: &Deal) -> Result<(), VerifyError>;
}

macro_rules! play {
    ($($game:ident $module:ident,)*) => {
        /// The cards and moves of one game.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "game", rename_all = "kebab-case")]
        #[cfg_attr(feature = "describe", derive(schemars::JsonSchema))]
        pub enum Play {
            $($game(crate::$module::Record),)*
        }

        impl Play {
            pub(crate) fn record(&self) -> &dyn GameRecord {
                match self {
                    $(Self::$game(record) => record,)*
                }
            }
        }
    };
}

crate::with_every_game!(play);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("the record is version {0}, and this release reads versions 1 to {VERSION}")]
    UnknownVersion(u32),
    #[error("{0}")]
    Setup(String),
    /// `number` counts from 1.
    #[error("move {number} is refused: {cause}")]
    Move { number: usize, cause: String },
}

impl ReplayError {
    pub fn at_move(number: usize, cause: impl Display) -> Self {
        Self::Move { number, cause: cause.to_string() }
    }
}

/// Reads a list of moves, naming an unreadable one by its number as an illegal one would be.
pub(crate) fn numbered_moves<'de, D, M>(deserializer: D) -> Result<Vec<M>, D::Error>
where
    D: Deserializer<'de>,
    M: FromStr<Err: Display>,
{
    let texts = Vec::<String>::deserialize(deserializer)?;
    let moves = (1..).zip(&texts).map(|(number, text)| {
        text.parse().map_err(|cause| de::Error::custom(ReplayError::at_move(number, cause)))
    });
    moves.collect()
}

/// Refuses a version whose rules this release does not have.
pub fn check_version(version: u32) -> Result<(), ReplayError> {
    let is_known = (1..=VERSION).contains(&version);
    if is_known { Ok(()) } else { Err(ReplayError::UnknownVersion(version)) }
}

impl Record {
    /// Plays every move through the rules.
    pub fn replay(&self) -> Result<Outcome, ReplayError> {
        check_version(self.version)?;
        self.play.record().outcome(self.version)
    }

    pub fn move_count(&self) -> usize {
        self.play.record().move_count()
    }

    /// Each seat's score after the last move. None for a game that is won by chips, and for a
    /// record that does not replay.
    pub fn scores(&self) -> Option<Vec<Money>> {
        self.play.record().scores()
    }
}
