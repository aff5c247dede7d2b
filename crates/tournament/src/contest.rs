//! The rules of play: who has entered, who meets whom, and who has won.

pub mod pairing;
mod results;
mod standings;

use driver::{Millis, PlayerId};
use protocol::{
    ErrorCode, Refusal,
    tournament::{PLAYERS, TournamentPhase, TournamentPlan},
};
use rand::{RngExt, rngs::StdRng};
use serde::{Deserialize, Serialize};
pub use standings::Score;

const LONGEST_HOLD: Millis = 600_000;

/// A place in [`Contest::field`].
pub type Index = usize;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// As the organiser asked, until the start fits them to the field.
    swiss_rounds: u32,
    cut: u32,
    is_entry_closed: bool,
    field: Vec<Entry>,
    /// Who made the knockout, best first.
    seeds: Vec<Index>,
    /// Of every round so far. Those of a knockout round are in the order of the bracket.
    duels: Vec<Duel>,
    round: u32,
    stage: Stage,
    held_until: Option<Millis>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: PlayerId,
    pub presence: Presence,
    /// The last tie-break, where the lower is the better. Until the start, the order of arrival.
    lot: u32,
    /// Duels in a row that they never sat down to.
    missed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    In,
    Withdrawn,
    Removed,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Open,
    Playing,
    Between { next_at: Millis },
    Over { at: Millis },
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub round: u32,
    /// The first opens. A bye has one.
    pub sides: Vec<Index>,
    /// Who has left since it was paired. Coming back does not undo that.
    pub out: [bool; 2],
    pub is_replay: bool,
    pub is_over: bool,
    /// In the knockout, whoever goes on, even from a draw.
    pub winner: Option<Index>,
    pub is_drawn: bool,
    pub is_corrected: bool,
    pub net_chips: [i32; 2],
    pub game: Option<String>,
}

impl Contest {
    pub fn new(swiss_rounds: u32, cut: u32) -> Self {
        Self {
            swiss_rounds,
            cut,
            is_entry_closed: false,
            field: Vec::new(),
            seeds: Vec::new(),
            duels: Vec::new(),
            round: 0,
            stage: Stage::Open,
            held_until: None,
        }
    }

    pub fn field(&self) -> &[Entry] {
        &self.field
    }

