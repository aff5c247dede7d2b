use games::{
    Money,
    blackjack::{self as rules, Game, Move, Record},
};
use protocol::{Event, GameTable, ServerMessage, Table, blackjack::BlackjackEvent};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Eyes, Referee, chips_on};

/// Plays the stored moves, to know which card of the shoe is face down.
struct Shoe {
    game: Game,
    moves: usize,
    drawn: Vec<String>,
    /// Where in `drawn` each hand began.
    hands: Vec<usize>,
    /// Where the oldest hand that a new table could show began.
    on_show_from: usize,
    hole_card: Option<usize>,
}

pub fn referee(sitting: &Value) -> impl Referee + use<> {
    let deal = serde_json::from_value(sitting["deal"].clone()).unwrap();
    let game = Record::deserialize(&sitting["game"]).unwrap().resume(&deal).unwrap();
    Shoe { game, moves: 0, drawn: Vec::new(), hands: Vec::new(), on_show_from: 0, hole_card: None }
}

impl Referee for Shoe {
    fn choose(&self, table: &Table, rng: &mut StdRng) -> Option<Value> {
        let GameTable::Blackjack(blackjack) = &table.game else { unreachable!() };
        let legal = blackjack.legal.as_ref()?;
        let chips = legal.max.map(|max| rng.random_range(1..=max.div_ceil(2)));
        Some(json!({"type": legal.actions.choose(rng), "chips": chips}))
    }

    fn follow(&mut self, moves: &[String]) {
        self.on_show_from = self.hands.last().copied().unwrap_or(0);
        for step in &moves[self.moves..] {
            let events = self.game.play(step.parse::<Move>().unwrap()).unwrap();
            if events.contains(&rules::Event::Dealt) {
                let seats = self.game.sight(None).seats;
                let players = seats.iter().filter(|seat| !seat.spots.is_empty()).count();
                self.hands.push(self.drawn.len());
                // One card each and one to the dealer, twice. The dealer's second is the last.
                self.hole_card = Some(self.drawn.len() + 2 * players + 1);
            }
            if events.iter().any(|event| matches!(event, rules::Event::Settled(_))) {
                self.hole_card = None;
            }
            let deck = self.game.record().deck;
            self.drawn.extend(deck[self.drawn.len()..].iter().map(ToString::to_string));
        }
        self.moves = moves.len();
    }

    /// Four decks repeat every card, so a leak passes only while its twin is face up.
    fn may_see(&self, _: Eyes, _: &Table, message: &ServerMessage, card: &str) -> bool {
        let from = if let ServerMessage::Log { .. } = message { 0 } else { self.on_show_from };
        (from..self.drawn.len()).any(|at| self.drawn[at] == card && Some(at) != self.hole_card)
    }

    /// Chips leave the table only as the dealer's profit, and come to it only with a newcomer.
    fn chips_due(&self, before: Option<&Table>, table: &Table) -> Option<Money> {
        let before = before.filter(|it| it.commitment == table.commitment && table.round > 0)?;
        let profits = table.events.iter().filter_map(|event| match event {
            Event::Blackjack(BlackjackEvent::HandSettled(hand)) => Some(hand.dealer_profit),
            _ => None,
        });
        let newcomers = table.seats.len() as i64 - before.seats.len() as i64;
        let brought = Money::from_halves(2 * newcomers * i64::from(table.room.settings.chips));
        Some(chips_on(before) + brought - profits.sum())
    }
}
