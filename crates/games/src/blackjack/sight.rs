use super::{Choice, Game, HouseRules, Round, Showdown, Spot};
use crate::{Card, Money, Seat};

/// All that one viewer may know. Views and bots are built from this alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// None for a spectator.
    pub viewer: Option<Seat>,
    pub rules: HouseRules,
    pub seats: Vec<SeatSight>,
    /// The hand, from 1, of `hands`.
    pub round: u32,
    pub hands: u32,
    pub over: bool,
    /// The dealer's first card, while a hand is in play.
    pub up_card: Option<Card>,
    pub to_act: Option<Seat>,
    /// Present when the viewer's own move is awaited, and when they are sitting out but may bet.
    pub legal: Option<Legal>,
    pub pot: Money,
    pub cards_left: usize,
    /// The hand just settled, until the next is dealt.
    pub last: Option<Showdown>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatSight {
    pub chips: Money,
    /// All that the seat has on the table.
    pub bet: Money,
    pub bet_due: bool,
    pub spots: Vec<Spot>,
    /// The place in `spots` of the hand being played, on this seat's turn.
    pub active: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Legal {
    /// From 1 to `max`.
    Bet {
        max: u32,
    },
    Choose(Vec<Choice>),
}

impl Game {
    pub fn legal(&self, seat: Seat) -> Option<Legal> {
        if self.to_act() == Some(seat) {
            Some(Legal::Choose(Choice::ALL.into_iter().filter(|&c| self.allows(c)).collect()))
        } else {
            self.may_bet(seat).map(|max| Legal::Bet { max })
        }
    }

    pub fn sight(&self, viewer: Option<Seat>) -> Sight {
        let to_act = self.to_act();
        let seats = self.players.iter().enumerate().map(|(seat, player)| SeatSight {
            chips: player.chips,
            bet: self.staked(seat),
            bet_due: self.bet_due(seat).is_some(),
            spots: self.spots_of(seat).copied().collect(),
            active: self.spots_of(seat).position(|spot| spot.open).filter(|_| to_act == Some(seat)),
        });
        Sight {
            viewer,
            rules: self.setup.house_rules,
            seats: seats.collect(),
            round: self.round,
            hands: self.hands,
            over: self.is_over(),
            up_card: self.in_play().map(Round::up_card),
            to_act,
            legal: viewer.and_then(|seat| self.legal(seat)),
            pot: self.pot(),
            cards_left: self.shoe.cards_left(),
            last: self.last.clone(),
        }
    }
}
