use bots::blackjack::{self as bot, Skill};
use games::{
    Outcome, Seat,
    blackjack::{self as rules, Choice, Event, HouseRules, Move, MoveError, Setup, Shoe},
    deal::Deal,
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameTable, GameView, Holding, Refusal, Settings,
    blackjack::{BEAT_MS, BlackjackEvent, BlackjackSeat, BlackjackTable, RESULTS_MS, SPEC},
};
use rand::rngs::StdRng;

use super::{DropIn, Played, TableGame, Visit, cannot_start, lobby, play_each};
use crate::Millis;

pub(super) struct Blackjack {
    game: rules::Game,
    version: u32,
}

pub(super) fn start(settings: &Settings, deal: &Deal) -> Result<(Blackjack, Played), Refusal> {
    let setup = Setup {
        chips: vec![settings.chips; deal.player_seeds.len()],
        hands: settings.hands,
        house_rules: HouseRules { casino_moves: settings.house_rules.casino_moves },
    };
    let shoe = Shoe::shuffled(deal.clone());
    let (game, events) = rules::Game::start(setup, shoe).map_err(cannot_start)?;
    let opening = played(&game, events);
    Ok((Blackjack { version: game.rules_version(), game }, opening))
}

pub(super) fn resume(
    record: &rules::Record,
    version: u32,
    later_shuffles: Option<&Deal>,
) -> Result<Blackjack, ReplayError> {
    let game = later_shuffles.map_or_else(|| record.replay(), |deal| record.resume(deal))?;
    Ok(Blackjack { game, version })
}

pub(super) fn retrace(
    record: &rules::Record,
    version: u32,
    moves: usize,
    visit: Visit,
) -> Result<(), ReplayError> {
    let again = resume(&rules::Record { moves: Vec::new(), ..record.clone() }, version, None)?;
    visit(&again, played(&again.game, vec![Event::HandStarted { round: 1 }]));
    play_each(again, &record.moves, moves, visit, |again, step| advance(&mut again.game, step))
}

pub(super) fn lobby_view(settings: &Settings, seats: usize) -> GameView {
    let holding = Holding::Blackjack(BlackjackSeat::default());
    let table = BlackjackTable { cards_left: SPEC.cards, ..Default::default() };
    lobby(settings, seats, holding, GameTable::Blackjack(table))
}

impl TableGame for Blackjack {
    fn waiting_on(&self) -> Vec<Seat> {
        self.game.awaited()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.game.legal(seat).is_some()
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
        advance(&mut self.game, step).map_err(refusal)
    }

    fn time_out(&mut self) -> Played {
        advance(&mut self.game, Move::Timeout).unwrap_or_default()
    }

    fn leave(&mut self, seat: Seat) -> Played {
        advance(&mut self.game, Move::Leave(seat)).unwrap_or_default()
    }

    fn drop_in(&mut self, change: DropIn) -> Option<Played> {
        let step = match change {
            DropIn::Out(seat) => Move::Out(seat),
            DropIn::In(seat) => Move::In(seat),
            DropIn::Join => Move::Join,
            DropIn::Pass => Move::Choose(Choice::Stand),
            DropIn::Last => Move::Last,
            DropIn::End => Move::End,
        };
        let needs_time = step == Move::Join && self.game.to_act().is_none();
        advance(&mut self.game, step).ok().map(|played| Played { needs_time, ..played })
    }

    fn without_last_join(&self) -> Option<Box<dyn TableGame>> {
        let mut record = self.game.record();
        let mut moves = std::mem::take(&mut record.moves);
        moves.remove(moves.iter().rposition(|&step| step == Move::Join)?);
        let mut again = resume(&record, self.version, None).ok()?;
        // The rules refuse whatever that seat did.
        moves.into_iter().for_each(|step| _ = again.game.play(step));
        (again.game.record().deck == record.deck).then(|| Box::new(again) as _)
    }

    fn sits_out(&self, seat: Seat) -> bool {
        self.game.sits_out(seat)
    }

    fn can_play(&self, seat: Seat) -> bool {
        self.game.can_play(seat)
    }

    fn is_last_round(&self) -> bool {
        self.game.is_last_hand()
    }

    fn has_a_deal_to_come(&self) -> bool {
        !self.game.is_last_hand() || self.game.to_act().is_none()
    }

    fn abandon(&mut self) -> Played {
        advance(&mut self.game, Move::Abandon).unwrap_or_default()
    }

    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action {
        let skill = match level {
            BotLevel::Easy => Skill::Novice,
            BotLevel::Normal => Skill::Sound,
            BotLevel::Hard => Skill::Sharp,
        };
        match bot::choose(&self.game.sight(Some(seat)), skill, rng) {
            Some(Move::Bet(_, chips)) => Action::Bet(chips),
            Some(Move::Choose(choice)) => action(choice),
            _ => Action::Stand,
        }
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        bot::hint(&self.game.sight(Some(seat))).map(action)
    }

    fn view(&self, viewer: Option<Seat>) -> GameView {
        self.game.sight(viewer).into()
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome_under(self.version)
    }

    fn record(&self) -> Play {
        Play::Blackjack(self.game.record())
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn later_shuffles(&self) -> Option<&Deal> {
        self.game.deal()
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
        ..Played::default()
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
