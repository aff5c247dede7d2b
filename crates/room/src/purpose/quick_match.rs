//! A room made for strangers whom the hall has paired. It keeps their seats and starts their first
//! game, and is an ordinary room from then on.

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::{Kind, Lineup, Purpose};
use crate::{Millis, PlayerId, parts::locked};

const WAIT_FOR_PLAYERS: Millis = 20_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct QuickMatch {
    pub players: Vec<PlayerId>,
    pub rated: bool,
}

impl Kind for QuickMatch {
    fn may_be_kept(&self) -> bool {
        false
    }

    fn check_open_to(&self, player: &str) -> Result<(), Refusal> {
        if self.expects(player) { Ok(()) } else { Err(locked()) }
    }

    fn expects(&self, player: &str) -> bool {
        self.players.iter().any(|expected| expected == player)
    }

    fn lineup(&self) -> Option<Lineup> {
        let (people, wait) = (self.players.len(), Some(WAIT_FOR_PLAYERS));
        Some(Lineup { people, bot: None, rated: self.rated, wait })
    }

    fn after_launch(&self) -> Option<Purpose> {
        Some(Purpose::default())
    }
}
