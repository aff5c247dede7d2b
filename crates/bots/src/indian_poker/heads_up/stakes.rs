//! What the end of a round is worth: its chips, or the chance of going on to win the game.

use games::indian_poker::{Chips, TEN_PENALTY};

use super::{Bets, Round};
use crate::indian_poker::solver::{Node, Player};

/// The largest lead that a [`Curve`] tells apart. A lead is half the gap between the two stacks.
pub const MOST_LEAD: usize = 30;
/// The chance that the player who opens next wins the game, by their lead, from `-MOST_LEAD` up.
pub type Curve = [f32; 2 * MOST_LEAD + 1];

/// The game's worth to the solver, whose constants are made for amounts like those of chips.
pub(super) const GAME: f32 = 40.0;
/// A chip's worth beside that. It keeps the play sensible once the game is decided.
const CHIP: f32 = 0.005;

/// A round that is played for the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Race {
    /// Once this round is over.
    pub curve: Curve,
    /// How far along the curve one chip goes.
    pub scale: f32,
    /// The opener's.
    pub lead: f32,
    /// A tie then splits the pot, instead of carrying it on.
    pub last_round: bool,
    /// The weight of a rival who plays for chips, beside one who makes the best reply.
    pub lean: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stakes {
    pub round: Round,
    pub race: Option<Race>,
    /// By player: the highest total that they have reason to bet.
    pub most: [Chips; 2],
}

impl Race {
    fn lead_of(&self, player: Player) -> f32 {
        if player == 0 { self.lead } else { -self.lead }
    }

    /// To the player who wins `chips` in this round, and so opens the next.
    fn worth(&self, winner: Player, chips: f32) -> f32 {
        let lead = self.lead_of(winner) + chips;
        let at = (lead * self.scale + MOST_LEAD as f32).clamp(0.0, 2.0 * MOST_LEAD as f32);
        let below = (at as usize).min(2 * MOST_LEAD - 1);
        let (low, high) = (self.curve[below], self.curve[below + 1]);
        GAME * (low + (high - low) * (at - below as f32) - 0.5) + CHIP * chips
    }
}

impl Stakes {
    pub fn new(round: Round, race: Option<Race>) -> Self {
        // Once a win would settle the game, more chips only add to a loss.
        let most = |player| {
            let Some(race) = &race else { return round.limit() };
            let unsettled = race.curve.iter().take_while(|&&chance| chance < 1.0).count();
            let lead = (unsettled as f32 - MOST_LEAD as f32) / race.scale;
            let total = lead - race.lead_of(player) - round.pot as f32 / 2.0;
            (total.ceil() as Chips).max(1).min(round.limit())
        };
        Self { round, race, most: [0, 1].map(most) }
    }

    /// What the loser loses after betting `total`. Each player is counted as owning half of the
    /// starting pot, and so half of the pot that a tie carries on.
    fn chips(&self, total: Chips) -> f32 {
        self.round.pot as f32 / 2.0 + total as f32
    }

    pub fn fold(&self, bets: Bets) -> Node {
        let (folder, stake) = (bets.to_act, self.chips(bets.own));
        let left = self.round.stacks[folder] - bets.own;
        let ten_penalty = left.min(TEN_PENALTY) as f32;
        let Some(race) = &self.race else { return Node::Fold { folder, stake, ten_penalty } };
        let [stake, fined] = [stake, stake + ten_penalty].map(|it| race.worth(1 - folder, it));
        Node::Fold { folder, stake, ten_penalty: fined - stake }
    }

    pub fn showdown(&self, total: Chips) -> Node {
        let stake = self.chips(total);
        let Some(race) = &self.race else { return Node::Showdown { stake } };
        let (win, lose) = (race.worth(0, stake), -race.worth(1, stake));
        // A carried pot goes to each player about half of the time.
        let tie = if race.last_round { race.worth(0, 0.0) } else { (win + lose) / 2.0 };
        Node::Uneven { win, tie, lose }
    }
}
