use super::{Chips, HouseRules, Legal, Move, Ranking, Round};
use crate::{Card, Seat};

/// All that one viewer may know. Views and bots are built from this alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// None for a spectator.
    pub viewer: Option<Seat>,
    pub rules: HouseRules,
    pub seats: Vec<SeatSight>,
    pub round: u32,
    pub ranking: Ranking,
    /// What each player put in before this round's deal.
    pub ante: Chips,
    pub opener: Seat,
    pub to_act: Option<Seat>,
    /// Present on the viewer's own turn.
    pub legal: Option<Legal>,
    /// Every chip that is in no stack: antes, bets and `carried`.
    pub pot: Chips,
    pub carried: Chips,
    /// This round's bets and folds; a timeout shows as a fold.
    pub round_moves: Vec<(Seat, Move)>,
    /// The cards of finished rounds, the shared ones too, in the order they were dealt.
    pub seen: Vec<Card>,
    pub cards_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatSight {
    pub chips: Chips,
    /// This round's total, without the ante.
    pub bet: Chips,
    pub card: Option<Card>,
    pub folded: bool,
    /// In Party, any seat that is not in this round.
    pub knocked_out: bool,
}

impl Round {
    pub fn card_of(&self, seat: Seat) -> Option<Card> {
        self.players.get(seat)?.card
    }

    pub fn sight(&self, viewer: Option<Seat>, rules: HouseRules, cards_left: usize) -> Sight {
        // Someone who holds no card could be a player's second tab, so they are shown none.
        let dealt_in =
            (viewer.and_then(|seat| self.players.get(seat))).is_some_and(|player| player.dealt_in);
        let may_see = |seat: Seat| self.to_act.is_none() || (dealt_in && viewer != Some(seat));
        let seats = self.players.iter().enumerate().map(|(seat, player)| SeatSight {
            chips: player.chips,
            bet: player.bet,
            card: player.card.filter(|_| may_see(seat)),
            folded: player.folded,
            knocked_out: !player.dealt_in,
        });
        Sight {
            viewer,
            rules,
            seats: seats.collect(),
            round: self.number,
            ranking: self.ranking,
            ante: self.ante,
            opener: self.opener,
            to_act: self.to_act,
            legal: self.legal().filter(|_| viewer == self.to_act),
            pot: self.pot(),
            carried: self.carried,
            round_moves: self.moves.clone(),
            seen: self.seen.clone(),
            cards_left,
        }
    }
}
