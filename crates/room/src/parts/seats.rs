//! Who sits where, who waits at the rail, and who is away. A person keeps one `Member` as they move
//! between a seat and the rail, so their call carries on.

use std::ops::Index;

use games::{Seat, deal::Seed};
use protocol::{BotLevel, ErrorCode, Refusal, RoomEvent, ladder::Character};
use serde::{Deserialize, Serialize};

use super::{Arrival, Member, challenge, member::Attendance};
use crate::{
    Millis,
    ids::{ConnectionId, MemberId, PlayerId, hand_over},
    outbox::{Outbox, Saved},
};

/// Seated and at the rail together. Each of them may be in the call with all the others.
const MOST_PEOPLE: usize = 12;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Seats(Saved<Seating>);

#[derive(Default, Serialize, Deserialize)]
struct Seating {
    /// By seat.
    members: Vec<Member>,
    /// In the order that they came.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rail: Vec<Member>,
    last_member: MemberId,
}

impl Seating {
    fn next_id(&mut self) -> MemberId {
        self.last_member.0 += 1;
        self.last_member
    }
}

impl Index<Seat> for Seats {
    type Output = Member;

    fn index(&self, seat: Seat) -> &Member {
        &self.0.members[seat]
    }
}

impl Seats {
    /// By seat.
    pub fn members(&self) -> &[Member] {
        &self.0.members
    }

    pub fn rail(&self) -> &[Member] {
        &self.0.rail
    }

    /// The seats, and then the rail.
    pub fn places(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().chain(self.rail())
    }

