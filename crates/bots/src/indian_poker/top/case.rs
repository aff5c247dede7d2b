//! A decision as the judge is told it: numbers within a few units of 0, of the table and of each move.

use games::{
    Seat,
    indian_poker::{Chips, Move, Sight},
};

use super::{
    Goal, Read,
    network::{LEARNED, squashed},
    raising::Raising,
    search::move_values,
};
use crate::indian_poker::{Odds, counting};

pub const TABLE_FACTS: usize = 51;
pub const MOVE_FACTS: usize = 11;
/// In chips. People who fold to half a pot will often pay these.
const SMALL_RAISES: [Chips; 2] = [1, 2];

pub struct Case {
    pub table: [f32; TABLE_FACTS],
    pub moves: Vec<Choice>,
}

pub struct Choice {
    pub step: Move,
    pub facts: [f32; MOVE_FACTS],
    /// The part of the best move's value that the search expects this one to give up.
    pub(super) loss: f32,
}

impl Case {
    /// For a viewer whose turn it is, in Classic.
    pub fn new(sight: &Sight, read: &Read) -> Self {
        let mut values = move_values(&LEARNED, sight, read, &Goal::Classic, &SMALL_RAISES);
        let best = values.iter().map(|&(_, value)| value).fold(0.0, f32::max);
        let raising = Raising::of(sight, read);
        let facts = [
            &[1.0, signed(best.sqrt()), signed(values[0].1.max(0.0).sqrt()), signed(read.sound)][..],
            &read.traits().0.map(signed),
            &game(sight, read),
            &cards(sight, read, &raising),
            &bets(read, &raising),
        ];
        if raising.only_all_in && is_level_start(sight, read) {
            // If they all go all in, the game ends in this round, and a fold forfeits an even share.
            values.remove(0);
        }
        let moves = values.into_iter().map(|(step, value)| Choice::new(read, step, value, best));
        let table = facts.concat().try_into().expect("as many facts as the judge has inputs");
        Self { table, moves: moves.collect() }
    }
}

impl Choice {
    fn new(read: &Read, step: Move, value: f32, best: f32) -> Self {
        let (before, after) = (read.betting, read.betting.after(read.me, step));
        let legal = before.legal(read.me);
        let chips = after.pot - before.pot;
        let raise = chips.saturating_sub(legal.min);
        let loss = (best - value) / (best + 0.02);
        let facts = [
            2.0 * f32::from(chips == 0),
            2.0 * f32::from(chips == legal.min),
            2.0 * f32::from(raise > 0),
            2.0 * f32::from(raise == 1),
            2.0 * f32::from(raise == 2),
            2.0 * f32::from(chips == legal.max),
            3.0 * squashed(ratio(raise, before.pot + legal.min), 1.0),
            2.0 * ratio(chips, legal.max),
            2.0 * ratio(chips, before.chips[read.me]),
            2.0 * loss,
            2.0 * squashed(loss, 0.1),
        ];
        Self { step, facts, loss }
    }
}

/// The first round, with equal stacks, of a game that the first empty one ends.
fn is_level_start(sight: &Sight, read: &Read) -> bool {
    let is_level = (0..sight.seats.len()).all(|seat| held(sight, seat) == held(sight, read.me));
    sight.round == 1 && is_level && !sight.rules.knockout
}

