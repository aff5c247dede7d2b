//! The ladder's characters: how each one plays, and what its face gives away.
//! `docs/ladder.md` measures both.

use games::indian_poker::{Move, Sight};
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Sense, Style, counting};

/// A card at this place in the round's order or below is low, and any other is high.
pub const HIGHEST_LOW: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Grin,
    Glance,
    Twitch,
    Pause,
    Frown,
}

/// An expression that comes more often when the rival's card is on one side of [`HIGHEST_LOW`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tell {
    pub expression: Expression,
    pub if_low: f32,
    pub if_high: f32,
}

pub struct Character {
    pub tell: Option<Tell>,
    /// What it shows in a round without its tell, each as often as the others.
    pub mannerisms: &'static [Expression],
    /// None for one who plays as the top bot.
    style: Option<Style>,
}

/// Easiest first.
pub const LADDER: [Character; 6] = {
    use Expression::*;
    const fn tell(expression: Expression, if_low: f32, if_high: f32) -> Option<Tell> {
        Some(Tell { expression, if_low, if_high })
    }
    [
        // Pays to see almost anything.
        Character {
            tell: tell(Grin, 0.92, 0.05),
            mannerisms: &[Calm],
            style: Some(Style {
                sense: Sense::Forgets,
                raises_from: 0.8,
                size: 0.5,
                caution: -0.3,
                bluffs: 0.0,
                curiosity: 0.9,
            }),
        },
        // Bets big with anything fair.
        Character {
            tell: tell(Glance, 0.8, 0.12),
            mannerisms: &[Calm, Frown],
            style: Some(Style {
                sense: Sense::Forgets,
                raises_from: 0.55,
                size: 1.0,
                caution: -0.05,
                bluffs: 0.2,
                curiosity: 0.1,
            }),
        },
        // Counts, but raises only when sure, and dithers over the rest.
        Character {
            tell: tell(Twitch, 0.16, 0.74),
            mannerisms: &[Calm, Glance, Grin],
            style: Some(Style {
                sense: Sense::Counts,
                raises_from: 0.9,
                size: 0.5,
                caution: 0.4,
                bluffs: 0.0,
                curiosity: 0.5,
            }),
        },
        Character {
            tell: tell(Pause, 0.18, 0.66),
            mannerisms: &[Calm, Glance, Twitch, Frown],
            style: Some(Style::NORMAL),
        },
        // Her grin means the opposite of the first one's.
        Character {
            tell: tell(Grin, 0.18, 0.62),
            mannerisms: &[Calm, Glance, Twitch, Pause],
            style: Some(Style {
                sense: Sense::ReadsBets,
                raises_from: 0.6,
                size: 1.0,
                caution: 0.0,
                bluffs: 0.2,
                curiosity: 0.0,
            }),
        },
        Character {
            tell: None,
            mannerisms: &[Calm, Grin, Glance, Twitch, Pause, Frown],
            style: None,
        },
    ]
};

impl Tell {
    pub fn means_low(self) -> bool {
        self.if_low > self.if_high
    }

    /// How often it shows when the rival holds this rank.
    pub fn chance(self, rank: u8) -> f32 {
        if rank <= HIGHEST_LOW { self.if_low } else { self.if_high }
    }
}

impl Character {
    /// Draw it once a round: each further draw would tell the rival more about their card.
    pub fn expression(&self, sight: &Sight, rng: &mut impl Rng) -> Expression {
        let shows = |tell: &Tell| rng.random::<f32>() < tell.chance(rivals_rank(sight));
        match self.tell.filter(shows) {
            Some(tell) => tell.expression,
            None => *self.mannerisms.choose(rng).unwrap_or(&Expression::Calm),
        }
    }

    /// A legal move for the viewer of `sight`. None out of turn, or if it plays as the top bot.
    pub fn own_move(&self, sight: &Sight, rng: &mut impl Rng) -> Option<Move> {
        sight.legal.and(self.style).map(|style| style.choose(sight, rng))
    }
}

/// The card on show to the viewer of a duel, by its place in the round's order, from 1 for the weakest.
pub fn rivals_rank(sight: &Sight) -> u8 {
    counting::to_beat(sight) as u8 + 1
}