    /// The people who are seated.
    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().filter(|member| member.is_person())
    }

    /// The people who are seated or at the rail.
    pub fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.people().chain(self.rail())
    }

    /// Seated people and bots, without the leavers.
    pub fn staying(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().filter(|member| !member.left)
    }

    pub fn member_of(&self, player: &PlayerId) -> Option<&Member> {
        self.everyone().find(|member| member.player.as_ref() == Some(player))
    }

    pub fn member_on(&self, connection: ConnectionId) -> Option<&Member> {
        self.places().find(|member| member.connection == Some(connection))
    }

    pub fn seat_where(&self, test: impl Fn(&Member) -> bool) -> Option<Seat> {
        self.members().iter().position(test)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.seat_where(|member| !member.left && member.player.as_ref() == Some(player))
    }

    /// The player's seat, even if they have left it.
    pub fn last_seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.seat_where(|member| member.player.as_ref() == Some(player))
    }

    pub fn seat_on(&self, connection: ConnectionId) -> Option<Seat> {
        self.seat_where(|member| member.connection == Some(connection))
    }

    pub fn seat_with(&self, id: MemberId) -> Option<Seat> {
        self.seat_where(|member| member.id == id && !member.left)
    }

    pub fn all_want_a_rematch(&self) -> bool {
        self.people().next().is_some() && self.people().all(|member| member.wants_rematch)
    }

    pub fn check_free(&self, max_players: u32) -> Result<(), Refusal> {
        if self.staying().count() >= max_players as usize { Err(full()) } else { Ok(()) }
    }

    pub fn has_space(&self) -> bool {
        self.everyone().count() < MOST_PEOPLE
    }

    /// A leaver gets their old seat, and anyone else the next. Follow it with [`Self::occupy`].
    pub fn seat_person(&mut self, arrival: &Arrival, out: &mut Outbox) -> MemberId {
        let player = Some(arrival.player.clone());
        let seat = (self.last_seat_of(&arrival.player))
            .unwrap_or_else(|| self.add(Member { player, ..Member::default() }, out));
        let member = self.seated(seat, out);
        (member.left, member.chose_to_leave, member.bot) = (false, false, None);
        member.attendance.resting = false;
        out.announce(RoomEvent::Joined { nickname: arrival.nickname.clone() });
        member.id
    }

    /// Follow it with [`Self::occupy`].
    pub fn add_to_rail(&mut self, arrival: &Arrival, out: &mut Outbox) -> MemberId {
        let seating = self.0.edit_table(out);
        let id = seating.next_id();
        seating.rail.push(Member { id, player: Some(arrival.player.clone()), ..Member::default() });
        out.announce(RoomEvent::AtRail { nickname: arrival.nickname.clone() });
        id
    }

    pub fn occupy(
        &mut self,
        id: MemberId,
        arrival: Arrival,
        connection: ConnectionId,
        invited: bool,
        out: &mut Outbox,
    ) {
        let member = self.member(id, out);
        member.invited |= invited;
        member.nickname = arrival.nickname;
        member.avatar = Some(arrival.avatar);
        (member.session, member.waits) = (arrival.session, arrival.waits);
        (member.page, member.key) = (arrival.page, arrival.key);
        (member.connection, member.away_since) = (Some(connection), None);
    }

    /// Into their old seat if the table still shows it, and otherwise the next.
    pub fn seat_from_rail(&mut self, id: MemberId, out: &mut Outbox) {
        let Some(member) = self.take_from_rail(id, out) else { return };
        out.announce(RoomEvent::Joined { nickname: member.nickname.clone() });
        match self.seat_where(|old| old.player == member.player) {
            Some(seat) => *self.seated(seat, out) = member,
            None => self.0.edit_table(out).members.push(member),
        }
    }

    pub fn take_from_rail(&mut self, id: MemberId, out: &mut Outbox) -> Option<Member> {
        let at = self.rail().iter().position(|member| member.id == id)?;
        Some(self.0.edit_table(out).rail.remove(at))
    }

    /// The person goes to the rail, and their seat is left as a leaver's. One who still
    /// `wants_a_seat` is first in line.
    pub fn stand_up(&mut self, seat: Seat, wants_a_seat: bool, out: &mut Outbox) {
        let seating = self.0.edit_table(out);
        let mut member = seating.members[seat].clone();
        (member.wants_rematch, member.ready, member.seed) = (false, false, None);
        (member.stood_up, member.attendance) = (!wants_a_seat, Attendance::default());
        seating.members[seat].id = seating.next_id();
        out.announce(RoomEvent::StoodUp { nickname: member.nickname.clone() });
        seating.rail.insert(if wants_a_seat { 0 } else { seating.rail.len() }, member);
        self.vacate(seat, out);
    }

    pub fn ask_for_seat(&mut self, id: MemberId, out: &mut Outbox) {
        self.member(id, out).stood_up = false;
    }

    pub fn free_bot_name(&self) -> String {
        let is_free = |name: &String| self.seat_where(|member| member.nickname == *name).is_none();
        (1..).map(|number| format!("Bot {number}")).find(is_free).unwrap_or_default()
    }

    pub fn seat_bot(&mut self, nickname: String, level: BotLevel, out: &mut Outbox) {
        out.announce(RoomEvent::Joined { nickname: nickname.clone() });
        self.add(Member { nickname, bot: Some(level), ..Member::default() }, out);
    }

    pub fn seat_character(&mut self, character: Character, out: &mut Outbox) {
        self.seat_bot(character.nickname().to_owned(), challenge::level(character), out);
        self.seated(self.members().len() - 1, out).avatar = Some(character.picture());
    }

    pub fn lose_connection(&mut self, id: MemberId, now: Millis, out: &mut Outbox) {
        let member = self.member(id, out);
        (member.connection, member.away_since) = (None, Some(now));
    }

    pub fn forget_key(&mut self, id: MemberId, out: &mut Outbox) {
        self.member(id, out).key.clear();
    }

    /// Gives all who are away their whole grace time again.
    pub fn restart_grace(&mut self, now: Millis, out: &mut Outbox) {
        let Seating { members, rail, .. } = self.0.edit(out);
        let away = members.iter_mut().chain(rail).flat_map(|member| &mut member.away_since);
        away.for_each(|since| *since = now);
    }

    /// They keep their socket until [`Self::vacate`], so that they can be sent the result.
    pub fn leave(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::Left { nickname: self[seat].nickname.clone() });
        let member = self.seated(seat, out);
        (member.left, member.chose_to_leave) = (true, member.connection.is_some());
    }

    pub fn let_a_bot_play(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::BotTookOver { nickname: self[seat].nickname.clone() });
        self.seated(seat, out).bot = Some(BotLevel::Normal);
    }

    pub fn vacate(&mut self, seat: Seat, out: &mut Outbox) {
        let member = self.seated(seat, out);
        member.left = true;
        member.attendance.breaks = member.attendance.breaks.saturating_add(1);
        (member.connection, member.away_since) = (None, None);
        (member.wants_rematch, member.ready, member.seed) = (false, false, None);
    }

    /// Drops the leavers' seats, from this one up.
    pub fn close_up_from(&mut self, first: Seat, out: &mut Outbox) {
        let members = &mut self.0.edit_table(out).members;
        let later = members.split_off(first.min(members.len()));
        members.extend(later.into_iter().filter(|member| !member.left));
    }

    pub fn dismiss_bots(&mut self, out: &mut Outbox) {
        self.0.edit_table(out).members.retain(|member| member.player.is_some());
    }

    pub fn ask_for_rematch(&mut self, seat: Seat, out: &mut Outbox) {
        if !self[seat].wants_rematch {
            self.seated(seat, out).wants_rematch = true;
        }
    }

    pub fn set_ready(&mut self, seat: Seat, ready: bool, wants_rematch: bool, out: &mut Outbox) {
        if (self[seat].ready, self[seat].wants_rematch) != (ready, wants_rematch) {
            let member = self.seated(seat, out);
            (member.ready, member.wants_rematch) = (ready, wants_rematch);
        }
    }

    /// What they were ready for is over, or has changed.
    pub fn forget_wishes(&mut self, out: &mut Outbox) {
        for member in &mut self.0.edit_table(out).members {
            (member.ready, member.wants_rematch) = (false, false);
            member.attendance = Attendance::default();
        }
    }

    pub fn count_timeout(&mut self, seat: Seat, out: &mut Outbox) {
        let timeouts = &mut self.0.edit(out).members[seat].attendance.timeouts;
        *timeouts = timeouts.saturating_add(1);
    }

    pub fn mark_absent(&mut self, seat: Seat, out: &mut Outbox) {
        if !self[seat].sits_out() {
            let nickname = self[seat].nickname.clone();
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
        let (was_out, nickname) = (self[seat].sits_out(), self[seat].nickname.clone());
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
            self.0.edit(out).members[seat].seed = Some(seed);
        }
    }

    pub fn forget_seeds(&mut self, out: &mut Outbox) {
        self.0.edit(out).members.iter_mut().for_each(|member| member.seed = None);
    }

    pub fn rename(&mut self, player: &PlayerId, to: &str, out: &mut Outbox) {
        self.places_of(player, out).for_each(|member| to.clone_into(&mut member.nickname));
    }

    pub fn set_avatar(&mut self, player: &PlayerId, avatar: &str, out: &mut Outbox) {
        let is_stale = |member: &Member| {
            member.player.as_ref() == Some(player) && member.avatar.as_deref() != Some(avatar)
        };
        if self.places().any(is_stale) {
            self.places_of(player, out).for_each(|member| member.avatar = Some(avatar.to_owned()));
        }
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let Seating { members, rail, .. } = self.0.edit_table(out);
        let ids = members.iter_mut().chain(rail).filter_map(|member| member.player.as_mut());
        ids.for_each(|id| hand_over(&mut id.0, from, to));
    }

    /// Someone who was stood up has two: at the rail, and in the result that is still shown.
    fn places_of(
        &mut self,
        player: &PlayerId,
        out: &mut Outbox,
    ) -> impl Iterator<Item = &mut Member> {
        let Seating { members, rail, .. } = self.0.edit_table(out);
        members.iter_mut().chain(rail).filter(move |member| member.player.as_ref() == Some(player))
    }

    fn add(&mut self, member: Member, out: &mut Outbox) -> Seat {
        let seating = self.0.edit_table(out);
        let id = seating.next_id();
        seating.members.push(Member { id, ..member });
        seating.members.len() - 1
    }

    fn seated(&mut self, seat: Seat, out: &mut Outbox) -> &mut Member {
        &mut self.0.edit_table(out).members[seat]
    }

    fn member(&mut self, id: MemberId, out: &mut Outbox) -> &mut Member {
        let Seating { members, rail, .. } = self.0.edit_table(out);
        let mut places = members.iter_mut().chain(rail);
        places.find(|member| member.id == id).expect("the id was just read from here")
    }
}

pub(crate) fn full() -> Refusal {
    Refusal::new(ErrorCode::RoomFull, "Every seat in this room is taken.")
}
