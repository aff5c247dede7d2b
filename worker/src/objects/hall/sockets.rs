//! The hall's hibernating sockets. Tags find them, and each carries whose it is as its attachment.

use protocol::{CloseCode, social::HallMessage};
use room::PlayerId;
use serde::{Deserialize, Serialize};
use social::queue::Seeker;
use worker::{Result, State, WebSocket, WebSocketPair};

use super::remote::Watcher;
use crate::objects::{self, close_socket};

const SEEKER: &str = "seeker";
const REGION: &str = "in ";
const WATCHER: &str = "watcher";

#[derive(Serialize, Deserialize)]
pub enum Owner {
    Seeker(Seeker),
    Watcher(Watcher),
}

impl Owner {
    pub fn into_session(self) -> String {
        let (Self::Seeker(Seeker { session, .. }) | Self::Watcher(Watcher { session, .. })) = self;
        session
    }
}

#[derive(Clone, Copy)]
pub struct Sockets<'a>(pub &'a State);

impl Sockets<'_> {
    /// `region` is a seeker's, if it is known.
    pub fn accept(self, owner: &Owner, region: &str) -> Result<WebSocketPair> {
        let region = format!("{REGION}{region}");
        let tags: &[&str] = match owner {
            Owner::Seeker(seeker) => &[SEEKER, &seeker.ticket, &region],
            Owner::Watcher(watcher) => &[WATCHER, &watcher.player, &watcher.client],
        };
        let pair = WebSocketPair::new()?;
        objects::answer_heartbeats(self.0)?;
        self.0.accept_websocket_with_tags(&pair.server, tags);
        pair.server.serialize_attachment(owner)?;
        Ok(pair)
    }

    pub fn seekers(self) -> Vec<Seeker> {
        let owners = self.0.get_websockets_with_tag(SEEKER).into_iter().map(|it| owner_of(&it));
        owners
            .filter_map(|it| if let Some(Owner::Seeker(it)) = it { Some(it) } else { None })
            .collect()
    }

    pub fn players(self) -> Vec<PlayerId> {
        let owners = self.0.get_websockets().into_iter().filter_map(|socket| owner_of(&socket));
        let player = |owner| {
            let (Owner::Seeker(Seeker { player, .. }) | Owner::Watcher(Watcher { player, .. })) =
                owner;
            player
        };
        owners.map(player).collect()
    }

    pub fn of_seeker(self, seeker: &Seeker) -> Option<WebSocket> {
        self.0.get_websockets_with_tag(&seeker.ticket).pop()
    }

    pub fn region_of(self, seeker: &Seeker) -> Option<String> {
        let tags = self.0.get_tags(&self.of_seeker(seeker)?);
        let region = tags.iter().find_map(|tag| tag.strip_prefix(REGION))?;
        Some(region.to_owned()).filter(|region| !region.is_empty())
    }

    pub fn watchers(self) -> Vec<WebSocket> {
        self.0.get_websockets_with_tag(WATCHER)
    }

    /// The main pages of one player, or of one client.
    pub fn watchers_of(self, player_or_client: &str) -> Vec<WebSocket> {
        self.0.get_websockets_with_tag(player_or_client)
    }
}

/// None once the socket has been closed.
pub fn owner_of(socket: &WebSocket) -> Option<Owner> {
    socket.deserialize_attachment().ok().flatten()
}

/// A socket that cannot be written to is closing, and its close event tells the hall.
pub fn send(socket: &WebSocket, message: &HallMessage) {
    let _ = socket.send_with_str(protocol::to_json(message));
}

pub fn send_last(socket: &WebSocket, message: &HallMessage, code: CloseCode) {
    send(socket, message);
    close_socket(socket, Some(code));
}
