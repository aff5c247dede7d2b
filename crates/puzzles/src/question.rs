//! A decision with two or three moves to offer, of which one is clearly the best.

use bots::indian_poker::Style;
use games::{
    Rank, Seat,
    indian_poker::{Move, Sight},
};
use protocol::puzzle::{Choice, Puzzle};
use rand::{RngExt, rngs::StdRng};
use replay::{Effort, LEAST_COST, chips_of, reason, weigh};
use tables::indian_poker::action;

const SAME_READING: f32 = 0.025;
/// It differs from the review's in every setting.
const SECOND_SOLVE: Effort =
    Effort { iterations: 300, sizes: &[0.5, 1.0, 2.0], sized_ahead: 1, tremble: 0.01 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Fold,
    /// A match, or an opening chip.
    Least,
    More,
}

pub struct Question {
    /// In the order of [`Answer`].
    pub choices: Vec<Choice>,
    sight: Sight,
    me: Seat,
    answer: Answer,
    best: Move,
}

impl Question {
    /// None unless the review's solve finds that `answer` is clearly the best. It is the viewer's turn.
    pub fn at(sight: Sight, answer: Answer, rng: &mut StdRng) -> Option<Self> {
        let (me, moves) = (sight.viewer?, moves(&sight, rng)?);
        let first = weigh(&sight, me, Move::Fold, Effort::REVIEW);
        let shortfall = |step: Move| first.of(step).map_or(f32::MAX, |it| it.shortfall);
        let least = moves.iter().min_by(|a, b| shortfall(a.1).total_cmp(&shortfall(b.1)));
        let &(_, best) = least.filter(|it| it.0 == answer)?;

        let mut choices = Vec::new();
        for &(kind, step) in moves.iter().filter(|it| it.0 != answer) {
            // Each is solved as the review would solve it, had it been played.
            let weighing = weigh(&sight, me, step, Effort::REVIEW);
            let (advice, wrong) = (weighing.of(best)?, weighing.played());
            // Where solves read the bets differently, no one reading should be taught.
            if (weighing.share - first.share).abs() > SAME_READING {
                return None;
            }
            let cost = wrong.shortfall - advice.shortfall;
            if cost >= clear(&sight) && advice.shortfall < LEAST_COST {
                let reason = reason(&sight, me, &weighing, advice, wrong);
                let cost = (cost * 10.0).round() / 10.0;
                choices.push(Choice { action: action(step), cost, reason });
            } else if kind != Answer::More || sight.round_moves.is_empty() {
                // A raise can be left out. A question without its fold, match or bet looks wrong.
                return None;
            }
        }
        // A right answer is explained against the least bet, and that one against the next best.
        let against = match answer {
            Answer::Fold => choices.first(),
            Answer::Least => choices.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)),
            Answer::More => choices.last(),
        };
        choices.insert(answer as usize, Choice { action: action(best), cost: 0.0, ..*against? });
        Some(Self { sight, answer, choices, me, best })
    }

    /// Whether a second solve also finds the answer sound, and every other choice clearly worse.
    pub fn is_confirmed(&self) -> bool {
        let weighing = weigh(&self.sight, self.me, self.best, SECOND_SOLVE);
        let least = weighing.played().shortfall;
        let is_worse = |choice: &Choice| {
            let weighed = weighing.moves.iter().find(|it| action(it.step) == choice.action);
            weighed.is_some_and(|it| it.shortfall - least >= clear(&self.sight))
        };
        least < LEAST_COST && self.choices.iter().filter(|it| it.cost > 0.0).all(is_worse)
    }

    /// How often a bot's move is of the same kind as the answer.
    pub fn chance_for(&self, style: &Style) -> f32 {
        let least = self.sight.legal.map(|legal| Move::Bet(legal.min));
        let kind = |step| match step {
            Move::Fold => Answer::Fold,
            _ if Some(step) == least || self.choices.len() == 2 => Answer::Least,
            _ => Answer::More,
        };
        let mix = style.strategy(&self.sight);
        mix.moves().iter().filter(|it| kind(it.0) == self.answer).map(|it| it.1).sum()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let gist = |it: &Self| (it.answer, it.sight.pot, it.sight.round_moves.len());
        gist(self) == gist(other)
    }

    /// The rival's.
    pub fn rank(&self) -> Rank {
        self.choices[0].reason.card.rank
    }
}

/// How many chips less each wrong choice must win, in both solves: a tenth of what is at stake.
fn clear(sight: &Sight) -> f32 {
    let least = sight.legal.map_or(0, |legal| legal.min);
    ((sight.pot + least) as f32 / 10.0).max(0.5)
}

/// The bigger bet is one by the pot, or at times the most that is allowed.
fn moves(sight: &Sight, rng: &mut StdRng) -> Option<Vec<(Answer, Move)>> {
    let legal = sight.legal?;
    let to_match = if sight.round_moves.is_empty() { 0 } else { legal.min };
    let by_the_pot = (sight.pot + 2 * to_match).min(legal.max);
    let more = if rng.random_ratio(1, 5) { legal.max } else { by_the_pot };
    let more = (more > legal.min).then_some((Answer::More, Move::Bet(more)));
    let always = [(Answer::Fold, Move::Fold), (Answer::Least, Move::Bet(legal.min))];
    Some(always.into_iter().chain(more).collect())
}

impl From<Question> for Puzzle {
    fn from(Question { sight, choices, me, .. }: Question) -> Self {
        Self {
            ten_penalty: sight.rules.ten_penalty,
            round: sight.round,
            pot: sight.pot,
            chips: [me, 1 - me].map(|seat| sight.seats[seat].chips),
            bets: sight.round_moves.iter().map(|&(_, step)| chips_of(step)).collect(),
            card: choices[0].reason.card,
            choices,
            table: sight.into(),
        }
    }
}
