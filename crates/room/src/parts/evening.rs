//! The score across every game played in the room.

use std::mem;

use games::{Money, Outcome};
use protocol::EveningScore;
use serde::{Deserialize, Serialize};

use super::{Places, Roster};
use crate::{
    Millis, PlayerId,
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
    /// Best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<Score>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Score {
    player: PlayerId,
    games: u32,
    wins: u32,
    chips: Money,
}

impl Evening {
    pub fn new(began_at: Millis) -> Self {
        Self(Saved::new(Tally { began_at, scores: Vec::new() }))
    }

    pub fn began_at(&self) -> Millis {
        self.0.began_at
    }

    pub fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.0.scores.iter().map(|score| &score.player)
    }

    pub fn scores(&self, roster: &Roster) -> Vec<EveningScore> {
        let named = |Score { player, games, wins, chips }| EveningScore {
            nickname: roster.nickname(&player),
            player,
            games,
            wins,
            chips,
        };
        self.0.scores.iter().cloned().map(named).collect()
    }

    /// The best, without leaving out anyone who is here.
    pub fn shown(&self, places: &Places, roster: &Roster) -> Vec<EveningScore> {
        let mut shown = self.scores(roster);
        while shown.len() > MOST_SHOWN
            && let Some(lowest) = shown.iter().rposition(|score| is_gone(&score.player, places))
        {
            shown.remove(lowest);
        }
        shown
    }

    /// Counts a finished game for each person in it. `net` is by seat.
    pub fn add_game(
        &mut self,
        places: &Places,
        net: &[Money],
        outcome: &Outcome,
        out: &mut Outbox,
    ) {
        let scores = &mut self.0.edit_table(out).scores;
        for (seat, (member, &chips)) in places.seats().iter().zip(net).enumerate() {
            let Some(player) = member.player().cloned() else { continue };
            add(scores, Score { player, games: 1, wins: outcome.is_won_by(seat).into(), chips });
        }
        while scores.len() > MOST_SCORES
            && let gone = (0..scores.len()).rev().filter(|&at| is_gone(&scores[at].player, places))
            && let Some(least) = gone.min_by_key(|&at| scores[at].games)
        {
            scores.remove(least);
        }
    }

    pub fn forget(&mut self, player: &str, out: &mut Outbox) {
        if self.players().any(|scorer| scorer == player) {
            self.0.edit_table(out).scores.retain(|score| score.player != player);
        }
    }

    /// Adds up the scores of two who have turned out to be one player.
    pub fn merge_twins(&mut self, out: &mut Outbox) {
        let scores = &mut self.0.edit_table(out).scores;
        mem::take(scores).into_iter().for_each(|score| add(scores, score));
    }
}

fn is_gone(player: &str, places: &Places) -> bool {
    !places.all().any(|member| member.is(player))
}

fn add(scores: &mut Vec<Score>, mut new: Score) {
    if let Some(at) = scores.iter().position(|old| old.player == new.player) {
        let old = scores.remove(at);
        new.games += old.games;
        new.wins += old.wins;
        new.chips += old.chips;
    }
    let merit = |score: &Score| (score.wins, score.chips);
    scores.insert(scores.partition_point(|other| merit(other) >= merit(&new)), new);
}
