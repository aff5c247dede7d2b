//! How the Worker talks to a room. Players cannot reach a Durable Object except through here.

use protocol::{ErrorCode, Invitation, Refusal, RoomSummary};
use room::{Evidence, NewRoom, PlayerId, Visitor, purpose::kept::Keepsake};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use site::open_rooms::{self, Address};
use social::kept::Reopened;
use sql::{Failure, Result};
use worker::Response;

use crate::{adapters::site::Site, objects};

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
pub struct Remote<'a> {
    site: &'a Site,
    address: Option<Address>,
    /// Where to make the object, if not near this Worker.
    region: Option<&'a str>,
}

impl<'a> Remote<'a> {
    pub fn new(site: &'a Site, address: Option<Address>) -> Self {
        Self { site, address, region: None }
    }

    pub fn at(site: &'a Site, address: &Address) -> Self {
        Self::new(site, Some(address.clone()))
    }

    pub async fn find(site: &'a Site, code: &str) -> Result<Self> {
        Ok(Self::new(site, open_rooms::find(&site.db, code).await?))
    }

    pub fn in_region(self, region: Option<&'a str>) -> Self {
        Self { region, ..self }
    }

    /// The invite of the new room; none if the object holds one already, or has held one.
    pub async fn create(&self, room: NewRoom) -> Result<Option<String>> {
        self.ask(Command::Create { code: self.code(), room }).await
    }

    /// As [`Self::create`], for a kept room, which a friend may have opened here a moment ago.
    pub async fn reopen(&self, room: NewRoom) -> Result<Reopened> {
        let [invite, _] = room.invites.clone().unwrap_or_default();
        if self.create(room).await?.is_some() || self.invitation(&invite).await?.is_some() {
            return Ok(Reopened::Open);
        }
        let other: Option<RoomSummary> = self.ask(Command::Summary { asker: None }).await?;
        Ok(if other.is_some() { Reopened::HoldsAnother } else { Reopened::Spent })
    }

    /// The reply that hands the visitor their socket.
    pub async fn connect(
        &self,
        visitor: Visitor,
    ) -> Result<std::result::Result<Response, Refusal>> {
        let way_back = self.address.as_ref().and_then(|address| address.object.clone());
        let visitor = Visitor { way_back, ..visitor };
        let command = Command::Connect { visitor, client: self.site.client.clone() };
        let refusal: Refusal = match self.send(command).await? {
            Some(reply) if reply.status_code() == 101 => return Ok(Ok(reply)),
            reply => serde_json::from_str::<Option<_>>(&text_of(reply).await?)?
                .unwrap_or_else(protocol::code::unknown),
        };
        if refusal.code == ErrorCode::UnknownRoom && !self.code().is_empty() {
            self.found_empty().await?;
        }
        Ok(Err(refusal))
    }

    pub async fn summary(&self, asker: Option<&str>) -> Result<Option<RoomSummary>> {
        let summary = self.ask(Command::Summary { asker: asker.map(str::to_owned) }).await?;
        if summary.is_none() {
            self.found_empty().await?;
        }
        Ok(summary)
    }

    /// Whether they could have the room's code without guessing it.
    pub async fn is_known_to(&self, player: &str, invite: Option<String>) -> Result<bool> {
        Ok(self.ask(Command::IsKnownTo { player: player.to_owned(), invite }).await? == Some(true))
    }

    pub async fn visitor_with(&self, key: &str) -> Result<Option<Visitor>> {
        self.ask(Command::VisitorWith(key.to_owned())).await
    }

    pub async fn evidence(&self) -> Result<Option<Evidence>> {
        self.ask(Command::Evidence).await
    }

    /// None unless the room knows the secret.
    pub async fn invitation(&self, secret: &str) -> Result<Option<Invitation>> {
        self.ask(Command::Invitation(secret.to_owned())).await
    }

    /// The room as it stands, and whether `asker` may keep it.
    pub async fn keepsake(&self, asker: &str) -> Result<Option<(Keepsake, bool)>> {
        self.ask(Command::Keepsake(asker.to_owned())).await
    }

    pub async fn has_rated_game_for(&self, player: &str) -> Result<bool> {
        Ok(self.ask(Command::HasRatedGameFor(player.to_owned())).await? == Some(true))
    }

    /// Does nothing if the code is by now that of a room with another `invite`.
    pub async fn set_kept(&self, invite: &str, kept: bool) -> Result<()> {
        self.send(Command::SetKept(invite.to_owned(), kept)).await.map(drop)
    }

    /// The id of the room's object, unless `by` is not its host.
    pub async fn link_screen(
        &self,
        by: &str,
        key: Option<&str>,
    ) -> Result<Option<std::result::Result<String, Refusal>>> {
        self.ask(Command::LinkScreen { by: by.to_owned(), key: key.map(str::to_owned) }).await
    }

    pub async fn follow(&self, player: &str) -> Result<()> {
        self.send(Command::Follow(player.to_owned())).await.map(drop)
    }

    /// Gives one player's place in the room to another, and keeps the socket open.
    pub async fn hand_over(&self, from: &str, to: &str) -> Result<()> {
        self.send(Command::HandOver { from: from.to_owned(), to: to.to_owned() }).await.map(drop)
    }

    pub async fn probe(&self) -> Result<()> {
        self.send(Command::Probe).await.map(drop)
    }

    fn code(&self) -> String {
        self.address.as_ref().map(|address| address.code.clone()).unwrap_or_default()
    }

    async fn found_empty(&self) -> Result<()> {
        let Some(address) = &self.address else { return Ok(()) };
        open_rooms::forget_if_stale(&self.site.context(), address).await
    }

    async fn ask<T: DeserializeOwned>(&self, command: Command) -> Result<Option<T>> {
        Ok(serde_json::from_str(&text_of(self.send(command).await?).await?)?)
    }

    async fn send(&self, command: Command) -> Result<Option<Response>> {
        let Some(Address { code, object }) = &self.address else { return Ok(None) };
        let reply = async {
            let rooms = self.site.env.durable_object("ROOMS")?;
            let id = match object.as_deref().map(|id| rooms.id_from_string(id)) {
                None => rooms.id_from_name(code)?,
                Some(Ok(id)) => id,
                // Another site's, which came with a restored database.
                Some(Err(_)) => return Ok(None),
            };
            let stub = match self.region {
                Some(region) => id.get_stub_with_location_hint(region)?,
                None => id.get_stub()?,
            };
            let upgrade = matches!(command, Command::Connect { .. });
            objects::send(stub, &command, &self.site.client, upgrade).await.map(Some)
        };
        reply.await.map_err(Failure::of)
    }
}

async fn text_of(reply: Option<Response>) -> Result<String> {
    let Some(mut reply) = reply else { return Ok("null".to_owned()) };
    reply.text().await.map_err(Failure::of)
}
