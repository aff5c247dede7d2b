//! The way from the Worker, or from another object, to a room or a tournament.

use protocol::Refusal;
use serde::{Serialize, de::DeserializeOwned};
use site::open_rooms::{self, Address};
use sql::{Failure, Result};
use worker::Response;

use crate::adapters::site::Site;

/// Where it leads nowhere, no object is touched, and each method answers as an empty one would.
pub struct Link<'a> {
    pub site: &'a Site,
    /// Of the objects' namespace.
    pub binding: &'static str,
    pub address: Option<Address>,
    /// Where to make the object, if not near this Worker.
    pub region: Option<&'a str>,
}

impl Link<'_> {
    pub async fn ask<T: DeserializeOwned>(&self, command: impl Serialize) -> Result<Option<T>> {
        read(self.send(command, false).await?).await
    }

    pub async fn tell(&self, command: impl Serialize) -> Result<()> {
        self.send(command, false).await.map(drop)
    }

    /// The reply that hands a visitor their socket. `unknown` is how an empty object refuses.
    pub async fn connect(
        &self,
        command: impl Serialize,
        unknown: Refusal,
    ) -> Result<std::result::Result<Response, Refusal>> {
        let refusal = match self.send(command, true).await? {
            Some(reply) if reply.status_code() == 101 => return Ok(Ok(reply)),
            reply => read(reply).await?.unwrap_or_else(|| unknown.clone()),
        };
        if refusal.code == unknown.code {
            self.found_empty().await?;
        }
        Ok(Err(refusal))
    }

    /// As [`Self::ask`], for a command that only an empty object has no answer to.
    pub async fn look<T: DeserializeOwned>(&self, command: impl Serialize) -> Result<Option<T>> {
        let seen = self.ask(command).await?;
        if seen.is_none() {
            self.found_empty().await?;
        }
        Ok(seen)
    }

    async fn found_empty(&self) -> Result<()> {
        match self.address.as_ref().filter(|address| !address.code.is_empty()) {
            Some(address) => open_rooms::forget_if_stale(&self.site.context(), address).await,
            None => Ok(()),
        }
    }

    async fn send(&self, command: impl Serialize, upgrade: bool) -> Result<Option<Response>> {
        let Some(Address { code, object }) = &self.address else { return Ok(None) };
        let reply = async {
            let objects = self.site.env.durable_object(self.binding)?;
            let id = match object.as_deref().map(|id| objects.id_from_string(id)) {
                None => objects.id_from_name(code)?,
                Some(Ok(id)) => id,
                // Another site's, which came with a restored database.
                Some(Err(_)) => return Ok(None),
            };
            let stub = match self.region {
                Some(region) => id.get_stub_with_location_hint(region)?,
                None => id.get_stub()?,
            };
            super::send(stub, &command, &self.site.client, upgrade).await.map(Some)
        };
        reply.await.map_err(Failure::of)
    }
}

async fn read<T: DeserializeOwned>(reply: Option<Response>) -> Result<Option<T>> {
    let Some(mut reply) = reply else { return Ok(None) };
    Ok(serde_json::from_str(&reply.text().await.map_err(Failure::of)?)?)
}
