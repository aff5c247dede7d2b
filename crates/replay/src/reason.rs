//! Why one move of a duel is better than another: the one fact that settles it.

use bots::indian_poker::{Odds, heads_up::Round, maybe_own, solver::RANKS, to_beat};
use games::{
    Seat,
    indian_poker::{Move, Sight, TEN_PENALTY},
};
use protocol::reason::{Point, Reason};

use crate::{
    cost::{Judgement, LEAST_COST, serves_the_game},
    weigh::{Weighed, Weighing, chips_of},
};

/// Bets that move the chance by fewer points go unmentioned, unless that crosses the price.
const TELLING: u8 = 10;
/// From this share, a bet wants to be paid. Under it, a bet wants a fold.
const AHEAD: f32 = 0.5;
/// From this share, nobody wonders about folding. The question is why not to bet more.
const WELL_AHEAD: f32 = 0.65;
/// A move that sound play makes less often is not the one to explain.
const USUAL: f32 = 0.1;
/// With less, an opening chip is a bluff.
const A_CHANCE: f32 = 0.2;

/// Why the move that was played is sound, or else why the commonest sound move is better.
pub(super) fn for_played(sight: &Sight, me: Seat, judgement: &Judgement) -> Reason {
    let Judgement { sound, cost, weighing } = judgement;
    let played = weighing.played();
    let rank = |it: &&(Move, f32)| if it.0 == played.step && it.1 >= USUAL { 2.0 } else { it.1 };
    let advice = sound.iter().max_by(|a, b| rank(a).total_cmp(&rank(b)));
    let advice = advice.and_then(|it| weighing.of(it.0)).unwrap_or(played);
    let other = if *cost >= LEAST_COST { played } else { tempting(weighing, advice) };
    reason(sight, me, weighing, advice, other)
}

/// The move that a player would most likely ask about in place of `advice`.
fn tempting(weighing: &Weighing, advice: Weighed) -> Weighed {
    let mut moves = weighing.moves.clone();
    moves.sort_by_key(|it| chips_of(it.step));
    let (fold, least) = (moves[0], moves[1]);
    if advice.step != least.step {
        return least;
    }
    let too_much = moves.get(2).filter(|it| it.shortfall >= LEAST_COST);
    too_much.copied().filter(|_| weighing.share >= WELL_AHEAD).unwrap_or(fold)
}

/// Why `advice` is at least as good as `other`. Both are of `weighing`, and it is the turn of `me`.
pub fn reason(
    sight: &Sight,
    me: Seat,
    weighing: &Weighing,
    advice: Weighed,
    other: Weighed,
) -> Reason {
    let card = sight.seats[1 - me].card.expect("a duellist sees their rival's card");
    let (cards, seen) = (maybe_own(sight), to_beat(sight));
    let (counted, read) = (percent(Odds::counted(sight).share()), percent(weighing.share));
    let point = point(sight, me, weighing, advice, other);
    let is_telling = match point {
        Point::GameWon | Point::LastChance => false,
        Point::Close { .. } => counted != read,
        Point::Cheap { needs, .. } if counted <= needs => true,
        Point::Dear { needs, .. } if counted >= needs => true,
        _ => counted.abs_diff(read) >= TELLING,
    };
    Reason {
        order: sight.ranking.order(),
        card,
        hand: sight.ranking.hand(card.rank),
        unseen: cards.iter().sum(),
        better: cards[seen + 1..].iter().sum(),
        equal: cards[seen],
        counted,
        read: is_telling.then_some(read),
        point,
    }
}

fn point(sight: &Sight, me: Seat, weighing: &Weighing, advice: Weighed, other: Weighed) -> Point {
    if serves_the_game(sight, me, advice.step) {
        return if advice.step == Move::Fold { Point::GameWon } else { Point::LastChance };
    }
    let (own, rival) = (sight.seats[me], sight.seats[1 - me]);
    let (to_match, pot) = (rival.bet - own.bet, sight.pot);
    let (advised, instead) = (chips_of(advice.step), chips_of(other.step));
    let gain = other.shortfall - advice.shortfall;
    let first_fined = RANKS - Round::of(sight, [0, 1]).fined;
    let fined = maybe_own(sight)[first_fined..].iter().sum();
    let bluff = Point::Bluff {
        chips: advised,
        folds: percent(advice.folds),
        penalty: if to_beat(sight) >= first_fined { rival.chips.min(TEN_PENALTY) } else { 0 },
    };

    // The penalty is the reason when a fold would do without it.
    if instead == 0 && weighing.fine > gain.max(LEAST_COST) {
        return Point::Penalty { fined, chips: own.chips.min(TEN_PENALTY) };
    }
    if advised.max(instead) > to_match.max(1) {
        return match (advised > instead, weighing.share >= AHEAD) {
            (true, true) => Point::Ahead { chips: advised },
            (true, false) => bluff,
            (false, _) if other.share_if_met < AHEAD || advised <= to_match => {
                Point::TooMuch { chips: instead, if_met: percent(other.share_if_met) }
            }
            (false, _) => Point::ScaresOff { chips: instead, folds: percent(other.folds) },
        };
    }
    // What is left is a fold against the least that stays in.
    let (chips, needs) = (to_match, percent(to_match as f32 / (pot + to_match) as f32));
    let chance = percent(weighing.share);
    match (to_match > 0, advised > 0) {
        (true, true) if chance > needs => Point::Cheap { chips, pot, needs },
        (true, false) if chance < needs => {
            Point::Dear { chips, pot, needs, fined: (first_fined < RANKS).then_some(fined) }
        }
        (true, _) => Point::Close { chips, pot, needs },
        (false, _) if gain < LEAST_COST => Point::Marginal,
        (false, true) if weighing.share < A_CHANCE => bluff,
        (false, true) => Point::WorthAChip { pot },
        (false, false) => Point::NotWorthAChip,
    }
}

