//! The page of an invite link or a tournament. Every other page is a static file, which `host/pages.ts` writes.

use accounts::cookie::Cookie;
use worker::{Context, Env, Request, Response, Result};

use crate::{adapters::site, http::ApiRequest, routes};

const PREVIEW: &str = r#"property="og:image" content=""#;
const TITLE: &str = r#"property="og:title" content=""#;

/// A chat app needs the preview's whole address, and only a request may show what that is.
pub async fn serve(request: Request, env: Env, context: Context) -> Result<Response> {
    let url = request.url()?;
    let mut file = env.assets("ASSETS")?.fetch(url.as_str(), None).await?;
    let headers = file.headers().clone();
    if !headers.get("Content-Type")?.is_some_and(|kind| kind.starts_with("text/html")) {
        return Ok(file);
    }
    // A bad setting must not hide the page, which is how a visitor is told of it.
    let public_url = site::settings(&env).ok().and_then(|settings| settings.public_url);
    let public_url = public_url.unwrap_or(url);
    let origin = public_url.origin().ascii_serialization().replace('"', "%22");
    let mut page =
        file.text().await?.replace(&format!("{PREVIEW}/"), &format!("{PREVIEW}{origin}/"));
    // So that the page's head knows which screen to fetch, without waiting for the database.
    let cookies = request.headers().get("Cookie")?.unwrap_or_default();
    if Cookie::session(public_url.scheme() == "https").read(&cookies).is_some() {
        page = page.replacen("<html", "<html data-cookie", 1);
    }
    if let Some(name) = name_behind(request, env, context).await {
        page = page.replacen(TITLE, &format!("{TITLE}{} · ", as_text(&name)), 1);
    }
    for stale in ["Content-Length", "ETag"] {
        headers.delete(stale)?;
    }
    Ok(Response::ok(page)?.with_headers(headers))
}

/// Only for a link with its secret, so the preview tells nobody whether a code is in use. A failure
/// leaves the usual preview.
async fn name_behind(request: Request, env: Env, context: Context) -> Option<String> {
    // Someone who has tapped the link reads no preview, and should not wait for the room.
    if request.headers().has("Sec-Fetch-User").ok()? {
        return None;
    }
    let request = ApiRequest::new(request, env, context).ok()?;
    let name = async {
        match request.url.path().split_at_checked(3)? {
            ("/r/", code) => Some(routes::invitation_to(&request, code).await.ok()??.name),
            ("/t/", id) => {
                Some(routes::tournaments::find(&request.site, id).await.ok()??.rules.name)
            }
            _ => None,
        }
    };
    let name = name.await;
    request.finish();
    name.filter(|name| !name.is_empty())
}

fn as_text(text: &str) -> String {
    let escaped = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}
