use protocol::{GameTable, Holding, ServerMessage, Table, indian_poker::PokerTable};
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};

use super::{Eyes, Referee};

/// From the top.
struct Deck(Vec<String>);

pub fn referee(sitting: &Value) -> impl Referee + use<> {
    Deck(serde_json::from_value(sitting["game"]["deck"].clone()).unwrap())
}

fn poker(table: &Table) -> &PokerTable {
    let GameTable::IndianPoker(poker) = &table.game else { unreachable!() };
    poker
}

pub fn bet_or_fold(table: &PokerTable, rng: &mut StdRng) -> Option<Value> {
    let legal = table.legal?;
    Some(match rng.random_range(0..20) {
        0..4 => json!({"type": "fold"}),
        4..18 => json!({"type": "bet", "chips": legal.min}),
        _ => json!({"type": "bet", "chips": rng.random_range(legal.min..=legal.max)}),
    })
}

impl Referee for Deck {
    fn choose(&self, table: &Table, rng: &mut StdRng) -> Option<Value> {
        bet_or_fold(poker(table), rng)
    }

    fn may_see(&self, eyes: Eyes, table: &Table, _: &ServerMessage, card: &str) -> bool {
        let is_dealt_in = |&seat: &usize| matches!(&table.seats[seat].game.holding, Holding::IndianPoker(it) if !it.knocked_out);
        let holders: Vec<usize> = (0..table.seats.len()).filter(is_dealt_in).collect();
        let dealt = self.0.len() - poker(table).cards_left;
        let place = self.0.iter().position(|it| it == card).unwrap();
        let shared = if table.room.settings.house_rules.holdem { 2 } else { 0 };
        match place.checked_sub(dealt - holders.len() - shared) {
            None => true,
            Some(nth) if (holders.len()..holders.len() + shared).contains(&nth) => true,
            Some(nth) => {
                let is_playing = table.you.is_some_and(|you| holders.contains(&you));
                holders.get(nth).is_some_and(|&seat| eyes.see(seat, table, is_playing))
            }
        }
    }
}
