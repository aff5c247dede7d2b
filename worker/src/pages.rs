//! The site's page and manifest, with the operator's name, logo and colour written in.

use settings::Brand;
use worker::{Env, Request, Response, Result};

use crate::adapters::{site, vars};

/// A room is not looked up, so a link's preview tells nobody whether its code is in use.
pub async fn serve(request: Request, env: Env) -> Result<Response> {
    let url = request.url()?;
    let mut file = env.assets("ASSETS")?.fetch(url.as_str(), None).await?;
    let headers = file.headers().clone();
    // A bad setting must not hide the page, which is how a visitor is told of it.
    let (public_url, brand) = match site::settings(&env) {
        Ok(settings) => (settings.public_url, settings.brand),
        Err(_) => (None, vars::read(&env, Brand::read).unwrap_or_default()),
    };
    let origin = public_url.unwrap_or(url).origin();
    let text = match headers.get("Content-Type")?.unwrap_or_default() {
        kind if kind.starts_with("text/html") => {
            brand.page(&file.text().await?, &origin.ascii_serialization())
        }
        kind if kind.starts_with("application/manifest") => brand.manifest(&file.text().await?)?,
        _ => return Ok(file),
    };
    for stale in ["Content-Length", "ETag"] {
        headers.delete(stale)?;
    }
    Ok(Response::ok(text)?.with_headers(headers))
}
