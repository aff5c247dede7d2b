//! How a duel is decided.

use driver::Millis;
use protocol::{ErrorCode, Refusal, duel::DuelEnd};

use super::{Contest, Presence, Stage};

const MISSES_THAT_WITHDRAW: u32 = 2;
/// How long after the last duel its round can be corrected.
const LAST_WORD: Millis = 600_000;

impl Contest {
    /// Takes a room's result. A duel has only one, so any later one counts for nothing.
    pub fn record(&mut self, at: usize, end: &DuelEnd, net_chips: [i32; 2]) {
        let Some(duel) = self.duels.get_mut(at).filter(|duel| !duel.is_over) else { return };
        (duel.net_chips, duel.game) = (net_chips, end.game.clone());
        for side in 0..2 {
            let entry = &mut self.field[duel.sides[side]];
            let has_missed = end.missed[side] && !end.won[side] && !duel.out[side];
            entry.missed = if has_missed { entry.missed + 1 } else { 0 };
            if entry.missed >= MISSES_THAT_WITHDRAW && entry.presence == Presence::In {
                entry.presence = Presence::Withdrawn;
            }
        }
        let (may_replay, has_a_leaver) = (!duel.is_replay, duel.out.contains(&true));
        if has_a_leaver && self.is_knockout(&self.duels[at]) {
            // Their room may not have heard, and they cannot go on whatever it says.
            return self.call_off(at);
        }
        self.decide(at, end.won, may_replay);
    }

    /// Decides a duel without its room. Whoever has left loses, and otherwise it is a draw.
    pub fn call_off(&mut self, at: usize) {
        if let Some(duel) = self.duels.get(at).filter(|duel| !duel.is_over) {
            self.decide(at, duel.out.map(|out| !out), false);
        }
    }

    fn decide(&mut self, at: usize, won: [bool; 2], may_replay: bool) {
        let sides = self.duels[at].sides.clone();
        let (is_knockout, is_drawn) = (self.is_knockout(&self.duels[at]), won == [true; 2]);
        let is_replayed = is_knockout && is_drawn && may_replay;
        let better_placed = |&index: &usize| {
            let has_left = self.field[index].presence != Presence::In;
            (has_left, self.seeds.iter().position(|&seed| seed == index))
        };
        let winner = match won {
            [true, false] => Some(sides[0]),
            [false, true] => Some(sides[1]),
            _ if is_knockout && !is_replayed => sides.iter().copied().min_by_key(better_placed),
            _ => None,
        };
        let duel = &mut self.duels[at];
        (duel.is_over, duel.winner, duel.is_drawn) = (true, winner, is_drawn);
        if is_replayed {
            self.add_duel(vec![sides[1], sides[0]], true);
        }
    }

    pub fn is_correctable(&self, now: Millis) -> bool {
        self.stage != Stage::Open && self.last_word_at().is_none_or(|at| now < at)
    }

    pub fn last_word_at(&self) -> Option<Millis> {
        self.ended_at().map(|at| at + LAST_WORD)
    }

    /// Changes who won, and so the points, who goes on and who is champion. The chips stay as played.
    pub fn correct(
        &mut self,
        at: usize,
        winner: Option<&str>,
        is_drawn: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        let refuse = |message| Err(Refusal::new(ErrorCode::IllegalAction, message));
        let Some(duel) = self.duels.get(at).filter(|duel| duel.is_over && !duel.is_bye()) else {
            return refuse("Only a duel that is over can be corrected.");
        };
        if duel.round != self.round || !self.is_correctable(now) {
            return refuse("It is too late to correct this duel.");
        }
        let side = |player| self.index_of(player).filter(|index| duel.sides.contains(index));
        let stranger = || Refusal::new(ErrorCode::NoSuchPlayer, "They were not in this duel.");
        let winner = winner.map(|player| side(player).ok_or_else(stranger)).transpose()?;
        if winner.is_some() && is_drawn {
            return refuse("A drawn duel has no winner.");
        }
        if self.is_knockout(duel) {
            if duel.winner.is_none() {
                return refuse("This duel was drawn; correct the one that was played after it.");
            }
            if winner.is_none_or(|index| self.field[index].presence != Presence::In) {
                return refuse("A knockout duel needs a winner who has not left.");
            }
        }
        let duel = &mut self.duels[at];
        if (duel.winner, duel.is_drawn) != (winner, is_drawn) {
            (duel.winner, duel.is_drawn, duel.is_corrected) = (winner, is_drawn, true);
            for &index in duel.sides.iter().filter(|&&it| is_drawn || winner == Some(it)) {
                self.field[index].missed = 0;
            }
        }
        Ok(())
    }
}
