//! Grants ICE servers: STUN for all, and a relay from whichever provider the operator has set.

use protocol::call::{IceGrant, IceServer, RelayStatus};
use settings::Relay;
use signaling::ice::{self, Cloudflare};
use site::limits;
use sql::Failure;
use worker::{Error, Fetch, Headers, Method, Request, RequestInit, Result, web_sys};

use super::{log, site::Site};

/// A call waits for its grant, and may well connect without a relay.
const PATIENCE_MS: u32 = 4000;

pub async fn grant(site: &Site, player: &str) -> IceGrant {
    let relay = relay(site, player).await.unwrap_or_else(|cause| {
        log::error("turn_grant", &cause);
        Err(RelayStatus::Unavailable)
    });
    ice::grant(&site.settings.ice.stun_urls, relay)
}

async fn relay(site: &Site, player: &str) -> sql::Result<Result<IceServer, RelayStatus>> {
    let Some(provider) = &site.settings.ice.relay else {
        return Ok(Err(RelayStatus::NotConfigured));
    };
    let cx = site.context();
    if !limits::take_relay_grant(&cx, player, ice::DAILY_GRANTS_PER_PLAYER).await? {
        return Ok(Err(RelayStatus::DailyCap));
    }
    Ok(Ok(match provider {
        Relay::Coturn(coturn) => coturn.credentials(cx.now * 1000, player),
        Relay::Cloudflare(key) => fetch_credentials(key).await.map_err(Failure::of)?,
    }))
}

async fn fetch_credentials(key: &Cloudflare) -> Result<IceServer> {
    let headers = Headers::new();
    headers.set("Authorization", &format!("Bearer {}", key.token))?;
    headers.set("Content-Type", "application/json")?;
    let mut init = RequestInit::new();
    init.with_method(Method::Post).with_headers(headers).with_body(Some(Cloudflare::body().into()));
    let request = Fetch::Request(Request::new_with_init(&key.url(), &init)?);

    let deadline = web_sys::AbortSignal::timeout_with_u32(PATIENCE_MS).into();
    let mut answer = request.send_with_signal(&deadline).await?;
    Cloudflare::relay_in(&answer.text().await?).ok_or_else(|| {
        Error::RustError(format!("Cloudflare TURN answered {} with no relay", answer.status_code()))
    })
}
