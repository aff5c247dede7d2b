//! Keeps a room under each duel that is to be played, and learns how it ends. Any question may go
//! unanswered, so each has a deadline, and a duel that can get no room is decided without one.

use driver::Millis;
use protocol::{
    duel::{DuelOrders, DuelReport, DuelTicket},
    tournament::TournamentMessage,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Answer, Direction, DuelRoom, Notice, Tournament, machine::Context};

/// A ticket's number is this times its duel's, and the count of that duel's tickets.
const TICKETS_APART: u32 = 100;
const MOST_TICKETS: u32 = 12;
/// A duel whose room is lost begins again in another, up to this many.
const MOST_ROOMS: u32 = 3;
/// Time to see that a duel was drawn.
const BEFORE_REPLAY: Millis = 5_000;
const TIME_TO_OPEN: Millis = 20_000;
const LONGEST_RETRY: Millis = 30_000;
/// Longer than the wait for a duel's players, after which its room speaks by itself.
const SILENCE: Millis = 75_000;
/// A room is lost once it has ignored this many questions, and has said nothing for this long.
const LOST_AFTER: (u32, Millis) = (5, 240_000);
/// A leaver's duel is decided without its room after this many.
const FORFEIT_AFTER: u32 = 3;
/// Beyond three banks, when a duel's last round begins.
const OVERTIME: Millis = 1_800_000;
const KEY_BYTES: usize = 12;

#[derive(Serialize, Deserialize)]
pub(crate) struct Venue {
    /// Its place among the contest's duels.
    pub duel: usize,
    tickets: u32,
    rooms: u32,
    /// While there is no room, when to ask for one.
    ask_at: Millis,
    link: Option<Link>,
}

/// What a room reports after each round is saved only along with something else.
#[derive(Serialize, Deserialize)]
struct Link {
    room: DuelRoom,
    /// Those that it is known to have.
    orders: DuelOrders,
    opened_at: Millis,
    heard_at: Millis,
    asked_at: Millis,
    unanswered: u32,
    score: Option<(u32, [u32; 2])>,
}

/// On the wire, duels count from 1.
pub(crate) fn number_of(duel: usize) -> u32 {
    duel as u32 + 1
}

fn retry_after(failures: u32) -> Millis {
    (1_000 << failures.min(5)).min(LONGEST_RETRY)
}

impl Venue {
    pub fn room(&self) -> Option<&DuelRoom> {
        self.link.as_ref().map(|link| &link.room)
    }

    pub fn score(&self) -> Option<TournamentMessage> {
        let (round, chips) = self.link.as_ref()?.score?;
        Some(TournamentMessage::DuelScore { duel: number_of(self.duel), round, chips })
    }

    fn ticket(&self) -> u32 {
        number_of(self.duel) * TICKETS_APART + self.tickets
    }

    /// One question is out at a time, so that old orders do not overtake new ones.
    fn due_at(&self, orders: &DuelOrders) -> Millis {
        match &self.link {
            None if orders.out.contains(&true) => 0,
            None => self.ask_at,
            Some(link) if link.orders == *orders => {
                let wait = if link.unanswered < 2 { SILENCE } else { LONGEST_RETRY };
                (link.asked_at + wait).max(link.heard_at + SILENCE)
            }
            Some(link) if link.unanswered == 0 => 0,
            Some(link) => link.asked_at + retry_after(link.unanswered + 1),
        }
    }
}

impl Tournament {
    /// How a duel's room should stand now.
    fn orders(&self, venue: &Venue) -> DuelOrders {
        let duel = &self.contest.duels()[venue.duel];
        // A duel's key tells nothing of the tournament's, and changes with it.
        let own_key = |key| {
            hex::encode(&Sha256::digest(format!("{key} {}", number_of(venue.duel)))[..KEY_BYTES])
        };
        DuelOrders {
            players: [0, 1].map(|side| self.contest.field()[duel.sides[side]].player.clone()),
            out: duel.out,
            screen: self.screen_key.as_ref().map(own_key),
            organiser: self.organiser.clone(),
        }
    }

    /// The secret of its room's screen link, once the room has the present key.
    pub(crate) fn screen_of(&self, venue: &Venue) -> Option<String> {
        let Link { room, orders, .. } = venue.link.as_ref()?;
        let key = orders.screen.as_ref().filter(|_| orders.screen == self.orders(venue).screen)?;
        Some(protocol::screen::secret(&room.object, key))
    }

    pub(crate) fn venue_of(&self, duel: usize) -> Option<&Venue> {
        self.venues.iter().find(|venue| venue.duel == duel)
    }

    pub(crate) fn venues_deadline(&self) -> Option<Millis> {
        self.venues.iter().map(|venue| venue.due_at(&self.orders(venue))).min()
    }

