//! One player's mistakes in a duel, added up a few decisions at a time.

use std::collections::BTreeMap;

use bots::indian_poker::top::{self, Goal, Habits};
use games::{
    Seat,
    indian_poker::{Game, Move, Sight},
    record::{ReplayError, check_version},
};
use protocol::improvement::{Mistake, MistakeKind};
use serde::{Deserialize, Serialize};
use tables::FinishedGame;

use crate::{
    cost::{Judgement, LEAST_COST, judge},
    review::{after, duel, own_turns},
    weigh::chips_of,
};

/// The work of one call to [`Study::go_on`], which must fit in a request. Judging a decision is 1.
const MOST_WORK: u32 = 7;
/// Asking the top bot about a move.
const SECOND_OPINION: u32 = 2;
/// Anything rarer may be only a trace that the solver left.
const LEAST_CHANCE: f32 = 0.02;

/// It is stored as JSON, so a change to its fields or to the measure raises [`Study::VERSION`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// How many of the player's turns it has been through.
    pub turns: usize,
    pub is_done: bool,
    /// The turns that did not time out.
    pub decisions: u32,
    /// What all the mistakes cost.
    pub chips: f32,
    /// How many there were of each kind, and the costliest.
    pub mistakes: BTreeMap<MistakeKind, (u32, Mistake)>,
}

impl Study {
    pub const VERSION: u32 = 1;

    /// Only a duel of Classic has anything to study.
    pub fn suits(finished: &FinishedGame) -> bool {
        duel(finished).is_some()
    }

    /// Goes through the next few turns of `seat`.
    pub fn go_on(&mut self, finished: &FinishedGame, seat: Seat) -> Result<(), ReplayError> {
        let Some(record) = duel(finished) else {
            self.is_done = true;
            return Ok(());
        };
        check_version(finished.record.version)?;
        let (turns, mut work) = (own_turns(record, seat)?, 0);
        while let Some(&at) = turns.get(self.turns).filter(|_| work + SECOND_OPINION < MOST_WORK) {
            work += self.note(&after(record, at)?, seat, record.moves[at]);
        }
        self.is_done = self.turns >= turns.len();
        Ok(())
    }

    /// Adds the turn of `seat` at which `game` stands, and gives the work that it took.
    pub fn note(&mut self, game: &Game, seat: Seat, played: Move) -> u32 {
        let number = self.turns;
        self.turns += 1;
        if played == Move::Timeout {
            return 1;
        }
        self.decisions += 1;
        let sight = game.sight(Some(seat));
        let judgement = judge(&sight, seat, played);
        if judgement.cost < LEAST_COST {
            return 1;
        }
        if !plays_to_win(game, &sight, played) {
            let kind = kind_of(&sight, played, &judgement);
            let mistake = Mistake { number, round: sight.round, chips: judgement.cost };
            let (count, worst) = self.mistakes.entry(kind).or_insert((0, mistake));
            *count += 1;
            if mistake.chips > worst.chips {
                *worst = mistake;
            }
            self.chips += mistake.chips;
        }
        1 + SECOND_OPINION
    }
}

/// The chips given up a decision, over all of `studies`. None if they hold no decision.
pub fn chips_a_decision<'a>(studies: impl IntoIterator<Item = &'a Study>) -> Option<f32> {
    let add = |(chips, decisions), it: &Study| (chips + it.chips, decisions + it.decisions);
    let (chips, decisions) = studies.into_iter().fold((0.0, 0), add);
    (decisions > 0).then(|| chips / decisions as f32)
}

/// Chips may be well spent on guarding a lead, on catching up or on a rival's habit. The top bot
/// weighs all three, so what it would do too is no mistake.
fn plays_to_win(game: &Game, sight: &Sight, played: Move) -> bool {
    let is_raise = |step| sight.legal.is_some_and(|legal| chips_of(step) > legal.min);
    let is_alike = |step| {
        let is_near =
            chips_of(step) <= 2 * chips_of(played) && chips_of(played) <= 2 * chips_of(step);
        step == played || (is_raise(step) && is_raise(played) && is_near)
    };
    let mix = top::strategy(sight, &Habits::of(&game.history()), &Goal::Classic);
    mix.moves().iter().filter(|it| is_alike(it.0)).map(|it| it.1).sum::<f32>() >= LEAST_CHANCE
}

fn kind_of(sight: &Sight, played: Move, judgement: &Judgement) -> MistakeKind {
    let advice =
        judgement.sound.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(played, |it| it.0);
    // With a weak hand the larger bet is a bluff, and a newcomer's lesson is still to get out.
    let is_timid = chips_of(played) < chips_of(advice) && judgement.weighing.share >= 0.5;
    match played {
        Move::Bet(_) if is_timid => MistakeKind::BetTooLittle,
        Move::Bet(chips) if sight.legal.is_some_and(|legal| chips > legal.min) => {
            MistakeKind::RaisedTooMuch
        }
        Move::Bet(_) => MistakeKind::PaidWhenBeaten,
        _ => MistakeKind::FoldedTooSoon,
    }
}
