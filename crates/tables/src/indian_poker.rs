use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::{
    Card, Money, Outcome, Seat,
    deal::Deal,
    indian_poker::{self as rules, Event, HouseRules, Move, MoveError, full_deck},
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameTable, GameView, Holding, Refusal, Settings,
    indian_poker::{PokerSeat, PokerTable, REVEAL_MS},
};
use rand::rngs::StdRng;

use crate::{
    Forced, Mover, Played, Rules, TableGame,
    rules::{Dealing, cannot_start, lobby, not_allowed},
};

pub(crate) type Game = rules::Game;

impl Dealing for Game {
    type Record = rules::Record;
    type Move = Move;
    type MoveError = MoveError;

    fn lobby_view(settings: &Settings, seats: usize) -> GameView {
        let holding = Holding::IndianPoker(PokerSeat::default());
        let table = PokerTable::undealt(settings.house_rules.holdem);
        lobby(settings, seats, holding, GameTable::IndianPoker(table))
    }

    fn deal(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal> {
        let protocol::HouseRules { ten_penalty, knockout, bot_takes_over, holdem, .. } =
            settings.house_rules;
        let started = Self::start(
            vec![settings.chips; deal.player_seeds.len()],
            deal.shuffled(0, full_deck()),
            HouseRules { ten_penalty, knockout, bot_takes_over, holdem },
        );
        started.map(|(game, events)| (game, played(events))).map_err(cannot_start)
    }

    /// Its record lists the whole deck.
    fn resume(record: &rules::Record, _: u32, _: &Deal) -> Result<Self, ReplayError> {
        record.replay()
    }

    fn redeal(record: &rules::Record, _: u32) -> Result<(Self, Played), ReplayError> {
        let started = Self::start(record.chips.clone(), record.deck.clone(), record.house_rules);
        started.map(|(game, events)| (game, played(events))).map_err(ReplayError::in_setup)
    }

    fn advance(&mut self, step: Move) -> Result<Played, MoveError> {
        self.play(step).map(played)
    }

    fn mover(&self, step: Move) -> Mover {
        match step {
            Move::Bet(_) | Move::Fold => self.to_act().map_or(Mover::Room, Mover::Player),
            Move::Timeout => Mover::Clock(self.waiting_on()),
            Move::Leave(_) | Move::Abandon | Move::Last => Mover::Room,
        }
    }

    fn into_rules(self) -> Rules {
        Rules::Fixed(Box::new(self))
    }
}

impl TableGame for Game {
    fn waiting_on(&self) -> Vec<Seat> {
        self.to_act().into_iter().collect()
    }

    fn act(&mut self, _seat: Seat, action: Action) -> Result<Played, Refusal> {
        let step = match action {
            Action::Bet(chips) => Move::Bet(chips),
            Action::Fold => Move::Fold,
            _ => return Err(only_bet_or_fold()),
        };
        self.advance(step).map_err(refusal)
    }

    fn force(&mut self, forced: Forced) -> Played {
        match forced {
            Forced::TimeOut => self.advance(Move::Timeout).unwrap_or_default(),
            Forced::Last => self.advance(Move::Last).unwrap_or_default(),
            Forced::Abandon => self.advance(Move::Abandon).unwrap_or_default(),
            Forced::Leave(seat) => {
                let played = self.advance(Move::Leave(seat)).unwrap_or_default();
                Played { needs_stand_in: !self.sight(None).seats[seat].knocked_out, ..played }
            }
            Forced::ComeBack(seat) => {
                self.take_back_leave(seat);
                Played::default()
            }
        }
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

    fn view(&self, viewer: Option<Seat>) -> GameView {
        self.sight(viewer).into()
    }

    fn card_of(&self, seat: Seat) -> Option<Card> {
        self.card_of(seat)
    }

    fn is_last_round(&self) -> bool {
        self.is_last_round()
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
        // `last`, and a leave that the game outlives, have no events and do not pass the turn.
        new_turn: !events.is_empty(),
        watch: REVEAL_MS * settled.len() as u64,
        settled,
        events: events
            .into_iter()
            .map(|event| protocol::Event::IndianPoker(event.into()))
            .collect(),
        ..Played::default()
    }
}

pub fn action(step: Move) -> Action {
    if let Move::Bet(chips) = step { Action::Bet(chips) } else { Action::Fold }
}

pub(crate) fn only_bet_or_fold() -> Refusal {
    Refusal::new(ErrorCode::IllegalAction, "You can only bet or fold.")
}

pub(crate) fn refusal(error: MoveError) -> Refusal {
    match error {
        MoveError::Amount { legal, .. } => {
            not_allowed(ErrorCode::IllegalAmount, error).within(legal.min, legal.max)
        }
        _ => not_allowed(ErrorCode::IllegalAction, error),
    }
}
