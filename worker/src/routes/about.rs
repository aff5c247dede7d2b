//! What the site says of itself.

use accounts::picture::{self, Limits};
use worker::Response;

use crate::{
    adapters::{log, providers},
    http::{ApiError, ApiRequest, Reply, WithHeader, json},
};

const LOGO: Limits = Limits { bytes: 512 * 1024, side: 2048 };

pub fn facts(request: &ApiRequest) -> Reply {
    json(&request.site.settings.facts(request.providers()?, request.header("CF-Ray").is_some()))
}

/// It passes through here, so that the logo's host learns nothing of the players.
pub async fn logo(request: &ApiRequest) -> Reply {
    let url = request.site.settings.brand.logo.as_ref().ok_or_else(ApiError::not_found)?;
    let picture = async {
        let bytes = providers::download(&request.site, url, LOGO.bytes).await.map_err(|_| {
            format!("Its address must answer 200 with at most {} bytes.", LOGO.bytes)
        })?;
        Ok((picture::check(&bytes, LOGO).map_err(|refusal| refusal.message)?, bytes))
    };
    match picture.await {
        Ok((media_type, bytes)) => Ok(Response::from_bytes(bytes)?
            .with_header("Content-Type", media_type)?
            .with_header("Cache-Control", "public, max-age=86400")?),
        Err::<_, String>(cause) => {
            log::error("logo_failed", &format!("SITE_LOGO: {cause}"));
            Ok(Response::empty()?.with_status(302).with_header("Location", "/icon-512.png")?)
        }
    }
}
