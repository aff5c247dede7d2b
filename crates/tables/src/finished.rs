//! What the site keeps of a game that has ended.

use games::{Seat, record::Record};
use protocol::{EndCause, Settings, ladder::Character};
use serde::{Deserialize, Serialize};

use crate::{Mover, retrace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: String,
    pub code: String,
    /// In milliseconds since 1970.
    pub finished_at: u64,
    pub settings: Settings,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_person: bool,
    pub cause: EndCause,
    /// Account ids by seat; none for a bot that the host added.
    pub players: Vec<Option<String>>,
    pub leavers: Vec<Seat>,
    pub record: Record,
}

impl FinishedGame {
    /// A rated game counts once each player has made a move of their own. If it ended before that,
    /// this is who walked out: whoever only let their clock run out, or else whoever left.
    pub fn walkout(&self) -> Option<&String> {
        if !self.rated || self.cause == EndCause::Abandoned {
            return None;
        }
        let (mut moved, mut idled) = (vec![false; self.players.len()], Vec::new());
        let Record { play, version, .. } = &self.record;
        let retraced = retrace(play, *version, usize::MAX, &mut |_, _, mover| match mover {
            Mover::Player(seat) => moved[seat] = true,
            Mover::Clock(seats) => idled.extend(seats),
            Mover::Room => {}
        });
        retraced.ok()?;
        let first_unmoved = moved.iter().position(|moved| !moved)?;
        let idler = idled.into_iter().find(|&seat| !moved[seat]);
        self.players[idler.or(self.leavers.first().copied()).unwrap_or(first_unmoved)].as_ref()
    }

    /// The player and the character, if this was a duel that the player won outright.
    pub fn character_beaten(&self) -> Option<(&String, Character)> {
        let [Some(player), None] = &self.players[..] else { return None };
        let is_won = self.record.result.as_ref()?.winners == [0];
        Some((player, Character::named(self.record.players.get(1)?)?)).filter(|_| is_won)
    }
}
