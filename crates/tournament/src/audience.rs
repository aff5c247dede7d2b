//! Who is connected. The row holds a pass for each session, and a socket's number names its pass.
//! So only a session's first connection is saved, and no disconnection is.

use driver::{Millis, Outgoing, PlayerId};
use protocol::{CloseCode, ConnectionId, ErrorCode, Refusal};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::machine::Context;

/// Beyond this a person's new socket replaces one of their others.
const MOST_SOCKETS_EACH: usize = 4;
/// Sockets of people who have not entered.
const MOST_WATCHERS: usize = 128;
const MOST_SCREENS: usize = 8;
const MOST_SOCKETS: usize = 400;
/// A socket whose heartbeats have stopped for this long gives up its place.
const SILENCE: Millis = 180_000;
const SOCKETS_TO_A_PASS: u32 = 1 << 12;
const SCREEN_PASS: u32 = 0;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Audience {
    passes: Vec<Pass>,
    last_pass: u32,
    /// Oldest first.
    #[serde(skip)]
    open: Vec<ConnectionId>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Pass {
    number: u32,
    pub player: PlayerId,
    pub session: String,
    /// The limit of the site's that its client has reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ration: Option<Box<Refusal>>,
}

fn pass_number(socket: ConnectionId) -> u32 {
    socket / SOCKETS_TO_A_PASS
}

impl Audience {
    /// Takes back the sockets that survived a sleep.
    pub fn wake(&mut self, open: &[ConnectionId]) {
        let is_known = |&it: &_| pass_number(it) == SCREEN_PASS || self.pass_on(it).is_some();
        self.open = open.iter().copied().filter(is_known).collect();
    }

    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// None for a screen.
    pub fn pass_on(&self, socket: ConnectionId) -> Option<&Pass> {
        self.passes.iter().find(|pass| pass.number == pass_number(socket))
    }

    pub fn player_on(&self, socket: ConnectionId) -> Option<&str> {
        self.pass_on(socket).map(|pass| pass.player.as_str())
    }

    pub fn open(&self) -> &[ConnectionId] {
        &self.open
    }

    /// The sockets of this player, or with None those of the screens.
    pub fn sockets_of(&self, player: Option<&str>) -> Vec<ConnectionId> {
        self.open.iter().copied().filter(|&socket| self.player_on(socket) == player).collect()
    }

    pub fn people(&self) -> impl Iterator<Item = ConnectionId> {
        self.open.iter().copied().filter(|&socket| pass_number(socket) != SCREEN_PASS)
    }

    pub fn admit_screen(&mut self, cx: &mut Context) -> Result<ConnectionId, Refusal> {
        check_space("screens", self.sockets_of(None).len(), MOST_SCREENS)?;
        Ok(self.new_socket(SCREEN_PASS, cx))
    }

    /// Makes room for one more socket of this player's. Watchers never keep an entrant out.
    pub fn make_space(
        &mut self,
        player: &str,
        takes_part: impl Fn(&str) -> bool,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let own = self.sockets_of(Some(player));
        let is_watcher = |&socket: &_| self.player_on(socket).is_some_and(|it| !takes_part(it));
        let watchers: Vec<_> = self.people().filter(is_watcher).collect();
        if own.len() >= MOST_SOCKETS_EACH {
            self.close(own[0], CloseCode::Replaced, cx);
        } else if !takes_part(player) {
            check_space("watchers", watchers.len(), MOST_WATCHERS)?;
        }
        if let Some(&newest) = watchers.last().filter(|_| self.open.len() >= MOST_SOCKETS) {
            self.close(newest, CloseCode::Flood, cx);
        }
        Ok(())
    }

    /// The new socket, and whether its session is new here.
    pub fn admit(
        &mut self,
        player: &str,
        session: &str,
        ration: Option<Box<Refusal>>,
        cx: &mut Context,
    ) -> (ConnectionId, bool) {
        let known = self.passes.iter().find(|it| it.player == player && it.session == session);
        let known = known.map(|pass| pass.number);
        let number = known.unwrap_or_else(|| self.issue(player, session, cx));
        let socket = self.new_socket(number, cx);
        self.ration(socket, ration, cx);
        (socket, known.is_none())
    }

    fn issue(&mut self, player: &str, session: &str, cx: &mut Context) -> u32 {
        let is_full = self.passes.len() >= MOST_SOCKETS;
        let has_many =
            self.passes.iter().filter(|it| it.player == player).count() >= MOST_SOCKETS_EACH;
        self.passes.retain(|pass| {
            let is_spare = is_full || has_many && pass.player == player;
            !is_spare || self.open.iter().any(|&socket| pass_number(socket) == pass.number)
        });
        let number = loop {
            self.last_pass = self.last_pass % (u32::MAX / SOCKETS_TO_A_PASS) + 1;
            if self.passes.iter().all(|pass| pass.number != self.last_pass) {
                break self.last_pass;
            }
        };
        let (player, session) = (player.to_owned(), session.to_owned());
        self.passes.push(Pass { number, player, session, ration: None });
        cx.effects.save = true;
        number
    }

    /// Drawn at random, so that it is seldom the number of one that has just closed.
    fn new_socket(&mut self, pass: u32, cx: &mut Context) -> ConnectionId {
        loop {
            let socket = pass * SOCKETS_TO_A_PASS + cx.rng.random_range(0..SOCKETS_TO_A_PASS);
            let is_closing =
                |it: &Outgoing<_>| matches!(it, Outgoing::Close(id, _) if *id == socket);
            if !self.open.contains(&socket) && !cx.effects.outgoing.iter().any(is_closing) {
                self.open.push(socket);
                return socket;
            }
        }
    }

    pub fn ration(&mut self, socket: ConnectionId, ration: Option<Box<Refusal>>, cx: &mut Context) {
        let pass = self.passes.iter_mut().find(|pass| pass.number == pass_number(socket));
        if let Some(pass) = pass.filter(|pass| pass.ration != ration) {
            pass.ration = ration;
            cx.effects.save = true;
        }
    }

    pub fn forget(&mut self, socket: ConnectionId) {
        self.open.retain(|&open| open != socket);
    }

    pub fn close(&mut self, socket: ConnectionId, code: CloseCode, cx: &mut Context) {
        self.forget(socket);
        cx.effects.outgoing.push(Outgoing::Close(socket, code));
    }

    pub fn close_each(&mut self, sockets: Vec<ConnectionId>, code: CloseCode, cx: &mut Context) {
        sockets.into_iter().for_each(|socket| self.close(socket, code, cx));
    }

    pub fn close_the_silent(&mut self, heartbeats: &[(ConnectionId, Millis)], cx: &mut Context) {
        let silent = heartbeats.iter().filter(|(_, heard)| cx.now >= heard + SILENCE);
        self.close_each(silent.map(|(socket, _)| *socket).collect(), CloseCode::Silent, cx);
    }

    /// Ends one session of the player's, or with None all of them.
    pub fn sign_out(&mut self, player: &str, session: Option<&str>, cx: &mut Context) {
        let is_ended =
            |pass: &Pass| pass.player == player && session.is_none_or(|it| it == pass.session);
        let sockets = self.people().filter(|&it| self.pass_on(it).is_some_and(is_ended)).collect();
        self.close_each(sockets, CloseCode::SignedOut, cx);
        cx.effects.save |= self.passes.iter().any(is_ended);
        self.passes.retain(|pass| !is_ended(pass));
    }

    pub fn hand_over(&mut self, from: &str, to: &str) {
        let theirs = self.passes.iter_mut().filter(|pass| pass.player == from);
        theirs.for_each(|pass| to.clone_into(&mut pass.player));
    }
}

fn check_space(what: &str, taken: usize, most: usize) -> Result<(), Refusal> {
    if taken < most {
        return Ok(());
    }
    let message = format!("A tournament takes at most {most} {what}.");
    Err(Refusal::new(ErrorCode::NoSpectators, message).within(0, most as u32))
}