/// The rules, how far the game has come, and who is ahead.
fn game(sight: &Sight, read: &Read) -> [f32; 14] {
    let (Read { me, betting, .. }, held) = (read, |seat| held(sight, seat) as f32);
    let me = *me;
    let rivals = || Goal::Classic.contenders(sight).filter(|&seat| seat != me);
    let (players, later) =
        (rivals().count() as f32 + 1.0, Goal::Classic.later_rounds(sight) as f32);
    let lead = held(me) - rivals().map(held).fold(0.0, f32::max);
    let shortest = rivals().map(held).fold(f32::MAX, f32::min);
    let limit = (betting.legal(me).max + betting.bets[me]) as f32;
    let all_in = (betting.live())
        .fold(betting.pot as f32, |pot, seat| pot + limit - betting.bets[seat] as f32);
    [
        // Roughly the lead after an all-in, if the bot wins it and if the bot folds.
        squashed(lead + all_in, 30.0),
        squashed(lead - all_in + 2.0 * limit, 15.0),
        f32::from(sight.rules.knockout),
        f32::from(sight.rules.ten_penalty),
        signed(3.0 / players),
        players / 4.0 - 1.0,
        signed(1.0 / (later + 1.0)),
        signed(squashed(later, 4.0)),
        f32::from(sight.round == 1),
        signed(squashed((sight.round - 1) as f32, 3.0)),
        squashed(lead, 4.0),
        squashed(lead, sight.pot as f32),
        squashed(held(me) - shortest, 3.0),
        signed(squashed(shortest, 20.0)),
    ]
}

/// How good the viewer's hand looks, and what the rival with the best card has made of theirs.
fn cards(sight: &Sight, read: &Read, raising: &Raising) -> [f32; 10] {
    let rivals = || read.betting.live().filter(|&seat| seat != read.me);
    let leader = rivals().max_by_key(|&seat| read.ranks[seat]).unwrap_or(read.me);
    let others = rivals().filter(|&seat| seat != leader);
    let (best, second) = (read.ranks[leader], others.map(|seat| read.ranks[seat]).max());
    let unseen = counting::unseen(sight).map(f32::from);
    let counted = Odds::from_weights(unseen, best);
    let believed = Odds::from_weights(std::array::from_fn(|rank| read.own[rank]), best);
    [
        signed(counted.higher.sqrt()),
        signed(counted.share().sqrt()),
        signed(squashed(counted.share() * sight.seats.len() as f32, 1.0)),
        signed(believed.higher.sqrt()),
        signed(believed.share()),
        signed(believed.tie.sqrt()),
        signed(Odds::from_weights(unseen, second.unwrap_or(0)).share().sqrt()),
        f32::from(second == Some(best)),
        f32::from(raising.by_seat[leader]),
        f32::from(read.betting.bets[leader] == 0),
    ]
}

/// What staying in costs, and how the betting has gone.
fn bets(read: &Read, raising: &Raising) -> [f32; 15] {
    let (betting, legal) = (read.betting, read.betting.legal(read.me));
    let limit = legal.max + betting.bets[read.me];
    let rivals = || betting.live().filter(|&seat| seat != read.me);
    let some = |count: usize| signed(squashed(count as f32, 1.5));
    [
        signed(2.0 * ratio(legal.min, betting.pot + legal.min)),
        signed(1.0 / legal.min as f32),
        signed(ratio(betting.highest, limit)),
        signed(ratio(betting.bets[read.me], limit)),
        signed(squashed(betting.pot as f32, limit as f32)),
        some(rivals().count() - 1),
        some(rivals().filter(|&seat| betting.bets[seat] == 0).count()),
        some(rivals().filter(|&seat| betting.bets[seat] == betting.highest.max(1)).count()),
        some(rivals().filter(|&seat| raising.by_seat[seat]).count()),
        some(read.forecasts.iter().flatten().count() + 1 - betting.live().count()),
        some(raising.count),
        f32::from(raising.by_seat[read.me]),
        f32::from(raising.chips == 1),
        signed(squashed(raising.pots, 1.0)),
        2.0 * raising.rashest,
    ]
}

/// A seat's chips as they were at the deal.
fn held(sight: &Sight, seat: Seat) -> Chips {
    sight.seats[seat].chips + sight.seats[seat].bet
}

fn ratio(part: Chips, whole: Chips) -> f32 {
    part as f32 / whole as f32
}

fn signed(from_0_to_1: f32) -> f32 {
    2.0 * from_0_to_1 - 1.0
}
