//! The hall's memory, and who comes and goes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use accounts::news;
use protocol::{CloseCode, social::HallMessage};
use social::{
    board::Board,
    queue::{Queue, Seeker},
};
use worker::{Env, Result, State, WebSocket};

use super::{
    remote::Watcher,
    sockets::{self, Owner, Sockets},
};
use crate::{
    adapters::{clock, d1::D1},
    objects::{close_socket, failed},
};

/// Past either, a main page gets the list once. An object takes 32,768 sockets, and searches need some.
const MOST_WATCHERS: usize = 20_000;
const MOST_WATCHERS_A_CLIENT: usize = 100;

/// A room may share the hall's thread, and its players would wait while thousands of pages are told.
const PAGES_AT_ONCE: usize = 8;
const MILLIS_BETWEEN_PAGES: u32 = 5;

pub const BOARD_KEY: &str = "board-v1";

pub struct Memory {
    pub state: State,
    pub env: Env,
    pub queue: RefCell<Queue>,
    pub board: RefCell<Board>,
    awake: Cell<bool>,
    is_publishing: Cell<bool>,
    last_published: RefCell<Option<HallMessage>>,
}

impl Memory {
    pub fn new(state: State, env: Env) -> Self {
        let (queue, board, awake, is_publishing, last_published) = Default::default();
        Self { state, env, queue, board, awake, is_publishing, last_published }
    }

    /// No other event runs while storage is read, so the queue cannot be restored twice.
    pub async fn wake(&self) -> Result<()> {
        if !self.awake.get() {
            let stored: Option<String> = self.state.storage().get(BOARD_KEY).await?;
            self.board.replace(Board::read(&stored.unwrap_or_default()));
            self.queue.replace(Queue::restore(self.sockets().seekers()));
            self.awake.set(true);
        }
        Ok(())
    }

    pub fn sockets(&self) -> Sockets<'_> {
        Sockets(&self.state)
    }

    pub async fn watch(&self, watcher: Watcher) -> Result<WebSocket> {
        let crowded = self.sockets().watchers_of(&watcher.client).len() >= MOST_WATCHERS_A_CLIENT
            || self.sockets().watchers().len() >= MOST_WATCHERS;
        let pair = self.sockets().accept(&Owner::Watcher(watcher), "")?;
        // What the others have, so that the next `publish` is right for this page too.
        let view = self.last_published.borrow().clone().unwrap_or_else(|| self.view());
        sockets::send(&pair.server, &view);
        if crowded {
            close_socket(&pair.server, Some(CloseCode::Refused));
        }
        self.plan_check().await?;
        Ok(pair.client)
    }

    pub fn seek(self: &Rc<Self>, seeker: Seeker, region: &str) -> Result<WebSocket> {
        let pair = self.sockets().accept(&Owner::Seeker(seeker.clone()), region)?;
        let replaced = self.queue.borrow_mut().join(seeker.clone());
        self.close_search(replaced, CloseCode::Replaced);
        sockets::send(&pair.server, &HallMessage::Waiting);
        let hall = Rc::clone(self);
        self.state.wait_until(async move { hall.pair(seeker).await });
        Ok(pair.client)
    }

    /// Closes the player's sockets whose sessions have ended, or are no longer let in.
    pub async fn follow(self: &Rc<Self>, player: &str) -> Result<()> {
        let owners =
            self.sockets().watchers_of(player).into_iter().map(|it| sockets::owner_of(&it));
        let mut sessions: Vec<String> = owners.flatten().map(Owner::into_session).collect();
        sessions.extend(self.queue.borrow().session_of(player));
        if sessions.is_empty() {
            return Ok(());
        }
        let account = news::account(&D1::new(&self.env)?, clock::now(), player).await;
        let open = account.map_err(failed)?.sessions;
        sessions.retain(|session| !open.contains(session));
        sessions.iter().for_each(|ended| self.sign_out(player, ended));
        Ok(())
    }

    fn sign_out(self: &Rc<Self>, player: &str, session: &str) {
        for socket in self.sockets().watchers_of(player) {
            if let Some(Owner::Watcher(watcher)) = sockets::owner_of(&socket)
                && watcher.session == session
            {
                close_socket(&socket, Some(CloseCode::SignedOut));
            }
        }
        let ended = self.queue.borrow_mut().sign_out(player, session);
        if ended.is_some() {
            self.close_search(ended, CloseCode::SignedOut);
            self.publish();
        }
    }

    pub async fn drop_socket(
        self: &Rc<Self>,
        socket: &WebSocket,
        code: Option<CloseCode>,
    ) -> Result<()> {
        let owner = sockets::owner_of(socket);
        close_socket(socket, code);
        if let Some(Owner::Seeker(seeker)) = owner {
            self.wake().await?;
            self.queue.borrow_mut().leave(&seeker.ticket);
            self.publish();
        }
        Ok(())
    }

    /// Tells every main page, if what it shows has changed. Changes that come meanwhile are gathered
    /// into one more round.
    pub fn publish(self: &Rc<Self>) {
        if self.is_publishing.replace(true) {
            return;
        }
        let hall = Rc::clone(self);
        self.state.wait_until(async move {
            while let Some(text) = hall.take_news() {
                for (batch, pages) in hall.sockets().watchers().chunks(PAGES_AT_ONCE).enumerate() {
                    if batch > 0 {
                        clock::sleep(MILLIS_BETWEEN_PAGES).await;
                    }
                    pages.iter().for_each(|page| _ = page.send_with_str(&text));
                }
            }
            hall.is_publishing.set(false);
        });
    }

    fn take_news(&self) -> Option<String> {
        let view = self.view();
        let is_new = self.last_published.replace(Some(view.clone())).as_ref() != Some(&view);
        is_new.then(|| protocol::to_json(&view))
    }

    pub fn close_search(&self, seeker: Option<Seeker>, code: CloseCode) {
        if let Some(socket) = seeker.and_then(|seeker| self.sockets().of_seeker(&seeker)) {
            close_socket(&socket, Some(code));
        }
    }

    fn view(&self) -> HallMessage {
        HallMessage::Hall {
            rooms: self.board.borrow().shown(),
            sought: self.queue.borrow().sought(),
        }
    }
}
