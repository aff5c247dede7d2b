//! How the Worker and the duels' rooms talk to a tournament.

use protocol::{
    Refusal,
    duel::DuelReport,
    tournament::{RunningTournament, Tournament},
};
use room::{Evidence, PlayerId};
use serde::{Deserialize, Serialize};
use site::{
    open_rooms::{self, Address},
    tournaments,
};
use sql::{Failure, Result};
use tournament::{NewTournament, Visitor};
use worker::Response;

use crate::{adapters::site::Site, objects::link::Link};

const BINDING: &str = "TOURNAMENTS";

/// During a deploy, the Worker and the rooms may be of the release before, so keep those that they send.
#[derive(Serialize, Deserialize)]
pub(super) enum Command {
    Create {
        id: String,
        new: NewTournament,
    },
    Connect {
        visitor: Visitor,
        client: String,
    },
    View,
    /// Holds the id of the player who asks.
    Listing(PlayerId),
    Evidence,
    LinkScreen {
        by: PlayerId,
        key: Option<String>,
    },
    Report(DuelReport),
    HandOver {
        from: PlayerId,
        to: PlayerId,
    },
    /// This player's account has changed.
    Follow(PlayerId),
    Probe,
}

/// A running tournament. An id that leads nowhere touches no object.
pub struct Remote<'a>(Link<'a>);

impl<'a> Remote<'a> {
    pub fn new(site: &'a Site, address: Option<Address>) -> Self {
        Self(Link { site, binding: BINDING, address, region: None })
    }

    pub fn at(site: &'a Site, address: &Address) -> Self {
        Self::new(site, Some(address.clone()))
    }

    pub async fn find(site: &'a Site, id: &str) -> Result<Self> {
        Ok(Self::new(site, open_rooms::find(&site.db, &tournaments::code_of(id)).await?))
    }

    /// The id of an object that has never been used.
    pub fn new_object(site: &Site) -> Result<String> {
        let objects = site.env.durable_object(BINDING).map_err(Failure::of)?;
        Ok(objects.unique_id().map_err(Failure::of)?.to_string())
    }

    pub async fn create(&self, id: &str, new: NewTournament) -> Result<()> {
        self.0.tell(Command::Create { id: id.to_owned(), new }).await
    }

    /// The reply that hands the visitor their socket.
    pub async fn connect(
        &self,
        visitor: Visitor,
    ) -> Result<std::result::Result<Response, Refusal>> {
        let command = Command::Connect { visitor, client: self.0.site.client.clone() };
        self.0.connect(command, tournaments::unknown()).await
    }

    /// As anyone may see it.
    pub async fn view(&self) -> Result<Option<Tournament>> {
        self.0.look(Command::View).await
    }

    /// None unless it is still on, and the player has a part in it.
    pub async fn listing(&self, player: &str) -> Result<Option<RunningTournament>> {
        self.0.ask(Command::Listing(player.to_owned())).await
    }

    pub async fn evidence(&self) -> Result<Option<Evidence>> {
        self.0.ask(Command::Evidence).await
    }

    /// Whether `by` is the organiser, without which nothing is done.
    pub async fn link_screen(&self, by: &str, key: Option<&str>) -> Result<Option<bool>> {
        self.0.ask(Command::LinkScreen { by: by.to_owned(), key: key.map(str::to_owned) }).await
    }

    pub async fn report(&self, report: DuelReport) -> Result<()> {
        self.0.tell(Command::Report(report)).await
    }

    pub async fn follow(&self, player: &str) -> Result<()> {
        self.0.tell(Command::Follow(player.to_owned())).await
    }

    pub async fn hand_over(&self, from: &str, to: &str) -> Result<()> {
        self.0.tell(Command::HandOver { from: from.to_owned(), to: to.to_owned() }).await
    }

    pub async fn probe(&self) -> Result<()> {
        self.0.tell(Command::Probe).await
    }
}
