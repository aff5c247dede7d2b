use games::{
    Money, Seat,
    indian_poker::{ANTE, Chips, Sight},
    indian_poker_party as party,
};

/// How the game is won, with the public facts about that which a `Sight` lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// By the most chips, once the deck or a stack is empty.
    Classic,
    /// By the highest score once a round has been played for each of the `later_antes`. `scores` is
    /// by seat, as they stand now.
    Party { later_antes: Vec<Chips>, scores: Vec<Money> },
}

impl Goal {
    pub fn of_party(game: &party::Game) -> Self {
        let party::Setup { rounds, house_rules, .. } = game.record().setup;
        let later = game.sight(None).round + 1..=game.rounds();
        let later_antes = later.map(|round| house_rules.terms(round, rounds).ante).collect();
        Self::Party { later_antes, scores: game.scores() }
    }

    /// How many rounds may follow the one in play.
    pub(super) fn later_rounds(&self, sight: &Sight) -> usize {
        match self {
            Self::Classic => {
                sight.cards_left / (self.contenders(sight).count() + sight.ranking.shared().len())
            }
            Self::Party { later_antes, .. } => later_antes.len(),
        }
    }

    pub(super) fn next_ante(&self) -> Chips {
        self.later_antes().first().copied().unwrap_or(ANTE)
    }

    /// Of the later rounds. The stored tables are for an ante of 1, so a lead is counted in these.
    pub(super) fn mean_ante(&self) -> f32 {
        match self.later_antes() {
            [] => ANTE as f32,
            antes => antes.iter().sum::<Chips>() as f32 / antes.len() as f32,
        }
    }

    fn later_antes(&self) -> &[Chips] {
        if let Self::Party { later_antes, .. } = self { later_antes } else { &[] }
    }

    /// The seats that can win. In Party, that includes one who is sitting out.
    pub(super) fn contenders(&self, sight: &Sight) -> impl Iterator<Item = Seat> {
        (0..sight.seats.len()).filter(|&s| *self != Self::Classic || !sight.seats[s].knocked_out)
    }

    /// What to add to a seat's chips to get the number that decides the game.
    pub(super) fn handicap(&self, sight: &Sight, seat: Seat) -> f32 {
        match self {
            Self::Classic => 0.0,
            Self::Party { scores, .. } => {
                (scores[seat].whole() - i64::from(sight.seats[seat].chips)) as f32
            }
        }
    }
}
