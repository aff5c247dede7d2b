use super::{Chips, Ranking};
use crate::{Card, Seat};

/// Something that everyone at the table may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    RoundStarted { round: u32, opener: Seat, ante: Chips, carried: Chips, ranking: Ranking },
    Bet { seat: Seat, chips: Chips, total: Chips, kind: BetKind, all_in: bool },
    Folded { seat: Seat, timed_out: bool },
    TenPenalty { seat: Seat, chips: Chips },
    RoundEnded(Reveal),
    KnockedOut { seat: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetKind {
    Open,
    Match,
    Raise,
}

/// The end of a round, when every card is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub round: u32,
    pub ending: Ending,
    pub ranking: Ranking,
    /// By seat; none for a seat that was knocked out earlier.
    pub cards: Vec<Option<Card>>,
    pub folded: Vec<Seat>,
    /// Who took the pot, or tied for it.
    pub winners: Vec<Seat>,
    pub pot: Chips,
    /// Each stack once the pot is settled.
    pub chips: Vec<Chips>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// All but one folded.
    Fold,
    Showdown,
    /// The pot stays for the next round.
    Tie,
    /// A tie on the last cards.
    Split,
    /// The game was cut short, and the round's chips went back.
    Void,
}
