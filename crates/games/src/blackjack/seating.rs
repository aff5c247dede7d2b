//! Coming and going.

use super::{
    Event, Game, MoveError, PLAYERS,
    game::{Player, Stage},
};
use crate::Seat;

impl Player {
    fn take_back_bet(&mut self) {
        if let Some(bet) = self.bet.take() {
            self.chips += bet.into();
        }
    }
}

impl Game {
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.players[seat].out
    }

    pub(super) fn seated(&mut self, seat: Seat) -> Result<&mut Player, MoveError> {
        self.players.get_mut(seat).filter(|player| !player.left).ok_or(MoveError::EmptySeat(seat))
    }

    /// A leaver's hand stands and is settled with the rest. A bet not yet dealt to goes back.
    pub(super) fn leave(&mut self, seat: Seat, events: &mut Vec<Event>) -> Result<(), MoveError> {
        let leaver = self.seated(seat)?;
        leaver.left = true;
        leaver.take_back_bet();
        if let Stage::Playing(round) = &mut self.stage {
            round.stand_where(|holder| holder == seat);
            self.settle_if_played(events)
        } else if self.awaited().is_empty() {
            self.close_bets(events)
        } else {
            Ok(())
        }
    }

    pub(super) fn sit_out(&mut self, seat: Seat, events: &mut Vec<Event>) -> Result<(), MoveError> {
        self.seated(seat)?.out = true;
        let has_bets = self.players.iter().any(|player| player.bet.is_some());
        if has_bets && self.awaited().is_empty() { self.close_bets(events) } else { Ok(()) }
    }

    pub(super) fn join(&mut self) -> Result<(), MoveError> {
        if self.players.len() == *PLAYERS.end() {
            return Err(MoveError::NoSeat);
        }
        self.players.push(Player::with(self.setup.chips[0]));
        Ok(())
    }

    /// Ends the game: bets not yet dealt to go back, and open hands stand.
    pub(super) fn stop(&mut self, events: &mut Vec<Event>) -> Result<(), MoveError> {
        self.players.iter_mut().for_each(Player::take_back_bet);
        self.settle(events)
    }
}
