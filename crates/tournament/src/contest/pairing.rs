//! Who meets whom.

use std::iter;

use super::{Contest, Index};

/// What pairing needs to know of a player's earlier rounds.
#[derive(Clone, Debug, Default)]
pub struct Form {
    pub half_points: u32,
    pub byes: u32,
    pub opponents: Vec<Index>,
    /// Duels that they opened, less those that they did not.
    pub openings: i32,
    pub opened_last: bool,
}

impl Form {
    /// Of two players, the lower opens.
    pub fn turn_to_open(&self) -> (i32, bool) {
        (self.openings, self.opened_last)
    }

    /// Whether it is their turn to open. Before their first duel, either suits them.
    fn is_due_to_open(&self) -> Option<bool> {
        (!self.opponents.is_empty()).then(|| self.turn_to_open() <= (0, false))
    }
}

impl Contest {
    /// Of everyone in the field.
    pub fn forms(&self) -> Vec<Form> {
        let start =
            |score: &super::Score| Form { half_points: score.half_points, ..Form::default() };
        let mut forms: Vec<_> = self.scores().iter().map(start).collect();
        for duel in &self.duels {
            for (side, &index) in duel.sides.iter().enumerate() {
                let form = &mut forms[index];
                match duel.sides.get(1 - side) {
                    None => form.byes += 1,
                    Some(&opponent) => {
                        form.opponents.push(opponent);
                        form.opened_last = side == 0;
                        form.openings += if form.opened_last { 1 } else { -1 };
                    }
                }
            }
        }
        forms
    }
}

/// What each fault costs. One is dearer than a whole round of all those after it.
const SECOND_BYE: i64 = 1 << 40;
const SECOND_MEETING: i64 = 1 << 30;
/// For each player who stands below the bye.
const HIGH_BYE: i64 = 1 << 22;
/// For the square of the gap in half points, so that two small gaps are better than a wide one.
const GAP: i64 = 1 << 6;
const SAME_TURN_TO_OPEN: i64 = 1;

/// The round that costs least, top table first and any bye last. `ranked` is best first.
pub fn swiss(ranked: &[Index], forms: &[Form]) -> Vec<Vec<Index>> {
    // In an odd field, whoever is matched with one more has the bye.
    let size = ranked.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for (high, &index) in ranked.iter().enumerate() {
        let own = &forms[index];
        for low in high + 1..size {
            costs[high * size + low] = match ranked.get(low) {
                None => SECOND_BYE * i64::from(own.byes) + HIGH_BYE * (low - high - 1) as i64,
                Some(&opponent) => {
                    let other = &forms[opponent];
                    let meetings = own.opponents.iter().filter(|&&it| it == opponent).count();
                    let gap = i64::from(own.half_points.abs_diff(other.half_points));
                    let is_due = own.is_due_to_open();
                    let clashes = is_due.is_some() && is_due == other.is_due_to_open();
                    SECOND_MEETING * meetings as i64
                        + GAP * gap * gap
                        + SAME_TURN_TO_OPEN * i64::from(clashes)
                }
            };
        }
    }
    let mates = integer_blossom::min_weight_perfect_matching(&costs, size);
    let pairs = mates.into_iter().enumerate().filter(|(high, low)| high < low);
    let mut pairs: Vec<_> = pairs.map(|(high, low)| pair(ranked, high, low)).collect();
    pairs.sort_by_key(|pair| pair.len() == 1);
    pairs
}

/// The first round of a knockout, from the top of the bracket down. The best meets the worst, or has
/// a bye, and the best two are in different halves.
pub fn bracket(seeds: &[Index]) -> Vec<Vec<Index>> {
    let mut lines = vec![0];
    while lines.len() < seeds.len() {
        let worst = 2 * lines.len() - 1;
        lines = lines.into_iter().flat_map(|seed| [seed, worst - seed]).collect();
    }
    lines.chunks_exact(2).map(|lines| pair(seeds, lines[0], lines[1])).collect()
}

fn pair(ranked: &[Index], high: usize, low: usize) -> Vec<Index> {
    iter::once(ranked[high]).chain(ranked.get(low).copied()).collect()
}
