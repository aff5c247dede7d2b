use bots::blackjack::{self as bot, Skill};
use games::{
    Outcome, Seat,
    blackjack::{self as rules, Choice, Event, HouseRules, Move, MoveError, Setup, Shoe},
    deal::Deal,
    record::{self, Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameTable, GameView, Holding, Refusal, Settings,
    blackjack::{BEAT_MS, BlackjackEvent, BlackjackSeat, BlackjackTable, RESULTS_MS, SPEC},
};
use rand::rngs::StdRng;

use crate::{
    Change, DropIn, Forced, Mover, Played, Rules, TableGame,
    rules::{Dealing, cannot_start, lobby, not_allowed},
};

pub(crate) struct Game {
    game: rules::Game,
    version: u32,
}

impl Dealing for Game {
    type Record = rules::Record;
    type Move = Move;
    type MoveError = MoveError;

    fn lobby_view(settings: &Settings, seats: usize) -> GameView {
        let holding = Holding::Blackjack(BlackjackSeat::default());
        let table = BlackjackTable { cards_left: SPEC.cards, ..Default::default() };
        lobby(settings, seats, holding, GameTable::Blackjack(table))
    }

    fn deal(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal> {
        let setup = Setup {
            chips: vec![settings.chips; deal.player_seeds.len()],
            hands: settings.hands,
            house_rules: HouseRules { casino_moves: settings.house_rules.casino_moves },
        };
        let shoe = Shoe::shuffled(deal.clone());
        let (game, events) = rules::Game::start(setup, shoe).map_err(cannot_start)?;
        let opening = played(&game, events);
        Ok((Self { game, version: record::VERSION }, opening))
    }

    fn resume(record: &rules::Record, version: u32, deal: &Deal) -> Result<Self, ReplayError> {
        Ok(Self { game: record.resume(deal)?, version })
    }

    fn redeal(record: &rules::Record, version: u32) -> Result<(Self, Played), ReplayError> {
        let started = rules::Game::start(record.setup.clone(), Shoe::listed(&record.deck));
        let (game, events) = started.map_err(ReplayError::in_setup)?;
        let opening = played(&game, events);
        Ok((Self { game, version }, opening))
    }

    fn advance(&mut self, step: Move) -> Result<Played, MoveError> {
        let to_act = self.game.to_act();
        let events = self.game.play(step)?;
        let moved = played(&self.game, events);
        // A player who leaves on their own turn passes it on with no event.
        Ok(Played { new_turn: moved.new_turn || self.game.to_act() != to_act, ..moved })
    }

    fn mover(&self, step: Move) -> Mover {
        match step {
            Move::Bet(seat, _) => Mover::Player(seat),
            Move::Choose(_) => self.game.to_act().map_or(Mover::Room, Mover::Player),
            Move::Timeout => Mover::Clock(self.waiting_on()),
            Move::Leave(_) | Move::Abandon => Mover::Room,
            Move::Out(_) | Move::In(_) | Move::Join | Move::Last | Move::End => Mover::Room,
        }
    }

    fn into_rules(self) -> Rules {
        Rules::DropIn(Box::new(self))
    }
}

impl TableGame for Game {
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
        self.advance(step).map_err(refusal)
    }

    fn force(&mut self, forced: Forced) -> Played {
        let step = match forced {
            Forced::TimeOut => Move::Timeout,
            Forced::Leave(seat) => Move::Leave(seat),
            Forced::Last => Move::Last,
            Forced::Abandon => Move::Abandon,
            // It keeps no seat for a leaver.
            Forced::ComeBack(_) => return Played::default(),
        };
        self.advance(step).unwrap_or_default()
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

    fn is_last_round(&self) -> bool {
        self.game.is_last_hand()
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome_under(self.version)
    }

    fn record(&self) -> Play {
        Play::Blackjack(self.game.record())
    }
}

impl DropIn for Game {
    fn change(&mut self, change: Change) -> Option<Played> {
        let step = match change {
            Change::Out(seat) => Move::Out(seat),
            Change::In(seat) => Move::In(seat),
            Change::Join => Move::Join,
            Change::Pass => Move::Choose(Choice::Stand),
            Change::End => Move::End,
        };
        let needs_time = step == Move::Join && self.game.to_act().is_none();
        self.advance(step).ok().map(|played| Played { needs_time, ..played })
    }

    fn without_last_join(&self) -> Option<Rules> {
        let mut record = self.game.record();
        let mut moves = std::mem::take(&mut record.moves);
        let join = moves.iter().rposition(|&step| step == Move::Join)?;
        let theirs = self.game.outcome().chips.len() - 1;
        let (mut played, _) = Self::redeal(&record, self.version).ok()?;
        let mut events = moves.iter().flat_map(|&step| played.game.play(step)).flatten();
        if events.any(
            |it| matches!(it, Event::Settled(end) if end.spots.iter().any(|it| it.seat == theirs)),
        ) {
            return None;
        }
        moves.remove(join);
        let (mut again, _) = Self::redeal(&record, self.version).ok()?;
        // The rules refuse whatever that seat did.
        moves.into_iter().for_each(|step| _ = again.game.play(step));
        (again.game.record().deck == record.deck).then(|| again.into_rules())
    }

    fn sits_out(&self, seat: Seat) -> bool {
        self.game.sits_out(seat)
    }

    fn can_play(&self, seat: Seat) -> bool {
        self.game.can_play(seat)
    }

    fn has_a_deal_to_come(&self) -> bool {
        !self.game.is_last_hand() || self.game.to_act().is_none()
    }
}

fn played(game: &rules::Game, events: Vec<Event>) -> Played {
    let chips = game.outcome().chips;
    let watch = |event: &Event| match event {
        Event::Dealt => BEAT_MS,
        Event::Settled(showdown) => BEAT_MS * (2 + showdown.dealer_draws() as u64) + RESULTS_MS,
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
    match error {
        MoveError::Amount { max } => not_allowed(ErrorCode::IllegalAmount, error).within(1, max),
        _ => not_allowed(ErrorCode::IllegalAction, error),
    }
}
