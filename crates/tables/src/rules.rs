//! What a game must give a room.

use std::{
    any::Any,
    fmt::Display,
    ops::{Deref, DerefMut},
};

use games::{
    Card, Money, Outcome, Seat,
    deal::Deal,
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, Event, GameSeat, GameTable, GameView, Holding, Refusal, Settings,
};
use rand::rngs::StdRng;

/// A game in play. The methods with a body are hooks, which most games leave alone.
pub trait TableGame: Any {
    /// The seats whose move is awaited on this turn. Empty only when the game is over, or when all
    /// who could play are sitting out.
    fn waiting_on(&self) -> Vec<Seat>;

    /// `seat` is one that may act, if the action takes a turn. A refusal changes nothing.
    fn act(&mut self, seat: Seat, action: Action) -> Result<Played, Refusal>;

    fn force(&mut self, forced: Forced) -> Played;

    /// Must be chosen from what `seat` may see.
    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action;

    /// For a seat, or for a spectator.
    fn view(&self, viewer: Option<Seat>) -> GameView;

    /// Whether no round is to follow this one, however it ends.
    fn is_last_round(&self) -> bool;

    fn outcome(&self) -> Outcome;

    fn record(&self) -> Play;

    fn may_act(&self, seat: Seat) -> bool {
        self.waiting_on().contains(&seat)
    }

    /// What a bot tries to do after its move, without taking a turn. The rules may refuse it.
    fn bot_aside(&self, _rng: &mut StdRng) -> Option<Action> {
        None
    }

    /// The card that this seat cannot see, in a game that has one.
    fn card_of(&self, _seat: Seat) -> Option<Card> {
        None
    }

    fn hint(&self, _seat: Seat) -> Option<Action> {
        None
    }

    /// By seat, in a game that is won by something other than chips.
    fn scores(&self) -> Option<Vec<Money>> {
        None
    }

    fn knocked_out_in(&self, _seat: Seat) -> Option<u32> {
        None
    }
}

/// A game that people come to and go from while it is played.
pub trait DropIn: TableGame {
    /// None if the rules refuse it.
    fn change(&mut self, change: Change) -> Option<Played>;

    /// Whether the game has been told that this seat is out.
    fn sits_out(&self, seat: Seat) -> bool;

    /// Whether this seat could ever act again.
    fn can_play(&self, seat: Seat) -> bool;

    /// Whether a newcomer would still be dealt a card.
    fn has_a_deal_to_come(&self) -> bool;

    /// The game played again as if the last to join had never come. None if nobody joined, if they
    /// were dealt in, or if other cards would then have been drawn.
    fn without_last_join(&self) -> Option<Rules>;
}

/// How a game comes to be: from a new deal, or from its record.
pub(crate) trait Dealing: TableGame + Sized {
    type Record;
    type Move: Copy;
    type MoveError: Display;

    /// Seats that have yet to be dealt a card.
    fn lobby_view(settings: &Settings, seats: usize) -> GameView;

    /// Deals to as many seats as `deal` has seeds for.
    fn deal(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal>;

    /// The game after the record's last move, with the cards to come taken from `deal`.
    fn resume(record: &Self::Record, version: u32, deal: &Deal) -> Result<Self, ReplayError>;

    /// The game before the record's first move.
    fn redeal(record: &Self::Record, version: u32) -> Result<(Self, Played), ReplayError>;

    fn advance(&mut self, step: Self::Move) -> Result<Played, Self::MoveError>;

    /// Who would be making this move now.
    fn mover(&self, step: Self::Move) -> Mover;

    fn into_rules(self) -> Rules;
}

/// A game of any kind.
pub enum Rules {
    /// Played to its end by all who began it.
    Fixed(Box<dyn TableGame>),
    DropIn(Box<dyn DropIn>),
}

impl Rules {
    pub fn drop_in(&self) -> Option<&dyn DropIn> {
        if let Self::DropIn(game) = self { Some(&**game) } else { None }
    }

    /// One game's own rules, if this is that game.
    pub fn as_game<G: TableGame>(&self) -> Option<&G> {
        (&**self as &dyn Any).downcast_ref()
    }

    pub(crate) fn as_game_mut<G: TableGame>(&mut self) -> Option<&mut G> {
        (&mut **self as &mut dyn Any).downcast_mut()
    }
}

impl Deref for Rules {
    type Target = dyn TableGame;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Fixed(game) => &**game,
            Self::DropIn(game) => &**game,
        }
    }
}

impl DerefMut for Rules {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Fixed(game) => &mut **game,
            Self::DropIn(game) => &mut **game,
        }
    }
}

/// What the room does to any game, and no game can refuse.
#[derive(Clone, Copy)]
pub enum Forced {
    /// Acts for every seat that is waited on, so it always starts a new turn or ends the game.
    TimeOut,
    Leave(Seat),
    /// A leaver takes back the seat that the game kept for them.
    ComeBack(Seat),
    /// Makes the round in play the last.
    Last,
    /// Ends the game because nobody is there.
    Abandon,
}

/// What the room tells a [`DropIn`] game.
#[derive(Clone, Copy)]
pub enum Change {
    Out(Seat),
    In(Seat),
    /// A newcomer takes the next seat.
    Join,
    /// Gives up the turn of someone who is not there.
    Pass,
    /// Stops here, and decides the game as it stands.
    End,
}

/// Who made a move.
pub enum Mover {
    Player(Seat),
    /// These seats ran out of time.
    Clock(Vec<Seat>),
    Room,
}

/// What one move brought about.
#[derive(Default)]
pub struct Played {
    pub events: Vec<Event>,
    /// False when the same turn goes on, as while others have yet to bet.
    pub new_turn: bool,
    /// Someone has only now been asked to act, and is owed a whole turn's time.
    pub needs_time: bool,
    /// A bot must play the seat that was left.
    pub needs_stand_in: bool,
    /// How many milliseconds the events take to watch. The next turn's clock allows for it.
    pub watch: u64,
    /// Every stack after each round that this move settled.
    pub settled: Vec<Vec<Money>>,
    /// The same for the scores, in a game that has them.
    pub scored: Vec<Vec<Money>>,
}

pub(crate) fn lobby(
    settings: &Settings,
    seats: usize,
    holding: Holding,
    table: GameTable,
) -> GameView {
    let seat = GameSeat { chips: settings.chips.into(), bet: Money::ZERO, holding };
    GameView { to_act: None, round: 0, pot: Money::ZERO, seats: vec![seat; seats], table }
}

pub(crate) fn cannot_start(cause: impl Display) -> Refusal {
    Refusal::new(ErrorCode::BadSetting, format!("The game cannot start: {cause}."))
}

pub(crate) fn not_allowed(code: ErrorCode, cause: impl Display) -> Refusal {
    Refusal::new(code, format!("That is not allowed: {cause}."))
}
