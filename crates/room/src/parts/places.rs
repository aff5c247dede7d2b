//! Who sits where, who waits at the rail, who watches and who is away. A person keeps one `Member`
//! as they move between a seat and the rail, so their call carries on.

mod member;

use std::ops::Index;

use games::{Seat, deal::Seed};
use member::Attendance;
pub(crate) use member::{MOST_BREAKS, Member, Visit};
use protocol::{BotLevel, ErrorCode, Refusal, RoomEvent};
use serde::{Deserialize, Serialize};

use crate::{
    Millis, PlayerId,
    ids::{ConnectionId, MemberId, Who},
    outbox::{Outbox, Saved},
};

/// Seated and at the rail together. Each of them may be in the call with all the others.
const MOST_PEOPLE: usize = 12;

/// Where someone is in the room.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Seat(Seat),
    /// Waiting for a seat, with the chat and the call.
    Rail,
    /// With the chat alone, and only for as long as their socket is open.
    Watching,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Places(Saved<Floor>);

#[derive(Default, Serialize, Deserialize)]
struct Floor {
    seats: Vec<Member>,
    /// In the order that they came.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rail: Vec<Member>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spectators: Vec<Member>,
    last_member: MemberId,
}

impl Floor {
    fn next_id(&mut self) -> MemberId {
        self.last_member.0 += 1;
        self.last_member
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Member> {
        self.seats.iter_mut().chain(&mut self.rail).chain(&mut self.spectators)
    }
}

impl Index<Seat> for Places {
    type Output = Member;

    fn index(&self, seat: Seat) -> &Member {
        &self.0.seats[seat]
    }
}

impl Places {
    /// With those that leavers have left empty.
    pub fn seats(&self) -> &[Member] {
        &self.0.seats
    }

    pub fn rail(&self) -> &[Member] {
        &self.0.rail
    }

    pub fn spectators(&self) -> &[Member] {
        &self.0.spectators
    }

    /// The seats, then the rail, then the spectators.
    pub fn all(&self) -> impl Iterator<Item = &Member> {
        self.seats().iter().chain(self.rail()).chain(self.spectators())
    }

    pub fn seated_people_and_bots(&self) -> impl Iterator<Item = &Member> {
        self.seats().iter().filter(|member| !member.left)
    }

    pub fn seated_people(&self) -> impl Iterator<Item = &Member> {
        self.seats().iter().filter(|member| member.is_person())
    }

    /// People only.
    pub fn seated_or_at_rail(&self) -> impl Iterator<Item = &Member> {
        self.seated_people().chain(self.rail())
    }

    pub fn member_of(&self, player: &str) -> Option<&Member> {
        self.all().find(|member| !member.left && member.is(player))
    }

    pub fn member_on(&self, connection: ConnectionId) -> Option<&Member> {
        self.all().find(|member| member.connection == Some(connection))
    }

    pub fn player_on(&self, connection: ConnectionId) -> Option<&PlayerId> {
        self.member_on(connection)?.player()
    }

    /// `member` is one that this lent.
    pub fn place_of(&self, member: &Member) -> Place {
        match self.seat_where(|it| it.id == member.id) {
            Some(seat) => Place::Seat(seat),
            None if self.rail().iter().any(|it| it.id == member.id) => Place::Rail,
            None => Place::Watching,
        }
    }

    pub fn is_watching(&self, member: &Member) -> bool {
        self.place_of(member) == Place::Watching
    }

    pub fn seat_where(&self, test: impl Fn(&Member) -> bool) -> Option<Seat> {
        self.seats().iter().position(test)
    }

    pub fn seat_of(&self, player: &str) -> Option<Seat> {
        self.seat_where(|member| !member.left && member.is(player))
    }

    /// The player's seat, even if they have left it.
    pub fn last_seat_of(&self, player: &str) -> Option<Seat> {
        self.seat_where(|member| member.is(player))
    }

    pub fn seat_on(&self, connection: ConnectionId) -> Option<Seat> {
        self.seat_where(|member| member.connection == Some(connection))
    }

    pub fn seat_with(&self, id: MemberId) -> Option<Seat> {
        self.seat_where(|member| member.id == id && !member.left)
    }

    pub fn check_free(&self, max_players: u32) -> Result<(), Refusal> {
        let is_full = self.seated_people_and_bots().count() >= max_players as usize;
        if is_full { Err(full()) } else { Ok(()) }
    }

