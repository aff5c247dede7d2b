use games::{Money, Seat, indian_poker::Sight};

/// How the game is won, with the public facts about that which a `Sight` lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// By the most chips, once the deck or a stack is empty.
    Classic,
    /// By the highest score after so many `rounds`. `scores` is by seat, as they stand now.
    Party { rounds: u32, scores: Vec<Money> },
}

impl Goal {
    /// How many rounds may follow the one in play.
    pub(super) fn later_rounds(&self, sight: &Sight) -> u32 {
        match self {
            Self::Classic => (sight.cards_left / self.contenders(sight).count()) as u32,
            Self::Party { rounds, .. } => rounds.saturating_sub(sight.round),
        }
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