/// Never rounds so far that a chance looks like a certainty.
fn percent(chance: f32) -> u8 {
    const SURE: f32 = 1e-6;
    let rounded = (chance * 100.0).round() as u8;
    if (SURE..1.0 - SURE).contains(&chance) { rounded.clamp(1, 99) } else { rounded }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, mem::discriminant};

    use games::indian_poker::full_deck;

    use super::*;
    use crate::{
        cost::judge,
        weigh::tests::{decisions, unseen_cards},
    };

    #[test]
    fn every_number_agrees_with_a_count_of_the_cards_and_supports_the_advice() {
        let mut kinds = HashSet::new();
        for (sight, me, played) in decisions(40) {
            let judgement = judge(&sight, me, played);
            let reason = for_played(&sight, me, &judgement);
            let (own, rival, cards) = (sight.seats[me], sight.seats[1 - me], unseen_cards(&sight));
            let place = |card: games::Card| sight.ranking.strength(card.rank);
            let count = |fits: &dyn Fn(games::Card) -> bool| {
                cards.iter().filter(|&&card| fits(card)).count() as u8
            };
            let theirs = rival.card.unwrap();
            let better = count(&|card| place(card) > place(theirs));
            let equal = count(&|card| card.rank == theirs.rank);
            let is = |percent: u8, share: f32| (f32::from(percent) - share * 100.0).abs() < 1.0;
            let story = format!("{reason:?} after {played} in {sight:?}");
            assert_eq!(
                (reason.card, reason.unseen, reason.better, reason.equal),
                (theirs, cards.len() as u8, better, equal)
            );
            let share = (f32::from(better) + f32::from(equal) / 2.0) / cards.len() as f32;
            assert!(is(reason.counted, share), "{story}");
            assert!(reason.read.is_none_or(|read| is(read, judgement.weighing.share)), "{story}");

            let chance = reason.read.unwrap_or(reason.counted);
            let is_price = |chips, pot, needs| {
                (chips, pot) == (rival.bet - own.bet, sight.pot)
                    && is(needs, chips as f32 / (chips + pot) as f32)
            };
            let is_fined = |card: games::Card| sight.ranking.is_penalised(card.rank);
            let fined_cards = (sight.rules.ten_penalty && full_deck().into_iter().any(is_fined))
                .then(|| count(&is_fined));
            let bet = |chips| judgement.weighing.of(Move::Bet(chips)).unwrap();
            let is_sound = |step: Move| judgement.sound.iter().any(|it| it.0 == step);
            let holds = match reason.point {
                Point::Cheap { chips, pot, needs } => {
                    is_price(chips, pot, needs) && chance > needs && is_sound(Move::Bet(chips))
                }
                Point::Dear { chips, pot, needs, fined } => {
                    is_price(chips, pot, needs) && chance < needs && fined == fined_cards
                }
                Point::Close { chips, pot, needs } => {
                    is_price(chips, pot, needs) && judgement.cost < 2.0 * LEAST_COST
                }
                Point::WorthAChip { pot } => pot == sight.pot && is_sound(Move::Bet(1)),
                Point::Penalty { fined, chips } => {
                    fined > 0 && Some(fined) == fined_cards && chips == own.chips.min(10)
                }
                Point::Bluff { chips, folds, penalty } => {
                    let is_due = sight.rules.ten_penalty && is_fined(theirs);
                    let due = if is_due { rival.chips.min(10) } else { 0 };
                    is(folds, bet(chips).folds) && penalty == due && is_sound(Move::Bet(chips))
                }
                Point::TooMuch { chips, if_met } => is(if_met, bet(chips).share_if_met),
                Point::ScaresOff { chips, folds } => is(folds, bet(chips).folds),
                Point::Ahead { chips } => chance >= 40 && is_sound(Move::Bet(chips)),
                Point::NotWorthAChip | Point::GameWon => is_sound(Move::Fold),
                Point::LastChance => !is_sound(Move::Fold),
                Point::Marginal => judgement.cost < 2.0 * LEAST_COST,
            };
            assert!(holds, "{story}");
            kinds.insert(discriminant(&reason.point));
        }
        assert_eq!(kinds.len(), 13, "every kind of point comes up");
    }
}
