use super::{
    Bet, Event, Game, MoveError, Round,
    game::{Player, Stage},
    points,
};
use crate::{Money, Seat};

impl Player {
    /// The whole chips in the stack; none if that is no bet, or the player has gone.
    fn most_to_bet(&self) -> Option<u32> {
        let most = self.chips.whole().min(Bet::MOST.into()) as u32;
        (most > 0 && !self.left).then_some(most)
    }
}

impl Game {
    /// The most that `seat` may bet, if its bet is awaited.
    pub fn bet_due(&self, seat: Seat) -> Option<u32> {
        self.may_bet(seat).filter(|_| !self.players[seat].out)
    }

    /// Whether the seat has a stake on the table, or a chip to bet.
    pub fn can_play(&self, seat: Seat) -> bool {
        self.players[seat].most_to_bet().is_some() || self.staked(seat) > Money::ZERO
    }

    /// The most that `seat` may bet now, awaited or not.
    pub(super) fn may_bet(&self, seat: Seat) -> Option<u32> {
        let player = self.players.get(seat)?;
        player.most_to_bet().filter(|_| self.stage == Stage::Betting && player.bet.is_none())
    }

    /// Every seat whose move is awaited: all who have yet to bet, or the one whose turn it is.
    pub fn awaited(&self) -> Vec<Seat> {
        let due = |&seat: &Seat| self.bet_due(seat).is_some() || self.to_act() == Some(seat);
        (0..self.players.len()).filter(due).collect()
    }

    pub fn is_last_hand(&self) -> bool {
        self.round == self.hands
    }

    /// Opens the next hand's bets, or ends the game.
    pub(super) fn next_hand(&mut self, events: &mut Vec<Event>) {
        let anyone_can_bet = self.players.iter().any(|player| player.most_to_bet().is_some());
        if self.is_last_hand() || !anyone_can_bet {
            self.stage = Stage::Over;
            return;
        }
        self.round += 1;
        self.stage = Stage::Betting;
        self.shoe.start_hand();
        events.push(Event::HandStarted { round: self.round });
    }

    pub(super) fn bet(
        &mut self,
        seat: Seat,
        chips: u32,
        events: &mut Vec<Event>,
    ) -> Result<(), MoveError> {
        self.seated(seat)?;
        let max = self.may_bet(seat).ok_or(MoveError::NoBetDue(seat))?;
        let bet = Bet::new(chips).ok().filter(|_| chips <= max).ok_or(MoveError::Amount { max })?;
        self.players[seat].chips -= bet.into();
        self.players[seat].bet = Some(bet);
        self.players[seat].out = false;
        events.push(Event::Bet { seat, bet });
        if self.awaited().is_empty() { self.close_bets(events) } else { Ok(()) }
    }

    /// Deals to those who have bet. A hand that nobody bet on still counts, so a game always ends.
    pub(super) fn close_bets(&mut self, events: &mut Vec<Event>) -> Result<(), MoveError> {
        events.extend(self.awaited().into_iter().map(|seat| Event::SatOut { seat }));
        self.last = None;
        let seats = self.players.iter_mut().enumerate();
        let bets: Vec<_> =
            seats.filter_map(|(seat, player)| Some((seat, player.bet.take()?))).collect();
        if bets.is_empty() {
            self.next_hand(events);
            return Ok(());
        }
        let rules = self.setup.house_rules;
        let round = Round::deal(&bets, rules, &mut self.shoe)?;
        events.push(Event::Dealt);
        let could_be_natural = matches!(points(round.up_card()), 1 | 10);
        if rules.casino_moves && could_be_natural && round.active().is_some() {
            events.push(Event::DealerChecked);
        }
        self.stage = Stage::Playing(round);
        self.settle_if_played(events)
    }
}
