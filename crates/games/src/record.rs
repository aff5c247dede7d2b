//! The game record: what players download, and what `facecard replay` and `verify` read.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    Money, Outcome, Seat,
    deal::{Deal, VerifyError},
};

/// The newest version of the record's format and of the games' rules. A game is stored with the
/// version that it was dealt under, and is always played again under that one. So a change of rules
/// raises this, and the game keeps its old rule for the lower versions.
///
/// Version 2: alone at Blackjack, only a stack that has grown wins.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema))]
pub struct Record {
    /// Every release has written it, so a record without one was made by hand, under today's rules.
    #[serde(default = "newest_version")]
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

fn newest_version() -> u32 {
    VERSION
}

/// What each game's own `Record` can do.
pub(crate) trait GameRecord {
    /// Plays every move under the rules of this [`VERSION`].
    fn outcome(&self, version: u32) -> Result<Outcome, ReplayError>;

    fn move_count(&self) -> usize;

    /// How many moves had been made when this seat's player last left.
    fn moves_before_leaving(&self, seat: Seat) -> Option<usize>;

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
    pub fn in_setup(cause: impl Display) -> Self {
        Self::Setup(cause.to_string())
    }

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

    /// The first step without a player who left, where the deal is step 0 and each move is one more.
    /// It is the last step if the record does not say.
    pub fn gone_from(&self, seat: Seat) -> usize {
        let before = self.play.record().moves_before_leaving(seat);
        before.map_or(usize::MAX, |moves| moves.saturating_add(1)).min(self.move_count())
    }

    /// Each seat's score after the last move. None for a game that is won by chips, and for a
    /// record that does not replay.
    pub fn scores(&self) -> Option<Vec<Money>> {
        self.play.record().scores()
    }
}
