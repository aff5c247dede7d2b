//! A room's page, with the link preview that chat apps show for an invite.

use worker::Response;

use crate::http::{ApiRequest, Reply};

/// Chat apps run no script and need the picture's whole address, which a static file cannot know.
/// The room is not looked up, so a preview tells nobody whether a code is in use.
pub async fn show(request: &ApiRequest) -> Reply {
    let mut page = request
        .site
        .env
        .assets("ASSETS")?
        .fetch(request.url.join("/").map_err(worker::Error::from)?, None)
        .await?;
    let headers = page.headers().clone();
    for stale in ["Content-Length", "ETag"] {
        headers.delete(stale)?;
    }
    let origin = request.origin().replace('"', "%22");
    let picture = format!(r#"content="{origin}/preview.jpg""#);
    let html = page.text().await?.replace(r#"content="/preview.jpg""#, &picture);
    Ok(Response::from_html(html)?.with_headers(headers))
}
