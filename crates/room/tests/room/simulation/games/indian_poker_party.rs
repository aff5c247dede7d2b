use games::{
    Money, Seat,
    indian_poker::Event::RoundStarted,
    indian_poker_party::{Event, Game, Record},
};
use protocol::{GameTable, Holding, ServerMessage, Table, indian_poker::PokerEvent};
use rand::rngs::StdRng;
use serde::Deserialize;
use serde_json::Value;

use super::{Eyes, Referee, indian_poker::bet_or_fold};

/// Plays the stored moves, to know who was dealt which card in each round.
struct Deals {
    game: Game,
    moves: usize,
    /// A shared card has no seat.
    rounds: Vec<Vec<(Option<Seat>, String)>>,
}

pub fn referee(sitting: &Value) -> impl Referee + use<> {
    let deal = serde_json::from_value(sitting["deal"].clone()).unwrap();
    let game = Record::deserialize(&sitting["game"]).unwrap().resume(&deal).unwrap();
    let mut deals = Deals { game, moves: 0, rounds: Vec::new() };
    deals.note_round();
    deals
}

impl Deals {
    fn note_round(&mut self) {
        let seats = (0..self.game.scores().len()).filter(|&seat| !self.game.sits_out(seat));
        let deck = self.game.record().deck.into_iter();
        let new_cards = deck.skip(self.rounds.iter().map(Vec::len).sum());
        let holders = seats.map(Some).chain([None; 2]);
        self.rounds.push(holders.zip(new_cards.map(|card| card.to_string())).collect());
    }
}

fn is_reveal(event: &protocol::Event) -> bool {
    matches!(event, protocol::Event::IndianPoker(PokerEvent::RoundEnded { .. }))
}

impl Referee for Deals {
    fn choose(&self, table: &Table, rng: &mut StdRng) -> Option<Value> {
        let GameTable::IndianPokerParty(party) = &table.game else { unreachable!() };
        bet_or_fold(&party.poker, rng)
    }

    fn follow(&mut self, moves: &[String]) {
        for step in &moves[self.moves..] {
            let events = self.game.play(step.parse().unwrap()).unwrap();
            if events.iter().any(|event| matches!(event, Event::Round(RoundStarted { .. }))) {
                self.note_round();
            }
        }
        self.moves = moves.len();
    }

    /// A card comes again after a shuffle, so a leak passes only in a message that may tell of the
    /// earlier round too: the log, and a table that brings a shuffle.
    fn may_see(&self, eyes: Eyes, table: &Table, message: &ServerMessage, card: &str) -> bool {
        let (live, past) = self.rounds[..table.round as usize].split_last().unwrap();
        let GameTable::IndianPokerParty(party) = &table.game else { unreachable!() };
        let since_the_shuffle = 40 - party.poker.cards_left - live.len();
        let reveals = table.events.iter().filter(|event| is_reveal(event)).count();
        let revealed: usize = past.iter().rev().take(reveals).map(Vec::len).sum();
        let is_log = matches!(message, ServerMessage::Log { .. });
        let public = if is_log { usize::MAX } else { since_the_shuffle.max(revealed) };
        let is_playing = live.iter().any(|(seat, _)| seat.is_some() && *seat == table.you);
        past.iter().flatten().rev().take(public).any(|(_, it)| it == card)
            || live.iter().any(|(seat, it)| {
                it == card && seat.is_none_or(|seat| eyes.see(seat, table, is_playing))
            })
    }

    /// The scores say how many stacks were handed out, and must themselves add up to the pot.
    fn chips_due(&self, _: Option<&Table>, table: &Table) -> Option<Money> {
        let stack = Money::from(table.room.settings.chips);
        let received = table.seats.iter().map(|seat| {
            let Holding::IndianPokerParty(party) = &seat.game.holding else { unreachable!() };
            let received = seat.game.chips - party.score;
            assert!(received >= stack && received.halves() % stack.halves() == 0);
            received
        });
        Some(received.sum())
    }
}
