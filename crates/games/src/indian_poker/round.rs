//! The round that Classic and Party share: dealing it and settling it. Each of the two games
//! decides who is dealt in, from which cards, and whether another round follows.

use super::{Chips, Ending, Event, Move, Order, Ranking, Reveal, TEN_PENALTY};
use crate::{Card, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    pub chips: Chips,
    pub ante: Chips,
    pub bet: Chips,
    pub card: Option<Card>,
    pub folded: bool,
    /// False for one who is knocked out, sitting out, or waiting for their first card.
    pub dealt_in: bool,
}

impl Player {
    pub fn in_round(&self) -> bool {
        self.dealt_in && !self.folded
    }
}

/// What a round is played for, and by which order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub order: Order,
    pub ante: Chips,
}

/// The round in play, with what one round leaves to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    pub players: Vec<Player>,
    /// The cards of finished rounds, since the last shuffle.
    pub seen: Vec<Card>,
    /// The pot that a tie left on the table.
    pub carried: Chips,
    pub number: u32,
    pub ranking: Ranking,
    /// What each player put in.
    pub ante: Chips,
    pub opener: Seat,
    /// None once the betting has closed. The game then calls [`Self::settle`].
    pub to_act: Option<Seat>,
    pub moves: Vec<(Seat, Move)>,
}

impl Round {
    pub fn before_the_first(chips: &[Chips]) -> Self {
        let seated = |&chips: &Chips| Player { chips, dealt_in: true, ..Player::default() };
        Self { players: chips.iter().map(seated).collect(), ..Self::default() }
    }

    /// How many cards the next deal takes.
    pub fn cards_needed(&self, order: Order) -> usize {
        self.dealt_in() + order.shared_cards()
    }

    /// Takes the antes, and gives `cards` in seat order to those who are dealt in. The rest are shared.
    pub fn deal(&mut self, terms: Terms, cards: &[Card], events: &mut Vec<Event>) {
        // Only a tie deals in a player with no chips, and then nobody antes.
        let ante = if self.someone_is_broke() { 0 } else { terms.ante };
        (self.ante, self.ranking) = (ante, Ranking::dealt(terms.order, cards));
        let mut cards = cards.iter().copied();
        for player in &mut self.players {
            (player.folded, player.card) = (false, None);
            if player.dealt_in {
                player.chips -= ante;
                (player.ante, player.card) = (ante, cards.next());
            }
        }
        self.number += 1;
        self.moves.clear();
        self.opener = self.seats_from(self.opener, Player::in_round)[0];
        self.to_act = (!self.someone_is_broke()).then_some(self.opener);
        let Self { number: round, opener, carried, ranking, .. } = *self;
        events.push(Event::RoundStarted { round, opener, ante, carried, ranking });
    }

    /// Opens the cards and pays the pot. A tie carries it only if another round `can_follow`.
    pub fn settle(
        &mut self,
        ten_penalty: bool,
        can_follow: bool,
        events: &mut Vec<Event>,
    ) -> Ending {
        if ten_penalty {
            self.charge_folded_tens(events);
        }
        let in_round = self.seats_from(self.opener, Player::in_round);
        let rank =
            |seat: Seat| self.players[seat].card.map(|card| self.ranking.strength(card.rank));
        let best = in_round.iter().map(|&seat| rank(seat)).max().flatten();
        let winners: Vec<Seat> = in_round.iter().copied().filter(|&s| rank(s) == best).collect();
        let ending = match winners.len() {
            1 if in_round.len() == 1 => Ending::Fold,
            1 => Ending::Showdown,
            _ if can_follow => Ending::Tie,
            _ => Ending::Split,
        };

        let pot = self.take_pot();
        if ending == Ending::Tie {
            self.carried = pot;
        } else {
            self.share(pot, &winners);
            self.opener = winners[0];
        }
        self.reveal(ending, winners, pot, events);
        ending
    }

    /// Gives the round's chips back. A carried pot is shared by those dealt in who `stay`, or by
    /// all of them if none does.
    pub fn void(&mut self, stays: impl Fn(Seat) -> bool, events: &mut Vec<Event>) {
        let carried = self.carried;
        for player in &mut self.players {
            player.chips += player.ante + player.bet;
        }
        let pot = self.take_pot();
        let mut heirs = self.seats_from(self.opener, |player| player.dealt_in);
        if heirs.iter().any(|&seat| stays(seat)) {
            heirs.retain(|&seat| stays(seat));
        }
        self.share(carried, &heirs);
        self.reveal(Ending::Void, Vec::new(), pot, events);
    }

    /// Every chip that is in no stack.
    pub fn pot(&self) -> Chips {
        self.carried + self.players.iter().map(|player| player.ante + player.bet).sum::<Chips>()
    }

    pub fn dealt_in(&self) -> usize {
        self.players.iter().filter(|player| player.dealt_in).count()
    }

    pub fn someone_is_broke(&self) -> bool {
        self.players.iter().any(|player| player.dealt_in && player.chips == 0)
    }

    /// The seats whose player passes `test`, in turn order from `first`.
    pub fn seats_from(&self, first: Seat, test: impl Fn(&Player) -> bool) -> Vec<Seat> {
        let count = self.players.len();
        let seats = (first..first + count).map(|seat| seat % count);
        seats.filter(|&seat| test(&self.players[seat])).collect()
    }

    fn reveal(
        &mut self,
        ending: Ending,
        mut winners: Vec<Seat>,
        pot: Chips,
        events: &mut Vec<Event>,
    ) {
        winners.sort_unstable();
        self.to_act = None;
        self.seen.extend(self.players.iter().filter_map(|player| player.card));
        self.seen.extend(self.ranking.shared());
        events.push(Event::RoundEnded(Reveal {
            round: self.number,
            ending,
            ranking: self.ranking,
            cards: self.players.iter().map(|player| player.card).collect(),
            folded: self.seats_from(0, |player| player.folded),
            winners,
            pot,
            chips: self.players.iter().map(|player| player.chips).collect(),
        }));
    }

    fn take_pot(&mut self) -> Chips {
        let pot = self.pot();
        self.carried = 0;
        for player in &mut self.players {
            (player.ante, player.bet) = (0, 0);
        }
        pot
    }

    /// Splits evenly, with the odd chips going one each to the first of `seats`.
    fn share(&mut self, chips: Chips, seats: &[Seat]) {
        let count = seats.len() as Chips;
        for (place, &seat) in (0..).zip(seats) {
            self.players[seat].chips += chips / count + Chips::from(place < chips % count);
        }
    }

    fn charge_folded_tens(&mut self, events: &mut Vec<Event>) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            if player.folded && player.card.is_some_and(|card| self.ranking.is_penalised(card.rank))
            {
                let chips = player.chips.min(TEN_PENALTY);
                player.chips -= chips;
                player.bet += chips;
                events.push(Event::TenPenalty { seat, chips });
            }
        }
    }
}
