//! Who sits where, who is host, and who is away.

use std::ops::Index;

use games::{Seat, deal::Seed};
use protocol::{BotLevel, ErrorCode, Refusal, RoomEvent};
use serde::{Deserialize, Serialize};

use super::Arrival;
use crate::{
    Millis,
    ids::{ConnectionId, MemberId, PlayerId, SessionId, hand_over},
    outbox::{Outbox, Saved},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Seats(Saved<Seating>);

#[derive(Default, Serialize, Deserialize)]
struct Seating {
    /// By seat.
    members: Vec<Member>,
    host: Option<MemberId>,
    /// Until they first sit down.
    creator: Option<PlayerId>,
    last_member: MemberId,
}

/// Only ever lent out for reading.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    /// None for a bot that the host added.
    pub player: Option<PlayerId>,
    pub nickname: String,
    pub avatar: Option<String>,
    pub bot: Option<BotLevel>,
    /// Made the room, or came by a trusted link.
    pub invited: bool,
    pub connection: Option<ConnectionId>,
    pub session: SessionId,
    pub away_since: Option<Millis>,
    /// The seat stays, empty, until the game's result is cleared.
    pub left: bool,
    pub wants_rematch: bool,
    pub seed: Option<Seed>,
}

impl Member {
    /// A person who has not left.
    pub fn is_person(&self) -> bool {
        self.player.is_some() && !self.left
    }
}

impl Index<Seat> for Seats {
    type Output = Member;

    fn index(&self, seat: Seat) -> &Member {
        &self.0.members[seat]
    }
}

impl Seats {
    pub fn new(creator: Option<PlayerId>) -> Self {
        Self(Saved::new(Seating { creator, ..Seating::default() }))
    }

    pub fn members(&self) -> &[Member] {
        &self.0.members
    }

    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().filter(|member| member.is_person())
    }

    /// People and bots, without the leavers.
    pub fn staying(&self) -> impl Iterator<Item = &Member> {
        self.members().iter().filter(|member| !member.left)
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

    pub fn host(&self) -> Option<Seat> {
        self.seat_where(|member| Some(member.id) == self.0.host)
    }

    /// The player who has been away longest, and since when.
    pub fn longest_away(&self) -> Option<(Millis, Seat)> {
        let seats = self.members().iter().enumerate();
        seats.filter_map(|(seat, member)| Some((member.away_since?, seat))).min()
    }

    pub fn all_want_a_rematch(&self) -> bool {
        self.people().next().is_some() && self.people().all(|member| member.wants_rematch)
    }

    pub fn check_free(&self, max_players: u32) -> Result<(), Refusal> {
        if self.staying().count() >= max_players as usize {
            return Err(Refusal::new(ErrorCode::RoomFull, "Every seat in this room is taken."));
        }
        Ok(())
    }

    /// A leaver gets their old seat, and anyone else the next. Follow it with [`Self::occupy`].
    pub fn seat_person(&mut self, arrival: &Arrival, out: &mut Outbox) -> Seat {
        let player = Some(arrival.player.clone());
        let seat = (self.last_seat_of(&arrival.player))
            .unwrap_or_else(|| self.add(Member { player, ..Member::default() }, out));
        let Seating { members, host, creator, .. } = self.0.edit_table(out);
        let is_creator = creator.take_if(|id| *id == arrival.player).is_some();
        let member = &mut members[seat];
        (member.left, member.bot) = (false, None);
        member.invited |= is_creator;
        if is_creator || host.is_none() {
            *host = Some(member.id);
        }
        out.announce(RoomEvent::Joined { nickname: arrival.nickname.clone() });
        seat
    }

    pub fn occupy(
        &mut self,
        seat: Seat,
        arrival: Arrival,
        connection: ConnectionId,
        invited: bool,
        out: &mut Outbox,
    ) {
        let member = self.member(seat, out);
        member.invited |= invited;
        member.nickname = arrival.nickname;
        member.avatar = Some(arrival.avatar);
        member.session = arrival.session;
        (member.connection, member.away_since) = (Some(connection), None);
    }

    pub fn free_bot_name(&self) -> String {
        let is_free = |name: &String| self.seat_where(|member| member.nickname == *name).is_none();
        (1..).map(|number| format!("Bot {number}")).find(is_free).unwrap_or_default()
    }

    pub fn seat_bot(&mut self, nickname: String, level: BotLevel, out: &mut Outbox) {
        out.announce(RoomEvent::Joined { nickname: nickname.clone() });
        self.add(Member { nickname, bot: Some(level), ..Member::default() }, out);
    }

    pub fn lose_connection(&mut self, seat: Seat, now: Millis, out: &mut Outbox) {
        let member = self.member(seat, out);
        (member.connection, member.away_since) = (None, Some(now));
    }

    /// They keep their socket until [`Self::vacate`], so that they can be sent the result.
    pub fn leave(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::Left { nickname: self[seat].nickname.clone() });
        self.member(seat, out).left = true;
    }

    pub fn let_a_bot_play(&mut self, seat: Seat, out: &mut Outbox) {
        out.announce(RoomEvent::BotTookOver { nickname: self[seat].nickname.clone() });
        self.member(seat, out).bot = Some(BotLevel::Normal);
    }

    /// If `leaver` was host, the first person who is connected becomes host, or else the first.
    pub fn pass_host_from(&mut self, leaver: Seat, out: &mut Outbox) {
        if self.host() != Some(leaver) {
            return;
        }
        let heir = self.people().min_by_key(|member| member.connection.is_none());
        if let Some(heir) = heir {
            out.announce(RoomEvent::NewHost { nickname: heir.nickname.clone() });
        }
        let heir = heir.map(|member| member.id);
        self.0.edit_table(out).host = heir;
    }

    pub fn vacate(&mut self, seat: Seat, out: &mut Outbox) {
        let member = self.member(seat, out);
        member.left = true;
        (member.connection, member.away_since) = (None, None);
        (member.wants_rematch, member.seed) = (false, None);
    }

    /// Drops the leavers' seats, and every wish for a rematch.
    pub fn close_up(&mut self, out: &mut Outbox) {
        let members = &mut self.0.edit_table(out).members;
        members.retain(|member| !member.left);
        members.iter_mut().for_each(|member| member.wants_rematch = false);
    }

    pub fn dismiss_bots(&mut self, out: &mut Outbox) {
        self.0.edit_table(out).members.retain(|member| member.player.is_some());
    }

    pub fn ask_for_rematch(&mut self, seat: Seat, out: &mut Outbox) {
        self.member(seat, out).wants_rematch = true;
    }

    /// Nobody else is shown a player's seed.
    pub fn keep_seed(&mut self, seat: Seat, seed: Seed, out: &mut Outbox) {
        self.0.edit(out).members[seat].seed = Some(seed);
    }

    pub fn forget_seeds(&mut self, out: &mut Outbox) {
        self.0.edit(out).members.iter_mut().for_each(|member| member.seed = None);
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let Seating { members, creator, .. } = self.0.edit_table(out);
        let seated = members.iter_mut().filter_map(|member| member.player.as_mut());
        seated.chain(creator).for_each(|id| hand_over(&mut id.0, from, to));
    }

    fn add(&mut self, member: Member, out: &mut Outbox) -> Seat {
        let Seating { members, last_member, .. } = self.0.edit_table(out);
        last_member.0 += 1;
        members.push(Member { id: *last_member, ..member });
        members.len() - 1
    }

    fn member(&mut self, seat: Seat, out: &mut Outbox) -> &mut Member {
        &mut self.0.edit_table(out).members[seat]
    }
}
