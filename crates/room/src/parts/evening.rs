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

/// Past this, those who have gone and played least are forgotten. A kept room has half as many members.
const MOST_SCORES: usize = 100;
/// Every table carries them.
const MOST_SHOWN: usize = 30;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evening(Saved<Tally>);

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    /// Tells this evening from a kept room's earlier ones.
    began_at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    kept: bool,
    /// Of a kept room, once the site has said who it is.
    #[serde(default, skip_serializing_if = "is_default")]
    owner: Option<PlayerId>,
    /// Best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<EveningScore>,
}

impl Evening {
    pub fn new(began_at: Millis, kept: bool) -> Self {
        Self(Saved::new(Tally { began_at, kept, ..Tally::default() }))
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

    /// The best, without leaving out anyone who is here.
    pub fn shown(&self, seats: &Seats) -> Vec<EveningScore> {
        let mut shown = self.0.scores.clone();
        while shown.len() > MOST_SHOWN
            && let Some(lowest) = shown.iter().rposition(|score| is_gone(score, seats))
        {
            shown.remove(lowest);
        }
        shown
    }

    pub fn owner(&self) -> Option<&PlayerId> {
        self.0.owner.as_ref()
    }

    pub fn keep(&mut self, kept: bool, out: &mut Outbox) {
        if self.0.kept != kept {
            let tally = self.0.edit_table(out);
            (tally.kept, tally.owner) = (kept, None);
            out.announce(RoomEvent::Kept { kept });
        }
    }

    pub fn note_owner(&mut self, owner: PlayerId, out: &mut Outbox) {
        if self.owner() != Some(&owner) {
            self.0.edit(out).owner = Some(owner);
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
        while scores.len() > MOST_SCORES
            && let gone = (0..scores.len()).rev().filter(|&at| is_gone(&scores[at], seats))
            && let Some(least) = gone.min_by_key(|&at| scores[at].games)
        {
            scores.remove(least);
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

fn is_gone(score: &EveningScore, seats: &Seats) -> bool {
    !seats.places().any(|member| member.player.as_ref().is_some_and(|id| id.0 == score.player))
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
