use bots::blackjack::{self as bot, Skill};
use games::{
    Money, Outcome, Seat,
    blackjack::{self as rules, Choice, Event, HouseRules, Move, MoveError, Setup, Shoe},
    deal::Deal,
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameSeat, GameTable, GameView, Holding, Refusal, Settings,
    blackjack::{BEAT_MS, BlackjackEvent, BlackjackSeat, BlackjackTable, RESULTS_MS, SPEC},
};
use rand::rngs::StdRng;

use super::{Played, TableGame, cannot_start};
use crate::Millis;

pub(super) fn start(settings: &Settings, deal: &Deal) -> Result<(rules::Game, Played), Refusal> {
    let setup = Setup {
        chips: vec![settings.chips; deal.player_seeds.len()],
        hands: settings.hands,
        house_rules: HouseRules { casino_moves: settings.house_rules.casino_moves },
    };
    let shoe = Shoe::shuffled(deal.clone());
    let (game, events) = rules::Game::start(setup, shoe).map_err(cannot_start)?;
    let opening = played(&game, events);
    Ok((game, opening))
}

pub(super) fn resume(
    record: &rules::Record,
    _version: u32,
    later_shuffles: Option<&Deal>,
) -> Result<rules::Game, ReplayError> {
    later_shuffles.map_or_else(|| record.replay(), |deal| record.resume(deal))
}

pub(super) fn lobby_view(settings: &Settings, seats: usize) -> GameView {
    let holding = Holding::Blackjack(BlackjackSeat::default());
    let table = BlackjackTable { cards_left: SPEC.cards, ..Default::default() };
    GameView {
        to_act: None,
        round: 0,
        pot: Money::ZERO,
        seats: vec![GameSeat { chips: settings.chips.into(), bet: Money::ZERO, holding }; seats],
        table: GameTable::Blackjack(table),
    }
}

impl TableGame for rules::Game {
    fn waiting_on(&self) -> Vec<Seat> {
        self.awaited()
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Played, Refusal> {
        let step = match action {
            Action::Bet(chips) => Move::Bet(seat, chips),
            Action::Hit => Move::Choose(Choice::Hit),
            Action::Stand => Move::Choose(Choice::Stand),
            Action::Double => Move::Choose(Choice::Double),
            Action::Split => Move::Choose(Choice::Split),
            _ => {
                let message = "You can only bet, hit, stand, double or split.";
                return Err(Refusal::new(ErrorCode::IllegalAction, message));
            }
        };
        advance(self, step).map_err(refusal)
    }

    fn time_out(&mut self) -> Played {
        advance(self, Move::Timeout).unwrap_or_default()
    }

    fn leave(&mut self, seat: Seat) -> Played {
        advance(self, Move::Leave(seat)).unwrap_or_default()
    }

    fn abandon(&mut self) -> Played {
        advance(self, Move::Abandon).unwrap_or_default()
    }

    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action {
        let skill = match level {
            BotLevel::Easy => Skill::Novice,
            BotLevel::Normal => Skill::Sound,
            BotLevel::Hard => Skill::Sharp,
        };
        match bot::choose(&self.sight(Some(seat)), skill, rng) {
            Some(Move::Bet(_, chips)) => Action::Bet(chips),
            Some(Move::Choose(choice)) => action(choice),
            _ => Action::Stand,
        }
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        bot::hint(&self.sight(Some(seat))).map(action)
    }

    fn view(&self, viewer: Option<Seat>) -> GameView {
        self.sight(viewer).into()
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn record(&self) -> Play {
        Play::Blackjack(self.record())
    }

    fn later_shuffles(&self) -> Option<&Deal> {
        self.deal()
    }

    fn retrace(&self, visit: &mut dyn FnMut(&dyn TableGame, Played)) {
        let mut record = self.record();
        let moves = std::mem::take(&mut record.moves);
        let Ok(mut game) = record.replay() else { return };
        visit(&game, played(&game, vec![Event::HandStarted { round: 1 }]));
        for step in moves {
            let Ok(moved) = advance(&mut game, step) else { return };
            visit(&game, moved);
        }
    }
}

fn advance(game: &mut rules::Game, step: Move) -> Result<Played, MoveError> {
    let to_act = game.to_act();
    let events = game.play(step)?;
    let moved = played(game, events);
    // A player who leaves on their own turn passes it on with no event.
    Ok(Played { new_turn: moved.new_turn || game.to_act() != to_act, ..moved })
}

fn played(game: &rules::Game, events: Vec<Event>) -> Played {
    let chips = game.outcome().chips;
    let watch = |event: &Event| match event {
        Event::Dealt => BEAT_MS,
        Event::Settled(showdown) => BEAT_MS * (2 + showdown.dealer_draws() as Millis) + RESULTS_MS,
        _ => 0,
    };
    let ends_a_hand = events.iter().any(|event| matches!(event, Event::Settled(_)));
    let on_the_wire = |event| protocol::Event::Blackjack(BlackjackEvent::new(event, chips.len()));
    Played {
        // Everyone bets on one turn, so a bet passes it only by bringing the deal.
        new_turn: events.iter().any(|event| !matches!(event, Event::Bet { .. })),
        watch: events.iter().map(watch).sum(),
        events: events.into_iter().map(on_the_wire).collect(),
        settled: if ends_a_hand { vec![chips] } else { Vec::new() },
    }
}

fn action(choice: Choice) -> Action {
    match choice {
        Choice::Hit => Action::Hit,
        Choice::Stand => Action::Stand,
        Choice::Double => Action::Double,
        Choice::Split => Action::Split,
    }
}

fn refusal(error: MoveError) -> Refusal {
    let message = format!("That is not allowed: {error}.");
    match error {
        MoveError::Amount { max } => Refusal::new(ErrorCode::IllegalAmount, message).within(1, max),
        _ => Refusal::new(ErrorCode::IllegalAction, message),
    }
}
