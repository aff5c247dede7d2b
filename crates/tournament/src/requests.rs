//! Reads a socket's frame and does what it asks.

use driver::{Outgoing, Pace};
use protocol::{
    ClientMessage, CloseCode, ConnectionId, ErrorCode, MAX_FRAME_BYTES, Refusal,
    tournament::{TournamentMessage, TournamentRequest},
};

use crate::{
    Tournament,
    contest::{self, Presence},
    machine::Context,
};

impl Tournament {
    /// Gives the answer, if the frame needs one. The frames of a closed socket count for nothing.
    pub(crate) fn read(
        &mut self,
        from: ConnectionId,
        text: &str,
        cx: &mut Context,
    ) -> Option<TournamentMessage> {
        if !self.audience.open().contains(&from) {
            return None;
        }
        if text.len() > MAX_FRAME_BYTES {
            self.audience.close(from, CloseCode::TooLarge, cx);
            return Some(TournamentMessage::Error(Refusal::frame_too_large()));
        }
        let named = ClientMessage::id_in(text);
        let id = named.clone().ok().flatten();
        let outcome = (self.count_message(from, cx))
            .and_then(|()| named.and(TournamentRequest::parse(text)))
            .and_then(|request| self.obey(from, request, cx));
        match outcome {
            Ok(()) => id.map(|id| TournamentMessage::Done { id }),
            Err(refusal) => Some(TournamentMessage::Error(Refusal { id, ..refusal })),
        }
    }

    /// Whose budget a socket spends. The screens share one.
    fn spender(&self, socket: ConnectionId) -> String {
        let player = self.audience.player_on(socket).or(self.screen_key.as_deref());
        player.unwrap_or_default().to_owned()
    }

    fn count_message(&mut self, from: ConnectionId, cx: &mut Context) -> Result<(), Refusal> {
        match self.budgets.spend_message(&self.spender(from), cx.now) {
            Pace::Allowed => Ok(()),
            Pace::TooFast(refusal) => Err(refusal),
            Pace::Flood(refusal) => {
                self.audience.close(from, CloseCode::Flood, cx);
                Err(refusal)
            }
        }
    }

    fn obey(
        &mut self,
        from: ConnectionId,
        request: TournamentRequest,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        use TournamentRequest as Said;
        let sender = self.audience.player_on(from).map(str::to_owned);
        let is_organiser = sender.as_ref() == Some(&self.organiser);
        match (request, sender.clone()) {
            (Said::Ping, _) => cx.send(from, TournamentMessage::Pong),
            (Said::Sync, _) if self.budgets.spend_table(&self.spender(from), cx.now) => {
                cx.asker = Some(from)
            }
            (Said::Sync, _) => self.audience.close(from, CloseCode::Flood, cx),
            (_, None) => return Err(Refusal::new(ErrorCode::NotSeated, "A screen only watches.")),

            (Said::Join, Some(player)) => self.join(from, &player, cx)?,
            (Said::Withdraw, Some(player)) => self.contest.withdraw(&player),
            (Said::Chat { text }, Some(player)) => self.chat(from, &player, &text, cx)?,

            _ if !is_organiser => {
                return Err(Refusal::new(ErrorCode::NotHost, "Only the organiser can do that."));
            }
            (Said::Start, _) => self.contest.start(cx.rng)?,
            (Said::CloseEntry { closed }, _) => self.contest.close_entry(closed),
            (Said::Hold { held }, _) => self.contest.hold(held, cx.now)?,
            (Said::Remove { player }, _) => self.remove(&player, cx)?,
            (Said::Correct { duel, winner, drawn }, _) => {
                let at = (duel as usize).wrapping_sub(1);
                self.contest.correct(at, winner.as_deref(), drawn, cx.now)?
            }
        }
        cx.sender = sender;
        Ok(())
    }

    fn join(&mut self, from: ConnectionId, player: &str, cx: &mut Context) -> Result<(), Refusal> {
        let entry = self.contest.index_of(player).map(|index| &self.contest.field()[index]);
        if entry.is_none_or(|entry| entry.presence != Presence::In) {
            self.check_welcome(player)?;
            self.check_ration(from, cx)?;
        }
        self.contest.join(player, cx.rng)
    }

    fn chat(
        &mut self,
        from: ConnectionId,
        player: &str,
        typed: &str,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let text = protocol::tidy_chat(typed)?;
        self.check_welcome(player)?;
        self.check_ration(from, cx)?;
        self.budgets.spend_chat(&player.to_owned(), cx.now)?;
        let line = TournamentMessage::Chat(self.people.say(player, text));
        cx.effects
            .outgoing
            .extend(self.audience.people().map(|to| Outgoing::Send(to, line.clone())));
        (cx.effects.save, self.used_at) = (true, cx.now);
        Ok(())
    }

    /// Anyone may be removed, from the chat as from the field. They can still watch.
    fn remove(&mut self, player: &str, cx: &mut Context) -> Result<(), Refusal> {
        if player == self.organiser {
            return Err(Refusal::new(ErrorCode::IllegalAction, "The organiser can only withdraw."));
        }
        if self.people.find(player).is_none() {
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, "Nobody here has that id."));
        }
        if !self.people.is_barred(player) {
            self.people.bar(player);
            self.contest.leave(player, Presence::Removed);
            cx.changed();
        }
        Ok(())
    }

    /// Someone whom the organiser has blocked is not told so.
    pub(crate) fn check_welcome(&self, player: &str) -> Result<(), Refusal> {
        if self.people.is_barred(player) {
            Err(contest::removed())
        } else if self.people.is_blocked(player) {
            Err(contest::entry_closed())
        } else {
            Ok(())
        }
    }

    fn check_ration(&self, from: ConnectionId, cx: &Context) -> Result<(), Refusal> {
        let ration = self.audience.pass_on(from).and_then(|pass| pass.ration.as_deref());
        let in_force = ration.filter(|it| it.until.is_some_and(|until| cx.now < until * 1000));
        in_force.cloned().map_or(Ok(()), Err)
    }
}
