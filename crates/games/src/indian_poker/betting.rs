use std::cmp::Ordering;

use super::{BetKind, Chips, Event, Move, Round};
use crate::Seat;

/// The chips that the seat to act may add. Folding is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legal {
    pub min: Chips,
    pub max: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("the bet must add {} to {} chips, not {chips}", legal.min, legal.max)]
    Amount { chips: Chips, legal: Legal },
    #[error("nobody is playing in seat {0}")]
    EmptySeat(Seat),
}

impl Round {
    /// Views show this range and bets are checked against it, so the two cannot disagree.
    pub fn legal(&self) -> Option<Legal> {
        let own_bet = self.players[self.to_act?].bet;
        let in_round = self.players.iter().filter(|player| player.in_round());
        // No total may pass what the shortest stack can cover, so there are no side pots.
        let limit = in_round.map(|player| player.chips + player.bet).min()?;
        Some(Legal { min: (self.highest_bet() - own_bet).max(1), max: limit - own_bet })
    }

    pub fn bet(
        &mut self,
        seat: Seat,
        chips: Chips,
        events: &mut Vec<Event>,
    ) -> Result<(), MoveError> {
        let legal = self.legal().ok_or(MoveError::GameOver)?;
        if !(legal.min..=legal.max).contains(&chips) {
            return Err(MoveError::Amount { chips, legal });
        }
        let highest = self.highest_bet();
        let player = &mut self.players[seat];
        player.chips -= chips;
        player.bet += chips;
        let kind = match player.bet.cmp(&highest) {
            _ if highest == 0 => BetKind::Open,
            Ordering::Greater => BetKind::Raise,
            _ => BetKind::Match,
        };
        events.push(Event::Bet { seat, chips, total: player.bet, kind, all_in: player.chips == 0 });
        self.moves.push((seat, Move::Bet(chips)));
        self.pass_turn(seat);
        Ok(())
    }

    pub fn fold(&mut self, seat: Seat, timed_out: bool, events: &mut Vec<Event>) {
        self.players[seat].folded = true;
        events.push(Event::Folded { seat, timed_out });
        self.moves.push((seat, Move::Fold));
        self.pass_turn(seat);
    }

    fn pass_turn(&mut self, from: Seat) {
        let in_round = self.seats_from(from + 1, |player| player.in_round());
        let highest = self.highest_bet();
        let level = highest > 0 && in_round.iter().all(|&seat| self.players[seat].bet == highest);
        self.to_act = (!level && in_round.len() > 1).then_some(in_round[0]);
    }

    fn highest_bet(&self) -> Chips {
        self.players.iter().map(|player| player.bet).max().unwrap_or(0)
    }
}
