//! The score across every game played in the room, and whether the room is kept for another day.

use games::{Money, Outcome};
use protocol::{EveningScore, RoomEvent};
use serde::{Deserialize, Serialize};

use super::{Seats, is_default};
use crate::{
    Millis,
    ids::PlayerId,
    outbox::{Outbox, Saved},
};

/// Past this, the lowest scores of those who have gone are forgotten.
const MOST_SCORES: usize = 30;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evening(Saved<Tally>);

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    /// Tells this evening from a kept room's earlier ones.
    began_at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    kept: bool,
    /// Best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<EveningScore>,
}

impl Evening {
    pub fn new(began_at: Millis, kept: bool) -> Self {
        Self(Saved::new(Tally { began_at, kept, scores: Vec::new() }))
    }

    pub fn began_at(&self) -> Millis {
        self.0.began_at
    }

    pub fn is_kept(&self) -> bool {
        self.0.kept
    }

    pub fn scores(&self) -> &[EveningScore] {
        &self.0.scores
    }

    pub fn keep(&mut self, kept: bool, out: &mut Outbox) {
        if self.0.kept != kept {
            self.0.edit_table(out).kept = kept;
            out.announce(RoomEvent::Kept { kept });
        }
    }

    /// Counts a finished game for each person in it. `net` is by seat.
    pub fn add_game(&mut self, seats: &Seats, net: &[Money], outcome: &Outcome, out: &mut Outbox) {
        let scores = &mut self.0.edit_table(out).scores;
        for (seat, (member, &chips)) in seats.members().iter().zip(net).enumerate() {
            let Some(PlayerId(player)) = member.player.clone() else { continue };
            let (nickname, wins) = (member.nickname.clone(), outcome.is_won_by(seat).into());
            add(scores, EveningScore { player, nickname, games: 1, wins, chips });
        }
        let is_gone =
            |it: &EveningScore| seats.last_seat_of(&PlayerId(it.player.clone())).is_none();
        while scores.len() > MOST_SCORES
            && let Some(lowest) = scores.iter().rposition(is_gone)
        {
            scores.remove(lowest);
        }
    }

    pub fn rename(&mut self, player: &PlayerId, to: &str, out: &mut Outbox) {
        if let Some(at) = self.place_of(player) {
            to.clone_into(&mut self.0.edit_table(out).scores[at].nickname);
        }
    }

    pub fn forget(&mut self, player: &PlayerId, out: &mut Outbox) {
        if let Some(at) = self.place_of(player) {
            self.0.edit_table(out).scores.remove(at);
        }
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        if let Some(at) = self.place_of(from) {
            let scores = &mut self.0.edit_table(out).scores;
            let guest = scores.remove(at);
            add(scores, EveningScore { player: to.0.clone(), ..guest });
        }
    }

    fn place_of(&self, player: &PlayerId) -> Option<usize> {
        self.scores().iter().position(|score| score.player == player.0)
    }
}

fn add(scores: &mut Vec<EveningScore>, mut new: EveningScore) {
    if let Some(at) = scores.iter().position(|old| old.player == new.player) {
        let old = scores.remove(at);
        new.games += old.games;
        new.wins += old.wins;
        new.chips += old.chips;
    }
    scores.insert(scores.partition_point(|other| other.best_first(&new).is_le()), new);
}
