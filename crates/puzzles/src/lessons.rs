//! What each of a day's five teaches, and the search for a decision that teaches it.

use std::ops::RangeInclusive;

use bots::indian_poker::Odds;
use games::{
    Rank,
    indian_poker::{HouseRules, Sight},
};
use protocol::reason::{Point, Reason};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    duels,
    question::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    /// The rival's card says it all.
    Plain,
    /// The cards that are gone, or the price, go against a first look.
    Counting,
    /// The shared cards do.
    Holdem,
    Penalty,
    /// The bets go against the count.
    Reading,
}

const LESSONS: [Lesson; 5] =
    [Lesson::Plain, Lesson::Counting, Lesson::Holdem, Lesson::Penalty, Lesson::Reading];

/// No two show the same rank, or have the same answer to the same bets.
pub fn five(day: usize) -> Vec<Question> {
    let (rng, mut five) = (&mut StdRng::seed_from_u64(day as u64), Vec::<Question>::new());
    // The fussiest choose first.
    for lesson in LESSONS.into_iter().rev() {
        five.insert(0, lesson.question(&five, rng));
    }
    five
}

impl Lesson {
    /// The answer is drawn first, so that a question's place in the day does not give it away.
    fn question(self, others: &[Question], rng: &mut StdRng) -> Question {
        // Some answers go with few ranks, which may all have been shown.
        const TRIES: usize = 10_000;
        let (holdem, ten_penalty) = (self == Self::Holdem, self == Self::Penalty);
        let rules = HouseRules { holdem, ten_penalty, ..HouseRules::default() };
        let shown: Vec<Rank> = others.iter().map(Question::rank).collect();
        loop {
            let answers = [Answer::Fold, Answer::Fold, Answer::Least, Answer::Least, Answer::More];
            let wanted = *answers.choose(rng).expect("there are answers");
            let has_the_cards = |sight: &Sight| {
                let rank = sight.seats.iter().find_map(|seat| seat.card).map(|card| card.rank);
                rank.is_some_and(|it| !shown.contains(&it) && self.has_the_cards(sight, it, wanted))
            };
            let found = (0..TRIES).find_map(|_| {
                let round = rng.random_range(self.rounds());
                let sight = duels::decision(rules, round, has_the_cards, rng)?;
                Question::at(sight, wanted, rng)
                    .filter(|it| !others.iter().any(|other| other.is_like(it)))
                    .filter(|it| self.is_taught_by(it) && it.is_confirmed())
            });
            if let Some(question) = found {
                return question;
            }
        }
    }

    /// First rounds are all alike, and early ones have little to count.
    fn rounds(self) -> RangeInclusive<u32> {
        match self {
            Self::Plain | Self::Holdem => 2..=6,
            Self::Counting => 9..=16,
            Self::Penalty | Self::Reading => 3..=15,
        }
    }

    /// What can be told before any solve. `rank` is the rival's.
    fn has_the_cards(self, sight: &Sight, rank: Rank, answer: Answer) -> bool {
        let counted = Odds::counted(sight).share();
        let by_counting = counted - Odds::uncounted(sight).share();
        let (number, hand) = (rank.number(), sight.ranking.hand(rank));
        match (self, answer) {
            (Self::Plain, Answer::Fold) => counted <= 0.2,
            (Self::Plain, Answer::Least) => counted >= 0.55,
            (Self::Plain, Answer::More) => counted >= 0.8,
            (Self::Counting, Answer::Fold) => by_counting <= -0.12,
            (Self::Counting, Answer::Least) => {
                number >= 7 && (by_counting >= 0.15 || counted < 0.4)
            }
            (Self::Counting, Answer::More) => by_counting >= 0.12 && counted >= 0.8,
            (Self::Holdem, Answer::Fold) => hand.is_some() && number <= 6,
            (Self::Holdem, Answer::Least) => hand.is_none() && number >= 7,
            (Self::Holdem, Answer::More) => counted >= 0.8,
            (Self::Penalty, Answer::More) => rank == Rank::Ten,
            (Self::Penalty, _) => true,
            (Self::Reading, Answer::Fold) => counted >= 0.3,
            (Self::Reading, Answer::Least) => !(0.35..0.75).contains(&counted),
            (Self::Reading, Answer::More) => counted < 0.5,
        }
    }

    fn is_taught_by(self, question: &Question) -> bool {
        let any = |fits: fn(&Reason) -> bool| question.choices.iter().any(|it| fits(&it.reason));
        match self {
            Self::Plain | Self::Counting => !any(|it| it.read.is_some()),
            Self::Holdem => true,
            Self::Penalty => any(|it| match it.point {
                Point::Dear { fined, .. } => fined <= Some(1) && it.read <= Some(it.counted),
                point => matches!(point, Point::Penalty { .. } | Point::Bluff { .. }),
            }),
            Self::Reading => any(|it| match it.point {
                Point::Dear { needs, .. } => it.counted >= needs + 5,
                Point::Cheap { needs, .. } => it.counted <= needs,
                Point::TooMuch { .. } => it.read.is_some() && it.counted >= 75,
                point => matches!(point, Point::Bluff { .. }),
            }),
        }
    }
}