    /// For one more person at a seat or at the rail.
    pub fn has_space(&self) -> bool {
        self.seated_or_at_rail().count() < MOST_PEOPLE
    }

    /// A number that no member has had, or will have.
    pub fn spare_id(&mut self, out: &mut Outbox) -> MemberId {
        self.0.edit(out).next_id()
    }

    /// A leaver's own seat, and for anyone else the next.
    pub fn seat_for(&self, player: &str) -> Seat {
        self.last_seat_of(player).unwrap_or(self.seats().len())
    }

    /// Gives a place to someone who has none. Follow it with [`Self::connect`].
    pub fn add(&mut self, who: Who, place: Place, out: &mut Outbox) -> MemberId {
        match place {
            Place::Seat(_) => out.announce(RoomEvent::Joined { nickname: who.clone() }),
            Place::Rail => out.announce(RoomEvent::AtRail { nickname: who.clone() }),
            Place::Watching => {}
        }
        let floor = self.0.edit_table(out);
        if let Place::Seat(seat) = place
            && let Some(leaver) = floor.seats.get_mut(seat)
        {
            (leaver.left, leaver.bot, leaver.attendance.resting) = (false, None, false);
            return leaver.id;
        }
        let id = floor.next_id();
        let list = match place {
            Place::Seat(_) => &mut floor.seats,
            Place::Rail => &mut floor.rail,
            Place::Watching => &mut floor.spectators,
        };
        list.push(Member::new(id, who));
        id
    }

    /// Without a name, it is given a number.
    pub fn add_bot(&mut self, name: Option<&str>, level: BotLevel, out: &mut Outbox) {
        let numbered = (1..).map(|number| format!("Bot {number}"));
        let mut names =
            name.map(str::to_owned).into_iter().chain(numbered).map(|name| Who::Named { name });
        let Some(who) = names.find(|who| self.seat_where(|it| it.who == *who).is_none()) else {
            return;
        };
        let id = self.add(who, Place::Seat(self.seats().len()), out);
        self.member(id, out).bot = Some(level);
    }

    pub fn connect(&mut self, id: MemberId, visit: Visit, on: ConnectionId, out: &mut Outbox) {
        let member = self.member(id, out);
        member.visit = Visit { invited: visit.invited || member.visit.invited, ..visit };
        (member.connection, member.away_since) = (Some(on), None);
    }

    pub fn seat_from_rail(&mut self, id: MemberId, player: &PlayerId, out: &mut Outbox) {
        let Some(member) = self.take_unseated(id, out) else { return };
        out.announce(RoomEvent::Joined { nickname: member.who.clone() });
        match self.last_seat_of(player) {
            Some(seat) => *self.seated(seat, out) = member,
            None => self.0.edit_table(out).seats.push(member),
        }
    }

    /// From the rail, or from among the spectators.
    pub fn take_unseated(&mut self, id: MemberId, out: &mut Outbox) -> Option<Member> {
        let Floor { rail, spectators, .. } = self.0.edit_table(out);
        [rail, spectators].into_iter().find_map(|list| list.extract_if(.., |it| it.id == id).next())
    }

    /// The person goes to the rail, and their seat is left as a leaver's. One who still
    /// `wants_a_seat` is first in line.
    pub fn stand_up(&mut self, seat: Seat, wants_a_seat: bool, out: &mut Outbox) {
        let floor = self.0.edit_table(out);
        let mut member = floor.seats[seat].clone();
        (member.ready, member.seed) = (false, None);
        (member.stood_up, member.attendance) = (!wants_a_seat, Attendance::default());
        floor.seats[seat].id = floor.next_id();
        out.announce(RoomEvent::StoodUp { nickname: member.who.clone() });
        floor.rail.insert(if wants_a_seat { 0 } else { floor.rail.len() }, member);
        self.vacate(seat, out);
    }

    pub fn ask_for_seat(&mut self, id: MemberId, out: &mut Outbox) {
        self.member(id, out).stood_up = false;
    }

    pub fn lose_connection(&mut self, id: MemberId, now: Millis, out: &mut Outbox) {
        let member = self.member(id, out);
        (member.connection, member.away_since) = (None, Some(now));
    }

    pub fn forget_key(&mut self, id: MemberId, out: &mut Outbox) {
        self.member(id, out).visit.key.clear();
    }