    pub fn duels(&self) -> &[Duel] {
        &self.duels
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn phase(&self) -> TournamentPhase {
        match self.stage {
            Stage::Open => TournamentPhase::Open,
            Stage::Over { .. } => TournamentPhase::Over,
            _ if self.seeds.is_empty() => TournamentPhase::Swiss,
            _ => TournamentPhase::Knockout,
        }
    }

    pub fn ended_at(&self) -> Option<Millis> {
        if let Stage::Over { at } = self.stage { Some(at) } else { None }
    }

    /// For the field as it stands, where that can still change it.
    pub fn plan(&self) -> TournamentPlan {
        let present = self.field.iter().filter(|it| it.presence == Presence::In).count() as u32;
        let (players, swiss_rounds) = match self.stage {
            Stage::Open => {
                let players = present.max(*PLAYERS.start());
                (players, self.swiss_rounds.min(players / 2))
            }
            _ => (present, self.swiss_rounds),
        };
        let knockout_players = if !self.seeds.is_empty() {
            self.seeds.len() as u32
        } else if swiss_rounds == 0 {
            players
        } else if players < 2 {
            0
        } else {
            self.cut.min(1 << players.ilog2())
        };
        TournamentPlan { swiss_rounds, knockout_players }
    }

    pub fn index_of(&self, player: &str) -> Option<Index> {
        self.field.iter().position(|entry| entry.player == player)
    }

    /// Someone who leaves before they are ever paired leaves no trace, and frees their place.
    pub fn is_listed(&self, index: Index) -> bool {
        self.field[index].presence == Presence::In || self.duels_of(index).next().is_some()
    }

    pub fn has_entered(&self, player: &str) -> bool {
        self.index_of(player).is_some_and(|index| self.is_listed(index))
    }

    /// The duel that they are to be in now.
    pub fn live_duel_of(&self, player: &str) -> Option<usize> {
        let index = self.index_of(player)?;
        let is_theirs = |duel: &Duel| duel.side_of(index).is_some_and(|side| !duel.out[side]);
        self.duels.iter().rposition(|duel| !duel.is_over && is_theirs(duel))
    }

    fn duels_of(&self, index: Index) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |duel| duel.sides.contains(&index))
    }

    /// Missed the cut, or lost in the knockout.
    pub fn is_out(&self, index: Index) -> bool {
        let is_lost = |duel: &Duel| duel.winner.is_some_and(|winner| winner != index);
        !self.seeds.is_empty()
            && (!self.seeds.contains(&index)
                || self.duels_of(index).any(|duel| self.is_knockout(duel) && is_lost(duel)))
    }

    fn is_contending(&self, index: Index) -> bool {
        self.field[index].presence == Presence::In && !self.is_out(index)
    }

    fn is_knockout(&self, duel: &Duel) -> bool {
        duel.round > self.swiss_rounds
    }

    /// Whether someone new could join.
    pub fn check_entry(&self) -> Result<(), Refusal> {
        self.check_rounds_remain()?;
        if self.is_entry_closed {
            return Err(entry_closed());
        }
        if (0..self.field.len()).filter(|&it| self.is_listed(it)).count() >= *PLAYERS.end() as usize
        {
            let message = format!("A tournament takes at most {} players.", PLAYERS.end());
            return Err(within_players(Refusal::new(ErrorCode::RoomFull, message)));
        }
        Ok(())
    }

    fn check_rounds_remain(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Open || self.ended_at().is_none() && self.round < self.swiss_rounds
        {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::GameUnderWay, "No Swiss round is left to join."))
    }

    /// Someone who has played may return even when entry is closed.
    pub fn join(&mut self, player: &str, rng: &mut StdRng) -> Result<(), Refusal> {
        let own = self.index_of(player);
        if let Some(index) = own.filter(|&index| self.is_listed(index)) {
            match self.field[index].presence {
                Presence::In => {}
                Presence::Removed => return Err(removed()),
                Presence::Withdrawn => {
                    self.check_rounds_remain()?;
                    (self.field[index].presence, self.field[index].missed) = (Presence::In, 0);
                }
            }
            return Ok(());
        }
        self.check_entry()?;
        let lot = match self.stage {
            Stage::Open => self.field.iter().map(|it| it.lot + 1).max().unwrap_or_default(),
            _ => rng.random(),
        };
        let entry = Entry { player: player.to_owned(), presence: Presence::In, lot, missed: 0 };
        match own.or_else(|| (0..self.field.len()).find(|&index| !self.is_listed(index))) {
            Some(free) => self.field[free] = entry,
            None => self.field.push(entry),
        }
        Ok(())
    }

    /// Someone who is out already has nothing to withdraw from.
    pub fn withdraw(&mut self, player: &str) {
        if self.index_of(player).is_some_and(|index| !self.is_out(index)) {
            self.leave(player, Presence::Withdrawn);
        }
    }

    /// Withdraws or removes them. Once it is over, the places stand.
    pub fn leave(&mut self, player: &str, presence: Presence) {
        let Some(index) = self.index_of(player).filter(|_| self.ended_at().is_none()) else {
            return;
        };
        if self.field[index].presence != Presence::Removed {
            self.field[index].presence = presence;
        }
        for duel in self.duels.iter_mut().filter(|duel| !duel.is_over) {
            if let Some(side) = duel.side_of(index) {
                duel.out[side] = true;
            }
        }
    }

    /// Gives a guest's entry to their account. If both have entered, the account keeps the entry
    /// with more to play for, and the other is withdrawn under the guest's id.
    pub fn hand_over(&mut self, from: &str, to: &str) {
        let Some(guest) = self.index_of(from) else { return };
        if let Some(account) = self.index_of(to) {
            let order = self.order();
            let is_seated = self.live_duel_of(to).is_some();
            let worth = |index: Index| {
                let from_last = order.iter().rev().position(|&it| it == index);
                (self.is_contending(index), is_seated && index == account, from_last)
            };
            if worth(guest) > worth(account) {
                to.clone_into(&mut self.field[guest].player);
                from.clone_into(&mut self.field[account].player);
            }
            self.leave(from, Presence::Withdrawn);
        } else {
            to.clone_into(&mut self.field[guest].player);
        }
    }

    pub fn close_entry(&mut self, is_closed: bool) {
        self.is_entry_closed = is_closed;
    }

    pub fn start(&mut self, rng: &mut StdRng) -> Result<(), Refusal> {
        if self.stage != Stage::Open {
            return Err(Refusal::new(ErrorCode::GameUnderWay, "The tournament has started."));
        }
        if self.contenders().len() < *PLAYERS.start() as usize {
            let message = format!("A tournament needs at least {} players.", PLAYERS.start());
            return Err(within_players(Refusal::new(ErrorCode::NotEnoughPlayers, message)));
        }
        self.swiss_rounds = self.plan().swiss_rounds;
        self.field.iter_mut().for_each(|entry| entry.lot = rng.random());
        self.pair_next_round();
        Ok(())
    }

    pub fn hold(&mut self, is_held: bool, now: Millis) -> Result<(), Refusal> {
        if matches!(self.stage, Stage::Open | Stage::Over { .. }) {
            return Err(Refusal::new(ErrorCode::NoGameInPlay, "There is no next round to hold."));
        }
        self.held_until = is_held.then_some(now + LONGEST_HOLD);
        Ok(())
    }

    pub fn is_held(&self) -> bool {
        self.held_until.is_some()
    }

    pub fn next_round_at(&self) -> Option<Millis> {
        let Stage::Between { next_at } = self.stage else { return None };
        Some(next_at.max(self.held_until.unwrap_or_default()))
    }

    /// When [`Self::advance`] next has something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.held_until.or(self.next_round_at())
    }

    /// Ends a round whose duels are all over, and starts the next once `gap` has passed.
    pub fn advance(&mut self, now: Millis, gap: Millis) {
        self.held_until.take_if(|until| *until <= now);
        loop {
            if self.stage == Stage::Playing && self.duels.iter().all(|duel| duel.is_over) {
                self.stage = Stage::Between { next_at: now + gap };
            }
            let Some(next_at) = self.next_round_at() else { return };
            let is_decided = self.contenders().len() < 2;
            let is_last = match self.seeds.len() {
                0 => is_decided || self.round == self.swiss_rounds && self.cut == 0,
                _ => self.winners_in_bracket().len() < 2,
            };
            if is_last {
                (self.stage, self.held_until) = (Stage::Over { at: now }, None);
            } else if is_decided || next_at <= now {
                // With one player left, the rest of the bracket is walkovers.
                self.pair_next_round();
            } else {
                return;
            }
        }
    }

    /// Who could still win, best first.
    fn contenders(&self) -> Vec<Index> {
        self.swiss_order().into_iter().filter(|&index| self.is_contending(index)).collect()
    }

    fn pair_next_round(&mut self) {
        let mut contenders = self.contenders();
        let forms = self.forms();
        let pairs = if self.round < self.swiss_rounds {
            pairing::swiss(&contenders, &forms)
        } else if self.seeds.is_empty() {
            contenders.truncate(self.plan().knockout_players as usize);
            self.seeds = contenders;
            pairing::bracket(&self.seeds)
        } else {
            self.winners_in_bracket().chunks(2).map(<[Index]>::to_vec).collect()
        };
        (self.round, self.stage, self.held_until) = (self.round + 1, Stage::Playing, None);
        for mut sides in pairs {
            sides.sort_by_key(|&index| forms[index].turn_to_open());
            self.add_duel(sides, false);
        }
    }

    fn add_duel(&mut self, sides: Vec<Index>, is_replay: bool) {
        let has_left = |&index: &Index| self.field[index].presence != Presence::In;
        let out = [0, 1].map(|side| sides.get(side).is_some_and(has_left));
        let bye = (sides.len() == 1).then(|| sides[0]);
        let (round, is_over) = (self.round, bye.is_some());
        let duel = Duel { round, sides, out, is_replay, is_over, winner: bye, ..Duel::default() };
        self.duels.push(duel);
        if out.contains(&true) {
            self.call_off(self.duels.len() - 1);
        }
    }

    /// Who has come through this round of the knockout, from the top of the bracket down.
    fn winners_in_bracket(&self) -> Vec<Index> {
        let round = || self.duels.iter().filter(|duel| duel.round == self.round);
        let winner_of = |first: &Duel| {
            round().filter_map(|duel| duel.winner).find(|winner| first.sides.contains(winner))
        };
        round().filter(|duel| !duel.is_replay).filter_map(winner_of).collect()
    }

    /// Whether every index leads somewhere. A panic would reset every object in the same instance.
    pub(crate) fn is_consistent(&self) -> bool {
        let named = self.duels.iter().flat_map(|duel| duel.sides.iter().chain(&duel.winner));
        let has_its_sides = |duel: &Duel| duel.sides.len() == 2 || duel.is_bye() && duel.is_over;
        named.chain(&self.seeds).all(|&index| index < self.field.len())
            && self.duels.iter().all(has_its_sides)
    }
}

impl Duel {
    pub fn is_bye(&self) -> bool {
        self.sides.len() == 1
    }

    fn side_of(&self, index: Index) -> Option<usize> {
        self.sides.iter().position(|&it| it == index)
    }
}

fn within_players(refusal: Refusal) -> Refusal {
    refusal.within(*PLAYERS.start(), *PLAYERS.end())
}

pub(crate) fn entry_closed() -> Refusal {
    Refusal::new(ErrorCode::RoomLocked, "The organiser has closed this tournament to newcomers.")
}

pub(crate) fn removed() -> Refusal {
    Refusal::new(ErrorCode::Removed, "You were removed from this tournament.")
}
