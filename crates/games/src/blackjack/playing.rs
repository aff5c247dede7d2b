use super::{Choice, Event, Game, MoveError, Spot, game::Stage};
use crate::Seat;

impl Game {
    /// None while bets are open, and once the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.active_spot().map(|spot| spot.seat)
    }

    pub(super) fn active_spot(&self) -> Option<&Spot> {
        let round = self.in_play()?;
        round.spots().get(round.active()?)
    }

    /// Whether the player to act may do this: the cards allow it, and the stack covers it.
    pub(super) fn allows(&self, choice: Choice) -> bool {
        self.in_play().zip(self.active_spot()).is_some_and(|(round, spot)| {
            let covered = self.players[spot.seat].chips >= spot.bet.into();
            round.allows(choice) && (covered || !choice.costs_a_bet())
        })
    }

    pub(super) fn choose(
        &mut self,
        choice: Choice,
        timed_out: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), MoveError> {
        let allowed = self.allows(choice);
        let Stage::Playing(round) = &mut self.stage else { return Err(MoveError::StillBetting) };
        if !allowed {
            return Err(MoveError::NotAllowed(choice));
        }
        let Spot { seat, hand, bet, .. } = round.choose(choice, &mut self.shoe)?;
        if choice.costs_a_bet() {
            self.players[seat].chips -= bet.into();
        }
        events.push(Event::Chose { seat, choice, hand, timed_out });
        self.settle_if_played(events)
    }

    pub(super) fn settle_if_played(&mut self, events: &mut Vec<Event>) -> Result<(), MoveError> {
        if self.to_act().is_none() {
            self.settle(events)?;
            self.next_hand(events);
        }
        Ok(())
    }

    /// Plays the dealer's hand and pays out. The game is then over, unless a next hand is opened.
    pub(super) fn settle(&mut self, events: &mut Vec<Event>) -> Result<(), MoveError> {
        if let Stage::Playing(round) = std::mem::replace(&mut self.stage, Stage::Over) {
            let showdown = round.finish(&mut self.shoe)?;
            for spot in &showdown.spots {
                self.players[spot.seat].chips += spot.stake() + showdown.profit(spot);
            }
            events.push(Event::Settled(showdown.clone()));
            self.last = Some(showdown);
        }
        Ok(())
    }
}
