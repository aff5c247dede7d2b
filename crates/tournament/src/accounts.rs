//! Letting people in, and what becomes of their place and name when their account changes.

use protocol::{
    CloseCode, ConnectionId, Refusal,
    account::{AccountState, DELETED_FACE, DELETED_NAME},
    tournament::{Entrant, TournamentPhase},
};

use crate::{Person, Tournament, Visitor, contest::Presence, dues::Due, machine::Context};

impl Tournament {
    pub(crate) fn connect(
        &mut self,
        visitor: Visitor,
        cx: &mut Context,
    ) -> Result<ConnectionId, Refusal> {
        let socket = match visitor {
            Visitor::Person(person) => self.admit(person, cx)?,
            Visitor::Screen(key) if self.screen_key.as_ref() == Some(&key) => {
                self.budgets.spend_connection(&key, cx.now)?;
                self.audience.admit_screen(cx)?
            }
            Visitor::Screen(_) => return Err(protocol::screen::unknown()),
        };
        cx.newcomer = Some(socket);
        Ok(socket)
    }

    fn admit(&mut self, person: Person, cx: &mut Context) -> Result<ConnectionId, Refusal> {
        let Person { who, session, is_blocked, ration } = person;
        let player = who.player.clone();
        self.budgets.spend_connection(&player, cx.now)?;
        let takes_part = |it: &str| it == self.organiser || self.contest.has_entered(it);
        self.audience.make_space(&player, takes_part, cx)?;
        let is_organiser = player == self.organiser;
        let (socket, is_new) = self.audience.admit(&player, &session, ration, cx);
        cx.effects.save |= self.people.set_blocked(&player, is_blocked);
        if self.rename(who, cx) || is_new {
            self.dues.add(Due::Presence(player), cx);
            self.forget_the_unnamed(cx);
        }
        // Only the organiser's visit puts off the expiry, since an entrant's main page connects by
        // itself. It is worth a row only now and then.
        if is_organiser && (cx.effects.save || cx.now >= self.used_at + self.timing.idle / 48) {
            (cx.effects.save, self.used_at) = (true, cx.now);
        }
        Ok(socket)
    }

    /// Whether their name or picture is new.
    fn rename(&mut self, who: Entrant, cx: &mut Context) -> bool {
        let player = who.player.clone();
        let is_news = self.people.note(who);
        if is_news {
            cx.effects.save = true;
            cx.has_news |= self.takes_part(&player);
            cx.has_new_log |= self.people.has_spoken(&player);
        }
        is_news
    }

    /// Brings the tournament into line with the account. If it already is, nothing is saved or sent.
    pub(crate) fn follow(&mut self, player: &str, account: &AccountState, cx: &mut Context) {
        if self.people.find(player).is_none() {
            return;
        }
        let (nickname, avatar) = (account.nickname.clone(), account.avatar.clone());
        self.rename(Entrant { player: player.to_owned(), nickname, avatar }, cx);
        if !account.is_expelled {
            return;
        }
        self.audience.sign_out(player, None, cx);
        self.contest.leave(player, Presence::Removed);
        if self.people.has_spoken(player) {
            self.people.forget_words(player);
            (cx.effects.save, cx.has_new_log) = (true, true);
        }
        if player == self.organiser {
            self.link_screen(None, cx);
            if !self.rules.name.is_empty() {
                self.rules.name.clear();
                cx.changed();
            }
        }
        self.forget_the_unnamed(cx);
        if player == self.organiser && self.contest.phase() == TournamentPhase::Open {
            // Nobody else could start it.
            self.close(cx);
        }
    }

    pub(crate) fn hand_over(&mut self, from: &str, to: &str, cx: &mut Context) {
        if from == to || self.people.find(from).is_none() {
            return;
        }
        cx.has_new_log |= self.people.has_spoken(from);
        self.people.hand_over(from, to);
        self.audience.hand_over(from, to);
        self.contest.hand_over(from, to);
        if self.organiser == from {
            to.clone_into(&mut self.organiser);
        }
        if self.people.is_barred(to) {
            self.contest.leave(to, Presence::Removed);
        }
        // If both had played, one entry stays behind, and no account answers for it.
        let (nickname, avatar) = (DELETED_NAME.to_owned(), DELETED_FACE.to_owned());
        self.people.note(Entrant { player: from.to_owned(), nickname, avatar });
        self.forget_the_unnamed(cx);
        self.dues.add(Due::Presence(to.to_owned()), cx);
        cx.changed();
    }

    pub(crate) fn link_screen(&mut self, key: Option<&str>, cx: &mut Context) {
        if self.screen_key.as_deref() != key {
            self.screen_key = key.map(str::to_owned);
            self.audience.close_each(self.audience.sockets_of(None), CloseCode::Removed, cx);
            cx.effects.save = true;
        }
    }

    fn forget_the_unnamed(&mut self, cx: &mut Context) {
        let stays = |player: &str| {
            self.audience.passes().iter().any(|pass| pass.player == player)
                || player == self.organiser
                || self.contest.has_entered(player)
        };
        for player in self.people.keep_only(stays) {
            self.dues.add(Due::Presence(player), cx);
        }
    }
}
