mod cost;
pub mod review;

use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::{
    Money, Outcome, Seat,
    deal::Deal,
    indian_poker::{self as rules, Event, HouseRules, Move, MoveError, full_deck},
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameTable, GameView, Holding, Refusal, Settings,
    indian_poker::{PokerSeat, PokerTable, REVEAL_MS, SPEC},
};
use rand::rngs::StdRng;

use super::{Played, TableGame, Visit, cannot_start, lobby, play_each};
use crate::Millis;

pub(super) fn start(settings: &Settings, deal: &Deal) -> Result<(rules::Game, Played), Refusal> {
    let protocol::HouseRules { ten_penalty, knockout, bot_takes_over, .. } = settings.house_rules;
    let (game, events) = rules::Game::start(
        vec![settings.chips; deal.player_seeds.len()],
        deal.shuffled(0, full_deck()),
        HouseRules { ten_penalty, knockout, bot_takes_over },
    )
    .map_err(cannot_start)?;
    Ok((game, played(events)))
}

pub(super) fn resume(
    record: &rules::Record,
    _version: u32,
    _later_shuffles: Option<&Deal>,
) -> Result<rules::Game, ReplayError> {
    record.replay()
}

pub(super) fn retrace(
    record: &rules::Record,
    _version: u32,
    moves: usize,
    visit: Visit,
) -> Result<(), ReplayError> {
    let started = rules::Game::start(record.chips.clone(), record.deck.clone(), record.house_rules);
    let (game, dealt) = started.map_err(|cause| ReplayError::Setup(cause.to_string()))?;
    visit(&game, played(dealt));
    play_each(game, &record.moves, moves, visit, |game, step| game.play(step).map(played))
}

pub(super) fn lobby_view(settings: &Settings, seats: usize) -> GameView {
    let holding = Holding::IndianPoker(PokerSeat::default());
    let table = PokerTable { cards_left: SPEC.cards, ..PokerTable::default() };
    lobby(settings, seats, holding, GameTable::IndianPoker(table))
}

impl TableGame for rules::Game {
    fn waiting_on(&self) -> Vec<Seat> {
        self.to_act().into_iter().collect()
    }

    fn act(&mut self, _seat: Seat, action: Action) -> Result<Played, Refusal> {
        let step = match action {
            Action::Bet(chips) => Move::Bet(chips),
            Action::Fold => Move::Fold,
            _ => return Err(only_bet_or_fold()),
        };
        self.play(step).map(played).map_err(refusal)
    }

    fn time_out(&mut self) -> Played {
        self.play(Move::Timeout).map(played).unwrap_or_default()
    }

    fn leave(&mut self, seat: Seat) -> Played {
        self.play(Move::Leave(seat)).map(played).unwrap_or_default()
    }

    fn needs_stand_in(&self, seat: Seat) -> bool {
        !self.sight(None).seats[seat].knocked_out
    }

    fn take_back_leave(&mut self, seat: Seat) {
        self.take_back_leave(seat);
    }

    fn abandon(&mut self) -> Played {
        self.play(Move::Abandon).map(played).unwrap_or_default()
    }

    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action {
        let sight = self.sight(Some(seat));
        action(match level {
            BotLevel::Easy => Style::EASY.choose(&sight, rng),
            BotLevel::Normal => Style::NORMAL.choose(&sight, rng),
            BotLevel::Hard => {
                top::choose(&sight, &Habits::of(&self.history()), &Goal::Classic, rng)
            }
        })
    }

    fn poker_sight(&self, seat: Seat) -> Option<rules::Sight> {
        Some(self.sight(Some(seat)))
    }

    fn view(&self, viewer: Option<Seat>) -> GameView {
        self.sight(viewer).into()
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn knocked_out_in(&self, seat: Seat) -> Option<u32> {
        self.knocked_out_in(seat)
    }

    fn record(&self) -> Play {
        Play::IndianPoker(self.record())
    }
}

fn played(events: Vec<Event>) -> Played {
    let settled: Vec<Vec<Money>> = (events.iter())
        .filter_map(|event| match event {
            Event::RoundEnded(reveal) => Some(reveal.chips.iter().map(|&c| c.into()).collect()),
            _ => None,
        })
        .collect();
    Played {
        // Only a leave that the game outlives has no events, and it does not pass the turn.
        new_turn: !events.is_empty(),
        watch: REVEAL_MS * settled.len() as Millis,
        settled,
        events: events
            .into_iter()
            .map(|event| protocol::Event::IndianPoker(event.into()))
            .collect(),
        ..Played::default()
    }
}

pub(crate) fn action(step: Move) -> Action {
    if let Move::Bet(chips) = step { Action::Bet(chips) } else { Action::Fold }
}

pub(super) fn only_bet_or_fold() -> Refusal {
    Refusal::new(ErrorCode::IllegalAction, "You can only bet or fold.")
}

pub(super) fn refusal(error: MoveError) -> Refusal {
    let message = format!("That is not allowed: {error}.");
    match error {
        MoveError::Amount { legal, .. } => {
            Refusal::new(ErrorCode::IllegalAmount, message).within(legal.min, legal.max)
        }
        _ => Refusal::new(ErrorCode::IllegalAction, message),
    }
}