    /// Asks whatever is due. Whether that decided a duel.
    pub(crate) fn tend_venues(&mut self, cx: &mut Context) -> bool {
        let duels = self.contest.duels();
        self.venues.retain(|venue| !duels[venue.duel].is_over);
        for (at, duel) in duels.iter().enumerate().filter(|(_, duel)| !duel.is_over) {
            if self.venues.iter().all(|venue| venue.duel != at) {
                let ask_at = cx.now + if duel.is_replay { BEFORE_REPLAY } else { 0 };
                self.venues.push(Venue { duel: at, tickets: 0, rooms: 0, ask_at, link: None });
            }
        }
        let (mut tickets, mut has_decided) = (Vec::new(), false);
        for at in 0..self.venues.len() {
            let orders = self.orders(&self.venues[at]);
            if self.venues[at].due_at(&orders) <= cx.now && !self.ask(at, orders, &mut tickets, cx)
            {
                self.contest.call_off(self.venues[at].duel);
                has_decided = true;
            }
        }
        if !tickets.is_empty() {
            cx.effects.notices.push(Notice::Open(tickets));
        }
        has_decided
    }

    /// Asks after a duel's room, or for a new one. False if there is no use in either.
    fn ask(
        &mut self,
        at: usize,
        orders: DuelOrders,
        tickets: &mut Vec<DuelTicket>,
        cx: &mut Context,
    ) -> bool {
        cx.effects.save = true;
        let (venue, is_forfeit) = (&mut self.venues[at], orders.out.contains(&true));
        let ticket = venue.ticket();
        if let Some(link) = &mut venue.link {
            let is_lost = link.unanswered >= LOST_AFTER.0 && cx.now >= link.heard_at + LOST_AFTER.1
                || is_forfeit && link.unanswered >= FORFEIT_AFTER;
            if !is_lost {
                (link.asked_at, link.unanswered) = (cx.now, link.unanswered + 1);
                let direction = Direction { ticket, room: link.room.clone(), orders };
                cx.effects.notices.push(Notice::Direct(direction.into()));
                return true;
            }
            venue.link = None;
            cx.has_news = true;
        }
        if is_forfeit || venue.tickets >= MOST_TICKETS || venue.rooms >= MOST_ROOMS {
            return false;
        }
        (venue.tickets, venue.ask_at) = (venue.tickets + 1, cx.now + TIME_TO_OPEN);
        tickets.push(DuelTicket {
            tournament: self.id.clone(),
            number: venue.ticket(),
            settings: self.rules.duel.clone(),
            bank_seconds: self.rules.bank_seconds,
            orders,
        });
        true
    }

    /// Only a duel's latest ticket counts. Nobody is sent to the room of any other.
    fn venue_with(&mut self, ticket: u32) -> Option<&mut Venue> {
        self.venues.iter_mut().find(|venue| venue.ticket() == ticket)
    }

    pub(crate) fn hear_answer(&mut self, answer: &Answer, cx: &mut Context) {
        match answer {
            Answer::Opened(rooms) => rooms.iter().for_each(|(it, room)| self.opened(it, room, cx)),
            Answer::Directed(direction, report) => self.directed(direction, report.as_ref(), cx),
        }
    }

    fn opened(&mut self, ticket: &DuelTicket, room: &Option<DuelRoom>, cx: &mut Context) {
        let Some(venue) = self.venue_with(ticket.number).filter(|it| it.link.is_none()) else {
            return;
        };
        cx.effects.save = true;
        let Some(room) = room.clone() else {
            venue.ask_at = cx.now + retry_after(venue.tickets);
            return;
        };
        let (orders, now) = (ticket.orders.clone(), cx.now);
        let (opened_at, heard_at, asked_at) = (now, now, now);
        venue.link =
            Some(Link { room, orders, opened_at, heard_at, asked_at, unanswered: 0, score: None });
        venue.rooms += 1;
        self.tell_at = Some(now);
    }

    fn directed(&mut self, asked: &Direction, report: Option<&DuelReport>, cx: &mut Context) {
        let Some(venue) = self.venue_with(asked.ticket) else { return };
        let Some(link) = &mut venue.link else { return };
        let Some(report) = report else {
            (venue.link, venue.ask_at) = (None, cx.now);
            cx.changed();
            return;
        };
        // One question that seems unanswered does no harm, so a routine answer costs no row.
        cx.effects.save |= link.unanswered > 1 || link.orders != asked.orders;
        cx.has_news_for_screens |= link.orders.screen != asked.orders.screen;
        (link.orders, link.unanswered) = (asked.orders.clone(), 0);
        self.hear_report(report, cx);
    }

    pub(crate) fn hear_report(&mut self, report: &DuelReport, cx: &mut Context) {
        let longest = 3_000 * Millis::from(self.rules.bank_seconds) + OVERTIME;
        let stack = self.rules.duel.chips as i32;
        let is_ours = report.tournament == self.id;
        let Some(venue) = self.venue_with(report.number).filter(|_| is_ours) else { return };
        let (duel, Some(link)) = (venue.duel, &mut venue.link) else { return };
        link.heard_at = cx.now;
        let score = Some((report.round, report.chips));
        if let Some(end) = &report.end {
            let net = |chips| if report.round > 0 { chips as i32 - stack } else { 0 };
            self.contest.record(duel, end, report.chips.map(net));
        } else if cx.now >= link.opened_at + longest {
            self.contest.call_off(duel);
        } else if score != link.score && report.round >= link.score.map_or(1, |(round, _)| round) {
            link.score = score;
            self.send_score(duel, cx);
        }
    }
}
