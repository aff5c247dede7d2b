//! What the rest of the site may know about a room.

use protocol::{
    Invitation, RoomSummary,
    social::{Evidence, ReportLine},
};

use crate::{
    Notice, Voucher, Written, flows,
    parts::{Due, Parts},
    purpose::kept,
};

impl Parts {
    pub fn summary(&self, asker: Option<&str>) -> RoomSummary {
        let is_known = asker.is_some_and(|player| self.is_known_to(player, None));
        RoomSummary {
            code: self.code.clone(),
            settings: if is_known { self.settings.clone() } else { self.settings.without_texts() },
            phase: self.sitting.phase(),
            players: self.places.seated_people_and_bots().count(),
            people: self.places.seated_people().count(),
            locked: self.door.is_locked(),
            host: self.host_nickname().filter(|_| self.settings.listed),
            seated: asker.is_some_and(|player| flows::has_a_seat_for(self, player)),
            in_person: self.kind().is_in_person(),
        }
    }

    /// What the main page knows: nothing of a private room, and no host's words, which only
    /// those inside could report.
    pub fn listing(&self) -> Option<RoomSummary> {
        (self.settings.listed && !self.dues.is_closing()).then(|| self.summary(None))
    }

    /// As things stand now, with the games first.
    pub fn owed(&self) -> Vec<(Voucher, Notice)> {
        let games = (self.dues.games().iter())
            .map(|game| (Voucher::Game(game.id.clone()), Notice::Finished(game.clone().into())));
        let others = self
            .dues
            .ready()
            .filter_map(|(number, due)| Some((Voucher::Numbered(*number), self.notice_of(due)?)));
        games.chain(others).collect()
    }

    fn notice_of(&self, due: &Due) -> Option<Notice> {
        Some(match due {
            Due::Presence(player) if self.has_on_record(player) => Notice::Entered(player.clone()),
            Due::Presence(player) => Notice::Departed(player.clone()),
            Due::Emptiness => Notice::Emptied(self.is_emptied()),
            Due::Keepsake => Notice::Kept(kept::keepsake(self).into()),
            Due::Listing => Notice::Listing(self.listing()),
            Due::Call(began_at) => Notice::CallBegan(*began_at),
            Due::Deletion => Notice::Deleted,
            Due::DuelEnd => Notice::Duel(self.kind().report()?),
        })
    }

    /// A game that goes on will be stored under a leaver's id, so a hand-over must still find it.
    fn has_on_record(&self, player: &str) -> bool {
        self.holds(player)
            || self.sitting.in_play().is_some() && self.places.last_seat_of(player).is_some()
    }

    /// Whether the player is seated, at the rail or watching.
    pub fn holds(&self, player: &str) -> bool {
        self.places.member_of(player).is_some()
    }

    pub fn invitation(&self, invite: &str) -> Option<Invitation> {
        self.door.knows(invite).then(|| Invitation {
            game: self.settings.game,
            name: self.settings.name.clone(),
            host: self.host_nickname(),
            refusal: flows::check_newcomer(self, invite).err(),
            in_person: self.kind().is_in_person(),
        })
    }

    pub fn is_known_to(&self, player: &str, invite: Option<&str>) -> bool {
        self.settings.listed
            || self.holds(player)
            || invite.is_some_and(|secret| self.door.knows(secret))
            || self.host.is_creator(player)
            || self.kind().expects(player)
            || self.places.last_seat_of(player).is_some()
    }

    fn host_nickname(&self) -> Option<String> {
        self.host.seat(&self.places).map(|seat| self.roster.name(self.places[seat].who()))
    }

    pub fn evidence(&self) -> Evidence {
        let chat: Vec<_> = self.chat.lines().map(|line| self.roster.chat_line(line)).collect();
        let people = (self.places.all().filter_map(|member| member.player()))
            .chain(self.door.removed())
            .chain(chat.iter().map(|line| &line.player))
            .chain(self.texts.authors());
        let line = |Written { setting, player, text }| ReportLine {
            nickname: self.roster.nickname(&player),
            player,
            text,
            setting: Some(setting),
        };
        let texts = self.texts.lately().iter().cloned().map(line).collect();
        Evidence { people: people.cloned().collect(), chat, texts }
    }
}
