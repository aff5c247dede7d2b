//! How the Worker talks to a room. Players cannot reach a Durable Object except through here.

use protocol::{
    Invitation, Refusal, RoomSummary,
    duel::{DuelOrders, DuelReport},
};
use room::{Evidence, NewRoom, PlayerId, Visitor, purpose::kept::Keepsake};
use serde::{Deserialize, Serialize};
use site::open_rooms::{self, Address};
use social::kept::Reopened;
use sql::Result;
use worker::Response;

use crate::{adapters::site::Site, objects::link::Link};

/// For some seconds of a deploy, the Worker and a room may be of different releases. A command that
/// the other does not know then fails, and a field that it does not know is ignored.
#[derive(Serialize, Deserialize)]
pub(super) enum Command {
    Create {
        code: String,
        room: NewRoom,
    },
    Connect {
        visitor: Visitor,
        client: String,
    },
    Summary {
        asker: Option<PlayerId>,
    },
    Evidence,
    HandOver {
        from: PlayerId,
        to: PlayerId,
    },
    Invitation(String),
    /// Holds the id of the player who asks.
    Keepsake(PlayerId),
    SetKept(String, bool),
    Direct(DuelOrders),
    LinkScreen {
        by: PlayerId,
        key: Option<String>,
    },
    /// This player's account has changed.
    Follow(PlayerId),
    HasRatedGameFor(PlayerId),
    IsKnownTo {
        player: PlayerId,
        invite: Option<String>,
    },
    /// Holds a [`Visitor::key`].
    VisitorWith(String),
    /// Writes to an object that holds no room, and deletes what it wrote.
    Probe,
}

/// The room that a code leads to. Where it leads nowhere, no object is touched, and each method
/// answers as an empty one would.
pub struct Remote<'a>(Link<'a>);

impl<'a> Remote<'a> {
    pub fn new(site: &'a Site, address: Option<Address>) -> Self {
        let address = address.filter(|it| !it.is_a_tournament());
        Self(Link { site, binding: "ROOMS", address, region: None })
    }

    pub fn at(site: &'a Site, address: &Address) -> Self {
        Self::new(site, Some(address.clone()))
    }

    pub async fn find(site: &'a Site, code: &str) -> Result<Self> {
        Ok(Self::new(site, open_rooms::find(&site.db, code).await?))
    }

    pub fn in_region(self, region: Option<&'a str>) -> Self {
        Self(Link { region, ..self.0 })
    }

    /// The invite of the new room; none if the object holds one already, or has held one.
    pub async fn create(&self, room: NewRoom) -> Result<Option<String>> {
        self.0.ask(Command::Create { code: self.code(), room }).await
    }

    /// As [`Self::create`], for a kept room, which a friend may have opened here a moment ago.
    pub async fn reopen(&self, room: NewRoom) -> Result<Reopened> {
        let [invite, _] = room.invites.clone().unwrap_or_default();
        if self.create(room).await?.is_some() || self.invitation(&invite).await?.is_some() {
            return Ok(Reopened::Open);
        }
        let other: Option<RoomSummary> = self.0.ask(Command::Summary { asker: None }).await?;
        Ok(if other.is_some() { Reopened::HoldsAnother } else { Reopened::Spent })
    }

    /// The reply that hands the visitor their socket.
    pub async fn connect(
        &self,
        visitor: Visitor,
    ) -> Result<std::result::Result<Response, Refusal>> {
        let way_back = self.0.address.as_ref().and_then(|address| address.object.clone());
        let visitor = Visitor { way_back, ..visitor };
        let command = Command::Connect { visitor, client: self.0.site.client.clone() };
        self.0.connect(command, protocol::code::unknown()).await
    }

    pub async fn summary(&self, asker: Option<&str>) -> Result<Option<RoomSummary>> {
        self.0.look(Command::Summary { asker: asker.map(str::to_owned) }).await
    }

    /// Whether they could have the room's code without guessing it.
    pub async fn is_known_to(&self, player: &str, invite: Option<String>) -> Result<bool> {
        Ok(self.0.ask(Command::IsKnownTo { player: player.to_owned(), invite }).await?
            == Some(true))
    }

    pub async fn visitor_with(&self, key: &str) -> Result<Option<Visitor>> {
        self.0.ask(Command::VisitorWith(key.to_owned())).await
    }

    pub async fn evidence(&self) -> Result<Option<Evidence>> {
        self.0.ask(Command::Evidence).await
    }

    /// None unless the room knows the secret.
    pub async fn invitation(&self, secret: &str) -> Result<Option<Invitation>> {
        self.0.ask(Command::Invitation(secret.to_owned())).await
    }

    /// The room as it stands, and whether `asker` may keep it.
    pub async fn keepsake(&self, asker: &str) -> Result<Option<(Keepsake, bool)>> {
        self.0.ask(Command::Keepsake(asker.to_owned())).await
    }

    pub async fn has_rated_game_for(&self, player: &str) -> Result<bool> {
        Ok(self.0.ask(Command::HasRatedGameFor(player.to_owned())).await? == Some(true))
    }

    /// Does nothing if the code is by now that of a room with another `invite`.
    pub async fn set_kept(&self, invite: &str, kept: bool) -> Result<()> {
        self.0.tell(Command::SetKept(invite.to_owned(), kept)).await
    }

    /// The id of the room's object, unless `by` is not its host.
    pub async fn link_screen(
        &self,
        by: &str,
        key: Option<&str>,
    ) -> Result<Option<std::result::Result<String, Refusal>>> {
        self.0.ask(Command::LinkScreen { by: by.to_owned(), key: key.map(str::to_owned) }).await
    }

    /// How a tournament's duel stands after these orders.
    pub async fn direct(&self, orders: DuelOrders) -> Result<Option<DuelReport>> {
        self.0.ask(Command::Direct(orders)).await
    }

    pub async fn follow(&self, player: &str) -> Result<()> {
        self.0.tell(Command::Follow(player.to_owned())).await
    }

    /// Gives one player's place in the room to another, and keeps the socket open.
    pub async fn hand_over(&self, from: &str, to: &str) -> Result<()> {
        self.0.tell(Command::HandOver { from: from.to_owned(), to: to.to_owned() }).await
    }

    pub async fn probe(&self) -> Result<()> {
        self.0.tell(Command::Probe).await
    }

    fn code(&self) -> String {
        self.0.address.as_ref().map(|address| address.code.clone()).unwrap_or_default()
    }
}
