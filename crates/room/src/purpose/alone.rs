//! A room made to play a bot in. Its first game starts at once, and after that friends may join.

use protocol::{BotLevel, Phase, Refusal, Table};
use serde::{Deserialize, Serialize};

use super::{Kind, Lineup, Purpose, Showing};
use crate::parts::locked;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alone {
    /// Until it has been seated for the first game.
    pub bot: Option<BotLevel>,
}

impl Kind for Alone {
    fn may_be_kept(&self) -> bool {
        true
    }

    fn check_open_to(&self, _player: &str) -> Result<(), Refusal> {
        self.bot.map_or(Ok(()), |_| Err(locked()))
    }

    fn lineup(&self) -> Option<Lineup> {
        Some(Lineup { people: 1, bot: Some((None, self.bot?)), rated: false, wait: None })
    }

    fn after_launch(&self) -> Option<Purpose> {
        Some(Purpose::Alone(Self { bot: None }))
    }

    /// Its lobby is where the player can invite someone, so there it shows as an ordinary room.
    fn show(&self, table: &mut Table, Showing { to_creator, .. }: Showing) {
        let people = table.seats.iter().filter(|seat| seat.player.is_some() && !seat.left).count();
        table.room.alone = to_creator
            && (table.phase != Phase::Lobby || table.room.starting)
            && people <= 1
            && table.room.rail.is_empty();
    }
}