    /// Gives all who are away their whole grace time again.
    pub fn restart_grace(&mut self, now: Millis, out: &mut Outbox) {
        let away = self.0.edit(out).all().flat_map(|member| &mut member.away_since);
        away.for_each(|since| *since = now);
    }

    /// They keep their socket until [`Self::vacate`], so that they can be sent the result.
    pub fn leave(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::Left { nickname: self[seat].who.clone() });
        self.seated(seat, out).left = true;
    }

    pub fn let_a_bot_play(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::BotTookOver { nickname: self[seat].who.clone() });
        self.seated(seat, out).bot = Some(BotLevel::Normal);
    }

    pub fn vacate(&mut self, seat: Seat, out: &mut Outbox) {
        let member = self.seated(seat, out);
        member.left = true;
        member.attendance.breaks = member.attendance.breaks.saturating_add(1);
        (member.connection, member.away_since) = (None, None);
        (member.ready, member.seed) = (false, None);
    }

    /// Drops the leavers' seats, from this one up.
    pub fn close_up_from(&mut self, first: Seat, out: &mut Outbox) {
        let members = &mut self.0.edit_table(out).seats;
        let later = members.split_off(first.min(members.len()));
        members.extend(later.into_iter().filter(|member| !member.left));
    }

    /// In the lobby, puts the seats in the order of these players.
    pub fn arrange(&mut self, order: &[&PlayerId], out: &mut Outbox) {
        let place = |member: &Member| order.iter().position(|player| member.is(player));
        if !self.seats().is_sorted_by_key(place) {
            self.0.edit_table(out).seats.sort_by_key(place);
        }
    }

    pub fn dismiss_bots(&mut self, out: &mut Outbox) {
        self.0.edit_table(out).seats.retain(|member| member.player().is_some());
    }

    pub fn set_ready(&mut self, seat: Seat, ready: bool, out: &mut Outbox) {
        if self[seat].ready != ready {
            self.seated(seat, out).ready = ready;
        }
    }

    /// What they were ready for is over, or has changed.
    pub fn forget_wishes(&mut self, out: &mut Outbox) {
        for member in &mut self.0.edit_table(out).seats {
            (member.ready, member.attendance) = Default::default();
        }
    }

    pub fn count_timeout(&mut self, seat: Seat, out: &mut Outbox) {
        let timeouts = &mut self.0.edit(out).seats[seat].attendance.timeouts;
        *timeouts = timeouts.saturating_add(1);
    }

    pub fn mark_absent(&mut self, seat: Seat, out: &mut Outbox) {
        if !self[seat].sits_out() {
            let nickname = self[seat].who.clone();
            out.announce(RoomEvent::SittingOut { nickname, absent: true });
        }
        self.seated(seat, out).attendance.absent = true;
    }

    /// They are here, and say whether they are `resting`.
    pub fn mark_present(&mut self, seat: Seat, resting: bool, out: &mut Outbox) {
        let old = self[seat].attendance;
        let breaks = old.breaks.saturating_add(u8::from(resting && !old.resting));
        let new = Attendance { timeouts: 0, absent: false, resting, breaks };
        if new == old {
            return;
        }
        let (was_out, nickname) = (self[seat].sits_out(), self[seat].who.clone());
        self.seated(seat, out).attendance = new;
        match (was_out, resting) {
            (false, true) => out.announce(RoomEvent::SittingOut { nickname, absent: false }),
            (true, false) => out.announce(RoomEvent::CameBack { nickname }),
            _ => {}
        }
    }

    /// Nobody else is shown a player's seed.
    pub fn keep_seed(&mut self, seat: Seat, seed: Seed, out: &mut Outbox) {
        if self[seat].seed != Some(seed) {
            self.0.edit(out).seats[seat].seed = Some(seed);
        }
    }

    pub fn forget_seeds(&mut self, out: &mut Outbox) {
        self.0.edit(out).seats.iter_mut().for_each(|member| member.seed = None);
    }

    fn seated(&mut self, seat: Seat, out: &mut Outbox) -> &mut Member {
        &mut self.0.edit_table(out).seats[seat]
    }

    fn member(&mut self, id: MemberId, out: &mut Outbox) -> &mut Member {
        self.0
            .edit_table(out)
            .all()
            .find(|member| member.id == id)
            .expect("the id was just read from here")
    }
}

pub(crate) fn full() -> Refusal {
    Refusal::new(ErrorCode::RoomFull, "Every seat in this room is taken.")
}
