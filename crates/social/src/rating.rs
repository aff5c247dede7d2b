//! Glicko-2 ratings. Each game is a rating period of its own, and so is each idle week.

use games::Seat;
use serde::Deserialize;
pub use skillratings::Outcomes as Score;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

const IDLE_PERIOD_SECONDS: u64 = 7 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Rating {
    pub rating: f64,
    /// How unsure the rating is: the true strength is within twice this, 95 times in 100.
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    pub const NEW: Self = Self { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// After one rating period with these opponents and results.
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let games: Vec<_> = games.iter().map(|&(rival, score)| (rival.into(), score)).collect();
        glicko2_rating_period(&self.into(), &games, &Glicko2Config::new()).into()
    }

    /// Less sure, after so long without a game.
    pub fn rested(self, seconds: u64) -> Self {
        (0..seconds / IDLE_PERIOD_SECONDS).fold(self, |it, _| decay_deviation(&it.into()).into())
    }
}

/// Each seat's result in a game of two. Leaving is a loss; a game that nobody won does not count.
pub fn scores(winners: &[Seat], leavers: &[Seat]) -> Option<[Score; 2]> {
    match [0, 1].map(|seat| winners.contains(&seat) && !leavers.contains(&seat)) {
        [true, false] => Some([Score::WIN, Score::LOSS]),
        [false, true] => Some([Score::LOSS, Score::WIN]),
        [true, true] => Some([Score::DRAW; 2]),
        [false, false] => None,
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { rating, deviation, volatility }: Rating) -> Self {
        Self { rating, deviation, volatility }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { rating, deviation, volatility }
    }
}
