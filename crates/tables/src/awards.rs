//! The moments of a finished game of Indian Poker that are worth telling again.

use std::{cmp::Reverse, collections::BTreeMap, mem};

use games::{Money, Seat, record::Record};
use protocol::{
    Award, AwardKind, Event,
    indian_poker::{Ending, PokerEvent},
    indian_poker_party::PartyEvent,
};

use crate::{Mover, retrace};

const MOST_AWARDS: usize = 3;
/// In chips. A smaller climb is one ordinary pot.
const LEAST_COMEBACK: u32 = 10;

/// A round that was played out.
struct Round {
    number: u32,
    ending: Ending,
    pot: u32,
    winners: Vec<Seat>,
    /// By seat: the rank, and how many ranks it beats.
    cards: Vec<Option<(u8, usize)>>,
    deeds: Deeds,
    /// By seat, afterwards: the scores, or else the stacks.
    standing: Vec<Money>,
}

/// What the players did in a round by their own choice.
#[derive(Default)]
struct Deeds {
    bet: Vec<Seat>,
    folded: Vec<Seat>,
    guessed: Vec<(Seat, u8)>,
}

impl Round {
    fn strength(&self, seat: Seat) -> Option<usize> {
        Some((*self.cards.get(seat)?)?.1)
    }

    /// The best card that was given up, if it would have won.
    fn best_folded(&self) -> Option<(Seat, usize)> {
        let folded =
            self.deeds.folded.iter().filter_map(|&seat| Some((seat, self.strength(seat)?)));
        let (seat, strength) = folded.max_by_key(|&(_, strength)| strength)?;
        (strength > self.strength(*self.winners.first()?)?).then_some((seat, strength))
    }
}

/// The rarest kinds first, and for as many players and rounds as can be. Other games have none.
pub fn awards(record: &Record) -> Vec<Award> {
    let rounds = rounds(record);
    let earned = [
        (AwardKind::Bluff, bluff(&rounds)),
        (AwardKind::Guesser, guesser(&rounds)),
        (AwardKind::Comeback, comeback(&rounds)),
        (AwardKind::Fold, fold(&rounds)),
        (AwardKind::Pot, pot(&rounds)),
    ];
    let award =
        |(award, moment): (_, Option<_>)| moment.map(|(seat, round)| Award { award, seat, round });
    let (mut left, mut given) = (Vec::from_iter(earned.into_iter().filter_map(award)), Vec::new());
    while given.len() < MOST_AWARDS {
        let repeats = |it: &Award| {
            let count = |is_same: &dyn Fn(&&Award) -> bool| given.iter().filter(is_same).count();
            (count(&|other| other.seat == it.seat), count(&|other| other.round == it.round))
        };
        let Some(next) = (0..left.len()).min_by_key(|&at| repeats(&left[at])) else { break };
        given.push(left.remove(next));
    }
    given
}

/// A seat, and a round.
type Moment = Option<(Seat, u32)>;

fn best<Merit: Ord>(rounds: &[Round], judge: impl Fn(&Round) -> Option<(Seat, Merit)>) -> Moment {
    let judged = rounds.iter().filter_map(|round| Some((judge(round)?, round.number)));
    judged.max_by(|a, b| a.0.1.cmp(&b.0.1)).map(|((seat, _), round)| (seat, round))
}

fn bluff(rounds: &[Round]) -> Moment {
    best(rounds, |round| {
        let winner = *round.winners.first()?;
        let gap = round.best_folded()?.1 - round.strength(winner)?;
        let is_a_steal = round.ending == Ending::Fold && round.deeds.bet.contains(&winner);
        is_a_steal.then_some((winner, (gap, round.pot)))
    })
}

fn fold(rounds: &[Round]) -> Moment {
    best(rounds, |round| round.best_folded().map(|(seat, strength)| (seat, (strength, round.pot))))
}

fn pot(rounds: &[Round]) -> Moment {
    best(rounds, |round| {
        let winner = *round.winners.first().filter(|_| round.ending != Ending::Tie)?;
        Some((winner, round.pot / round.winners.len() as u32))
    })
}

/// Of equals, whoever got there first.
fn guesser(rounds: &[Round]) -> Moment {
    let mut right = BTreeMap::<Seat, (usize, u32)>::new();
    for round in rounds {
        for &(seat, rank) in &round.deeds.guessed {
            if round.cards[seat].is_some_and(|(own, _)| own == rank) {
                let (times, last) = right.entry(seat).or_default();
                (*times, *last) = (*times + 1, round.number);
            }
        }
    }
    let best = right.into_iter().max_by_key(|&(_, (times, last))| (times, Reverse(last)));
    best.map(|(seat, (_, last))| (seat, last))
}

fn comeback(rounds: &[Round]) -> Moment {
    let end = &rounds.last()?.standing;
    best(rounds, |round| {
        let (seat, &low) =
            round.standing.iter().enumerate().min_by_key(|&(_, standing)| standing)?;
        let has_passed_someone = end.iter().any(|&other| other < end[seat]);
        let climb = end[seat] - low;
        (has_passed_someone && climb >= LEAST_COMEBACK.into()).then_some((seat, climb))
    })
}

fn rounds(record: &Record) -> Vec<Round> {
    let (mut rounds, mut deeds) = (Vec::<Round>::new(), Deeds::default());
    // It was played once, so it plays again.
    let _ = retrace(&record.play, record.version, usize::MAX, &mut |game, played, mover| {
        // The room folds for someone who is not there, after it has sat them out.
        let is_away = |seat| game.drop_in().is_some_and(|game| game.sits_out(seat));
        for event in played.events {
            match event {
                Event::IndianPoker(PokerEvent::Bet { seat, .. }) => deeds.bet.push(seat),
                Event::IndianPoker(PokerEvent::Folded { seat, .. })
                    if matches!(mover, Mover::Player(_)) && !is_away(seat) =>
                {
                    deeds.folded.push(seat)
                }
                Event::IndianPoker(PokerEvent::RoundEnded {
                    round: number,
                    ending,
                    cards,
                    winners,
                    pot,
                    chips,
                    ranking,
                    ..
                }) => {
                    let strength = |rank| ranking.iter().rev().position(|it| it.rank == rank);
                    let ranks = cards.into_iter().map(|card| Some(card?.rank.number()));
                    let cards = ranks.map(|rank| Some((rank?, strength(rank?)?))).collect();
                    let (deeds, standing) =
                        (mem::take(&mut deeds), chips.into_iter().map(Money::from).collect());
                    rounds.push(Round { number, ending, pot, winners, cards, deeds, standing });
                }
                Event::IndianPokerParty(PartyEvent::Guessed { seat, rank }) => {
                    deeds.guessed.push((seat, rank))
                }
                Event::IndianPokerParty(PartyEvent::RoundScored { scores }) => {
                    rounds
                        .last_mut()
                        .into_iter()
                        .for_each(|round| round.standing.clone_from(&scores));
                }
                _ => {}
            }
        }
    });
    rounds
}
