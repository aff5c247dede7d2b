//! Seeded properties of the pairing, for every size of field, with joins and withdrawals.

use std::collections::BTreeSet;

use protocol::{duel::DuelEnd, tournament::TournamentPhase};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tournament::contest::{Contest, Duel, Index, Presence, pairing};

/// A round's faults, gravest first, worked out from the earlier duels alone.
type Faults = [i64; 5];

struct Before {
    ranked: Vec<Index>,
    duels: Vec<Duel>,
}

impl Before {
    fn of(contest: &Contest) -> Self {
        let is_in = |&index: &Index| contest.field()[index].presence == Presence::In;
        Self {
            ranked: contest.order().into_iter().filter(is_in).collect(),
            duels: contest.duels().to_vec(),
        }
    }

    fn duels_of(&self, index: Index) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |duel| duel.sides.contains(&index))
    }

    fn byes(&self, index: Index) -> i64 {
        self.duels_of(index).filter(|duel| duel.is_bye()).count() as i64
    }

    fn half_points(&self, index: Index) -> i64 {
        let worth = |duel: &Duel| if duel.winner == Some(index) { 2 } else { duel.is_drawn.into() };
        self.duels_of(index).map(worth).sum()
    }

    /// How many more they have opened than not, and whether they opened their last.
    fn openings(&self, index: Index) -> Option<(i64, bool)> {
        let opened: Vec<_> =
            self.duels_of(index).filter(|it| !it.is_bye()).map(|it| it.sides[0] == index).collect();
        Some((opened.iter().map(|&it| if it { 1 } else { -1 }).sum(), *opened.last()?))
    }

    fn faults(&self, pair: &[Index]) -> Faults {
        let [one, other] = pair[..] else {
            let below = self.ranked.iter().rev().position(|&it| it == pair[0]).unwrap();
            return [self.byes(pair[0]), 0, below as i64, 0, 0];
        };
        let meetings = self.duels_of(one).filter(|duel| duel.sides.contains(&other)).count() as i64;
        let gap = self.half_points(one) - self.half_points(other);
        let is_due =
            |index| self.openings(index).map(|(more, last)| more < 0 || more == 0 && !last);
        [0, meetings, 0, gap * gap, (is_due(one).is_some() && is_due(one) == is_due(other)).into()]
    }

    /// By trying every round that there is.
    fn fewest_faults(&self, unpaired: &[Index]) -> Faults {
        let Some((&first, rest)) = unpaired.split_first() else { return [0; 5] };
        let bye =
            (unpaired.len() % 2 == 1).then(|| add(self.faults(&[first]), self.fewest_faults(rest)));
        let duels = rest.iter().map(|&other| {
            let left: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
            add(self.faults(&[first, other]), self.fewest_faults(&left))
        });
        duels.chain(bye).min().unwrap()
    }

    /// Whether it was small enough to compare with every other round.
    fn check(&self, round: &[Duel]) -> bool {
        let mut paired: Vec<_> = round.iter().flat_map(|duel| duel.sides.clone()).collect();
        paired.sort_by_key(|index| self.ranked.iter().position(|it| it == index));
        assert_eq!(paired, self.ranked, "everyone plays once");
        let byes: Vec<_> = round.iter().filter(|duel| duel.is_bye()).collect();
        assert_eq!(byes.len(), self.ranked.len() % 2);
        let fewest_byes = self.ranked.iter().map(|&index| self.byes(index)).min().unwrap();
        assert!(byes.iter().all(|bye| self.byes(bye.sides[0]) == fewest_byes), "a second bye");
        for duel in round.iter().filter(|duel| !duel.is_bye()) {
            let turn = |side: usize| self.openings(duel.sides[side]).unwrap_or_default();
            assert!(turn(0) <= turn(1), "the wrong player opens");
        }
        let faults = round.iter().map(|duel| self.faults(&duel.sides)).fold([0; 5], add);
        // By Dirac's theorem, with this many players a round without a second meeting exists.
        let rounds_played = self.duels.last().map_or(0, |duel| duel.round as usize);
        assert!(faults[1] == 0 || self.ranked.len() < 2 * rounds_played + 3, "a second meeting");
        let is_small = self.ranked.len() <= 10;
        assert!(!is_small || faults == self.fewest_faults(&self.ranked), "a better round exists");
        is_small
    }
}

fn add(one: Faults, other: Faults) -> Faults {
    std::array::from_fn(|at| one[at] + other[at])
}

fn started(swiss_rounds: u32, players: usize, rng: &mut StdRng) -> Contest {
    let mut contest = Contest::new(swiss_rounds, 0);
    (0..players).for_each(|number| contest.join(&number.to_string(), rng).unwrap());
    contest.start(rng).unwrap();
    contest
}

fn play_round(contest: &mut Contest, mut won: impl FnMut(&Duel) -> [bool; 2]) {
    for (at, duel) in contest.duels().to_vec().iter().enumerate().filter(|(_, it)| !it.is_over) {
        contest.record(at, &DuelEnd { won: won(duel), ..DuelEnd::default() }, [0; 2]);
    }
}

#[test]
fn every_swiss_round_is_the_best_that_the_rules_allow() {
    let mut compared = 0;
    for players in 4..=64 {
        for seed in 0..if players <= 10 { 30 } else { 3 } {
            let rng = &mut StdRng::seed_from_u64(seed * 100 + players as u64);
            let mut contest = started(7, players, rng);
            let mut before = Before { duels: Vec::new(), ..Before::of(&contest) };
            if players % 2 == 1 {
                // The bye has been given its point since.
                before.ranked.rotate_left(1);
            }
            while contest.phase() == TournamentPhase::Swiss {
                compared += usize::from(before.check(&contest.duels()[before.duels.len()..]));
                play_round(&mut contest, |_| [rng.random(), rng.random()]);
                for _ in 0..rng.random_range(0..4) {
                    let player = rng.random_range(0..players + 4).to_string();
                    if rng.random() {
                        contest.withdraw(&player)
                    } else {
                        _ = contest.join(&player, rng)
                    }
                }
                before = Before::of(&contest);
                contest.advance(0, 0);
            }
        }
    }
    assert!(compared > 500, "only {compared} rounds were compared");
}

#[test]
fn in_any_knockout_the_best_have_the_byes_and_the_best_two_meet_only_in_the_final() {
    for players in 4..=64 {
        let mut contest = started(0, players, &mut StdRng::seed_from_u64(players as u64));
        let seeds = contest.order();
        let seed = |index: &Index| seeds.iter().position(|it| it == index).unwrap();
        let mut lines = players.next_power_of_two();
        while contest.phase() == TournamentPhase::Knockout {
            let round = contest.duels().iter().filter(|duel| duel.round == contest.round());
            let met: BTreeSet<BTreeSet<_>> =
                round.map(|it| it.sides.iter().map(seed).collect()).collect();
            let best_and_worst =
                |best| [best, lines - 1 - best].into_iter().filter(|&it| it < players).collect();
            assert_eq!(met, (0..lines / 2).map(best_and_worst).collect());
            play_round(&mut contest, |duel| {
                let is_better = seed(&duel.sides[0]) < seed(&duel.sides[1]);
                [is_better, !is_better]
            });
            contest.advance(0, 0);
            lines /= 2;
        }
        assert_eq!((lines, contest.champion(), contest.order()), (1, Some(seeds[0]), seeds));
    }
    assert_eq!(pairing::bracket(&[0, 1, 2, 3, 4, 5]), [&[0][..], &[3, 4], &[1], &[2, 5]]);
}
