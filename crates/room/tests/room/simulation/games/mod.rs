//! What the simulator knows of each game. Secrets are judged from the stored row, never from the
//! frame under test, so these checks share no code with the views.

mod blackjack;
mod indian_poker;
mod indian_poker_party;

use games::{Money, Seat};
use protocol::{GameKind, ServerMessage, Table};
use rand::rngs::StdRng;
use serde_json::Value;

/// Which cards on foreheads a viewer may be sent.
#[derive(Clone, Copy, PartialEq)]
pub enum Eyes {
    Others,
    /// Round one table.
    Own,
    /// A screen that every player has agreed to.
    All,
}

impl Eyes {
    /// `is_playing` is whether the viewer holds a card in this round.
    fn see(self, holder: Seat, table: &Table, is_playing: bool) -> bool {
        match self {
            Self::Others => is_playing && Some(holder) != table.you,
            Self::Own => Some(holder) == table.you,
            Self::All => !table.seats[holder].left,
        }
    }
}

pub trait Referee {
    /// A legal move for this viewer, without its turn.
    fn choose(&self, table: &Table, rng: &mut StdRng) -> Option<Value>;

    /// Hears the stored moves after every step that changed the row.
    fn follow(&mut self, _moves: &[String]) {}

    /// Whether the viewer of `table`, with these `eyes`, may be sent this card in `message`.
    fn may_see(&self, eyes: Eyes, table: &Table, message: &ServerMessage, card: &str) -> bool;

    /// What the stacks and the pot must add up to, if that can be known.
    fn chips_due(&self, _before: Option<&Table>, table: &Table) -> Option<Money> {
        Some((table.room.settings.chips * table.seats.len() as u32).into())
    }
}

macro_rules! referees {
    ($($game:ident $module:ident,)*) => {
        /// `sitting` is that part of the row, just after the deal.
        pub fn referee(game: GameKind, sitting: &Value) -> Box<dyn Referee> {
            match game {
                $(GameKind::$game => Box::new($module::referee(sitting)),)*
            }
        }
    };
}

games::with_every_game!(referees);

pub fn chips_on(table: &Table) -> Money {
    table.pot + table.seats.iter().map(|seat| seat.game.chips).sum()
}
