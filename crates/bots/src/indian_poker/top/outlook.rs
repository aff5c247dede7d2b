//! One player's chance of winning the game, for any way that the round in play may end.

use std::array;

use games::{
    Seat,
    indian_poker::{ANTE, Sight},
    indian_poker_party::SPARE_CHIPS,
};

use super::{
    Goal,
    betting::SEATS,
    network::{FIXED, INPUTS, Network, VARYING, WIDE},
    tally::Traits,
};

/// By seat.
pub(super) type Stacks = [f32; SEATS];

pub struct Outlook<'a> {
    network: &'a Network,
    fixed: [f32; FIXED],
    begun: [f32; WIDE],
    me: Seat,
    /// The other seats that can win.
    rivals: Vec<Seat>,
    dealt_in: [bool; SEATS],
    handicaps: Stacks,
    knockout: bool,
    cards_left: usize,
    /// How many cards a round takes beside the players' own.
    shared: usize,
    mean_ante: f32,
    /// In Party: how many rounds follow, and the stack that a short one is given.
    party: Option<(usize, f32)>,
    /// In Party, a stack under this is short.
    enough: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(network: &'a Network, sight: &Sight, goal: &Goal, rivals: Traits) -> Self {
        let me = sight.viewer.unwrap_or_default();
        let (mut handicaps, mut dealt_in) = ([0.0; SEATS], [false; SEATS]);
        for seat in goal.contenders(sight) {
            handicaps[seat] = goal.handicap(sight, seat);
            dealt_in[seat] = !sight.seats[seat].knocked_out;
        }
        let party = (*goal != Goal::Classic).then(|| {
            let received = goal.contenders(sight).map(|seat| -handicaps[seat]);
            (goal.later_rounds(sight), received.fold(f32::MAX, least))
        });
        let knockout = sight.rules.knockout;
        let flags = [true, party.is_some(), knockout, sight.rules.ten_penalty];
        let fixed = array::from_fn(|at| match flags.get(at) {
            Some(&flag) => f32::from(flag),
            None => 2.0 * rivals.0[at - flags.len()] - 1.0,
        });
        Self {
            network,
            fixed,
            begun: network.begin(&fixed),
            me,
            rivals: goal.contenders(sight).filter(|&seat| seat != me).collect(),
            dealt_in,
            handicaps,
            knockout,
            cards_left: sight.cards_left,
            shared: sight.ranking.shared().len(),
            mean_ante: goal.mean_ante(),
            party,
            enough: (goal.next_ante() + SPARE_CHIPS) as f32,
        }
    }

    /// The network's inputs just before the round of `sight` was dealt, for learning from games
    /// with no shared cards and an ante of 1. None if a tie led to it, since the network is not
    /// asked about a carried pot.
    pub fn before_the_deal(mut self, sight: &Sight) -> Option<[f32; INPUTS]> {
        let mut stacks = [0.0; SEATS];
        for (seat, player) in sight.seats.iter().enumerate().filter(|(_, it)| !it.knocked_out) {
            stacks[seat] = (player.chips + player.bet + ANTE) as f32;
            self.cards_left += 1;
        }
        self.party = self.party.map(|(later, stack)| (later + 1, stack));
        let varying = self.varying(&stacks, sight.opener).filter(|_| sight.carried == 0)?;
        Some(array::from_fn(|at| if at < FIXED { self.fixed[at] } else { varying[at - FIXED] }))
    }

    /// Once `winner` has taken the `pot`.
    pub(super) fn after_win(&self, mut stacks: Stacks, pot: f32, winner: Seat) -> f32 {
        stacks[winner] += pot;
        match self.varying(&stacks, winner) {
            Some(varying) => self.network.finish(self.begun, &varying).chance,
            None => self.share_of_the_win(&stacks),
        }
    }

    pub(super) fn after_tie(&self, mut stacks: Stacks, pot: f32, tied: [bool; SEATS]) -> f32 {
        let players = self.dealt_in.iter().filter(|&&dealt_in| dealt_in).count();
        if self.later_rounds(players) == 0 {
            let each = pot / tied.iter().filter(|&&tied| tied).count() as f32;
            (0..SEATS).filter(|&seat| tied[seat]).for_each(|seat| stacks[seat] += each);
            return self.share_of_the_win(&stacks);
        }
        // Anyone may take the carried pot. The leading rival and the last stand for all of them.
        let score = |seat: &Seat| (stacks[*seat] + self.handicaps[*seat]) as i32;
        let rivals = self.rivals.iter().copied().filter(|&seat| self.dealt_in[seat]);
        let takers = [
            (Some(self.me), 1),
            (rivals.clone().max_by_key(score), 1),
            (rivals.min_by_key(score), players - 2),
        ];
        let chances = takers.iter().map(|&(taker, count)| match taker {
            Some(taker) if count > 0 => count as f32 * self.after_win(stacks, pot, taker),
            _ => 0.0,
        });
        chances.sum::<f32>() / players as f32
    }

    fn later_rounds(&self, players: usize) -> usize {
        self.party.map_or(self.cards_left / (players + self.shared), |(later, _)| later)
    }

    fn share_of_the_win(&self, stacks: &Stacks) -> f32 {
        let score = |seat: Seat| stacks[seat] + self.handicaps[seat];
        if self.rivals.iter().any(|&seat| score(seat) > score(self.me)) {
            return 0.0;
        }
        1.0 / (1 + self.rivals.iter().filter(|&&seat| score(seat) == score(self.me)).count()) as f32
    }

    /// None if the game is over.
    fn varying(&self, stacks: &Stacks, opener: Seat) -> Option<[f32; VARYING]> {
        let stack = |seat: Seat| match self.party {
            Some((_, fresh)) if stacks[seat] < self.enough => stacks[seat] + fresh,
            _ => stacks[seat],
        };
        let (own, score) = (stack(self.me), stacks[self.me] + self.handicaps[self.me]);
        let (mut players, mut before_me, mut shortest) = (1, 0, f32::MAX);
        let (mut first, mut second, mut gaps, mut rivals) = (f32::MAX, f32::MAX, 0.0, 0.0);
        let place = |seat: Seat| (seat + SEATS - opener) % SEATS;
        for &seat in self.rivals.iter().filter(|&&seat| !self.knockout || stacks[seat] > 0.0) {
            let gap = score - stacks[seat] - self.handicaps[seat];
            (first, second) = if gap < first { (gap, first) } else { (first, least(second, gap)) };
            (gaps, rivals) = (gaps + gap, rivals + 1.0);
            if self.dealt_in[seat] {
                players += 1;
                before_me += usize::from(place(seat) < place(self.me));
                shortest = least(shortest, stack(seat));
            }
        }
        let rounds = self.later_rounds(players) as f32;
        if rounds == 0.0 || players == 1 || own == 0.0 || shortest == 0.0 {
            return None;
        }
        let (players, mean) = (players as f32, gaps / rivals);
        let second = if rivals > 1.0 { second } else { first };
        let [first, second, mean, own, shortest] =
            [first, second, mean, own, shortest].map(|chips| chips / self.mean_ante);
        // A gap matters in proportion to how far the scores may still drift.
        let drift = rounds.sqrt();
        let squashed = |value: f32, half_way: f32| value / (value.abs() + half_way);
        Some([
            squashed(first, 2.0 * drift),
            squashed(first, 8.0 * drift),
            squashed(first, 40.0 * drift),
            squashed(second, 2.0 * drift),
            squashed(second, 8.0 * drift),
            squashed(second, 40.0 * drift),
            squashed(mean, 8.0 * drift),
            squashed(mean, 40.0 * drift),
            // Whether folding to the end would keep the lead, and whether one pot could close it.
            (first / (2.0 * rounds + 1.0)).clamp(-1.0, 1.0),
            (first / (players * (rounds + 1.0))).clamp(-1.5, 1.5),
            squashed(first, players * least(own, shortest)),
            2.0 * squashed(own, 30.0) - 1.0,
            2.0 * squashed(own, rounds) - 1.0,
            2.0 * squashed(shortest, 15.0) - 1.0,
            1.0 / rounds,
            2.0 * squashed(rounds, 8.0) - 1.0,
            4.0 / players - 1.0,
            players / 4.0 - 1.0,
            f32::from(opener == self.me),
            before_me as f32 / (players - 1.0),
        ])
    }
}

/// Unlike `f32::min`, a comparison is one instruction in Wasm.
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
