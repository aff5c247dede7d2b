//! A tournament's duel. It keeps two seats, plays one game by itself, and reports how that goes.

use games::{Money, Seat};
use protocol::{
    ClientMessage, ErrorCode, Refusal, Settings, Table,
    duel::{DuelEnd, DuelOrders, DuelReport, DuelTicket, DuelView, WAIT_FOR_PLAYERS_MS},
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::{Kind, Lineup, Moment, Purpose, Showing};
use crate::{
    Millis, NewRoom, PlayerId,
    flows::{self, Context},
    parts::Parts,
};

/// A turn of someone whose bank is spent.
const SHORT_TURN: Millis = 5_000;
/// After this many times the bank, the round in play is the last.
const BANKS_IN_A_GAME: Millis = 3;
/// A whole field may watch the final.
const MOST_SPECTATORS: usize = 100;

/// Each pair is in the order of the players, which is also that of their seats.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    tournament: String,
    number: u32,
    /// Someone who has left is `out` too.
    orders: DuelOrders,
    /// As the turn in play began.
    banks: [Millis; 2],
    to_act: Option<Seat>,
    last_round_at: Option<Millis>,
    round: u32,
    chips: [u32; 2],
    end: Option<DuelEnd>,
}

pub fn new_room(ticket: DuelTicket) -> NewRoom {
    let DuelTicket { tournament, number, settings, bank_seconds, orders } = ticket;
    let duel = Duel {
        tournament,
        number,
        orders,
        banks: [Millis::from(bank_seconds) * 1000; 2],
        to_act: None,
        last_round_at: None,
        round: 0,
        chips: [settings.chips; 2],
        end: None,
    };
    let settings = Settings { max_players: 2, listed: false, spectators: true, ..settings };
    NewRoom::new(settings, None, Purpose::Duel(duel))
}

impl Duel {
    fn note_chips(&mut self, chips: &[Money]) {
        self.chips = [0, 1].map(|seat| chips[seat].whole() as u32);
    }

    /// Of those who would `win`, only those who are still in do.
    fn finish(&mut self, win: [bool; 2], sat_down: [bool; 2], game: Option<String>) {
        let is_in = self.orders.out.map(|out| !out);
        let won = [0, 1].map(|at| is_in[at] && win[at]);
        let missed = [0, 1].map(|at| is_in[at] && !sat_down[at]);
        (self.end, self.to_act) = (Some(DuelEnd { won, missed, game }), None);
    }
}

impl Kind for Duel {
    fn may_be_kept(&self) -> bool {
        false
    }

    /// The organiser holds the screen's link.
    fn offers_a_live_screen(&self) -> bool {
        !self.orders.players.contains(&self.orders.organiser)
    }

    fn most_spectators(&self) -> usize {
        MOST_SPECTATORS
    }

    /// The tournament's page gives its code to anyone.
    fn expects(&self, _player: &str) -> bool {
        true
    }

    fn has_a_host(&self) -> bool {
        false
    }

    fn cast(&self) -> Option<Vec<&PlayerId>> {
        let players = self.orders.players.iter().zip(self.orders.out);
        Some(players.filter(|(_, out)| !out && self.end.is_none()).map(|(it, _)| it).collect())
    }

    fn check_allows(&self, message: &ClientMessage) -> Result<(), Refusal> {
        if matches!(message, ClientMessage::Ready { .. } | ClientMessage::Rematch) {
            let message = "A tournament's duel is one game, which starts by itself.";
            return Err(Refusal::new(ErrorCode::IllegalAction, message));
        }
        Ok(())
    }

    fn lineup(&self) -> Option<Lineup> {
        let (people, wait) = (self.cast()?.len(), Some(WAIT_FOR_PLAYERS_MS));
        self.end.is_none().then_some(Lineup { people, bot: None, rated: false, wait })
    }

    fn turn_time(&self, usual: Millis) -> Millis {
        self.to_act.map_or(usual, |seat| usual.min(self.banks[seat] + SHORT_TURN))
    }

    fn last_round_at(&self) -> Option<Millis> {
        self.last_round_at
    }

    fn follow(&mut self, moment: Moment, _rng: &mut StdRng) {
        match moment {
            Moment::Moved { game, played, turn_took, now } if played.new_turn => {
                self.last_round_at.get_or_insert(now + BANKS_IN_A_GAME * self.banks[0]);
                if let Some(bank) = self.to_act.map(|seat| &mut self.banks[seat]) {
                    *bank = bank.saturating_sub(turn_took);
                }
                let view = game.view(None);
                (self.to_act, self.round) = (view.to_act, view.round);
                played.settled.iter().for_each(|chips| self.note_chips(chips));
            }
            Moment::Ended(game) => {
                let Some(result) = &game.record.result else { return };
                self.note_chips(&result.chips);
                let win = [0, 1].map(|seat| result.winners.contains(&seat));
                self.finish(win, [true; 2], Some(game.id.clone()));
            }
            Moment::NotDealt(places) => {
                let sat_down =
                    self.orders.players.each_ref().map(|it| places.seat_of(it).is_some());
                self.finish(sat_down, sat_down, None);
            }
            Moment::Left(player) => {
                let players = self.orders.players.iter().zip(&mut self.orders.out);
                players.for_each(|(it, out)| *out |= it == player);
            }
            Moment::Moved { .. } | Moment::Cleared => {}
        }
    }

    fn report(&self) -> Option<DuelReport> {
        let Self { tournament, number, round, chips, end, .. } = self.clone();
        Some(DuelReport { tournament, number, round, chips, end })
    }

    fn show(&self, table: &mut Table, showing: Showing) {
        let bank = |seat: Seat| {
            let running = if self.to_act == Some(seat) { showing.turn_has_taken } else { 0 };
            self.banks[seat].saturating_sub(running) as u32
        };
        table.duel = Some(DuelView {
            tournament: self.tournament.clone(),
            banks_ms: vec![bank(0), bank(1)],
            waits_ms: showing.launch_in_ms,
        });
    }
}

/// Takes the tournament's orders, or with none carries out those that the room was opened with.
pub(crate) fn direct(room: &mut Parts, given: Option<&DuelOrders>, cx: &mut Context) {
    let Purpose::Duel(duel) = &*room.purpose else { return };
    let mut orders = given.unwrap_or(&duel.orders).clone();
    for (at, known) in duel.orders.players.iter().enumerate() {
        orders.out[at] |= duel.orders.out[at];
        // The room hears of a seated guest's sign-in itself, and an order may be older than that.
        if room.places.last_seat_of(known).is_some() {
            if orders.organiser == orders.players[at] {
                orders.organiser.clone_from(known);
            }
            orders.players[at].clone_from(known);
        }
    }
    let is_decided = duel.end.is_some();
    if orders != duel.orders
        && let Purpose::Duel(duel) = room.purpose.edit_table(&mut cx.out)
    {
        duel.orders.clone_from(&orders);
    }
    flows::replace_link(room, &orders.organiser, orders.screen.as_deref(), cx);
    for (player, _) in orders.players.iter().zip(orders.out).filter(|(_, out)| *out && !is_decided)
    {
        if let Some(seat) = room.places.seat_of(player) {
            flows::give_up_place(room, room.places[seat].id(), cx);
        }
    }
    flows::line_up(room, cx);
}
