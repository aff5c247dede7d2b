//! Requests to sign-in providers, each bounded in time and size.

use accounts::oauth::{Attempt, Endpoints, Identity, Provider, Source};
use protocol::account::SignInFailure::{self, BadReply, Refused, Unreachable};
use serde_json::{Value, json};
use worker::{Fetch, Method, Request, RequestInit, RequestRedirect, Url, web_sys};

use super::{clock, log, site::Site};
use crate::http::body;

/// 42 answers with a student's every project, which can pass 100 KB.
const MAX_JSON_BYTES: usize = 1024 * 1024;

pub async fn endpoints(site: &Site, provider: &Provider) -> Result<Endpoints, SignInFailure> {
    match &provider.source {
        Source::Fixed(endpoints) => Ok(*endpoints.clone()),
        Source::Issuer(issuer) => {
            let document = json(site, &Endpoints::discovery_address(issuer), None, None).await?;
            Endpoints::discovered(issuer, &document).ok_or(BadReply)
        }
    }
}

/// Trades the code for a token, and the token for who the player is.
pub async fn identify(
    site: &Site,
    attempt: &Attempt<'_>,
    code: &str,
) -> Result<Identity, SignInFailure> {
    let request = attempt.token_request(code);
    let reply = json(site, &attempt.endpoints.token, request.authorization, Some(request.body));
    let grant = attempt.read_grant(&reply.await?, clock::now())?;
    let bearer = Some(format!("Bearer {}", grant.access_token));
    let profile = match &attempt.endpoints.profile {
        Some(address) => Some(json(site, address, bearer, None).await?),
        None => None,
    };
    attempt.identify(grant, profile)
}

pub async fn download(site: &Site, url: &Url, limit: usize) -> Result<Vec<u8>, SignInFailure> {
    send(site, url, RequestInit::new(), limit).await
}

async fn json(
    site: &Site,
    url: &Url,
    authorization: Option<String>,
    form: Option<String>,
) -> Result<Value, SignInFailure> {
    let mut init = RequestInit::new();
    let headers = [
        ("Accept", Some("application/json")),
        ("Authorization", authorization.as_deref()),
        ("Content-Type", form.as_ref().map(|_| "application/x-www-form-urlencoded;charset=utf-8")),
    ];
    init.with_headers(
        headers.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
    );
    if let Some(form) = form {
        init.with_method(Method::Post).with_body(Some(form.into()));
    }
    let bytes = send(site, url, init, MAX_JSON_BYTES).await?;
    // Not `from_slice`, which would be a second copy of the parser.
    str::from_utf8(&bytes).ok().and_then(|text| text.parse().ok()).ok_or(BadReply)
}

async fn send(
    site: &Site,
    url: &Url,
    mut init: RequestInit,
    limit: usize,
) -> Result<Vec<u8>, SignInFailure> {
    let deadline = web_sys::AbortSignal::timeout_with_u32(site.settings.provider_seconds * 1000);
    let exchange = async {
        // GitHub refuses a request with no user agent.
        init.headers.set("User-Agent", "Facecard")?;
        // A redirect could carry the secret, or the request, somewhere that was never checked.
        init.with_redirect(RequestRedirect::Manual);
        let fetch = Fetch::Request(Request::new_with_init(url.as_str(), &init)?);
        let mut response = fetch.send_with_signal(&deadline.into()).await?;
        let bytes = match response.stream() {
            Ok(stream) => body::read(stream, limit).await?,
            Err(_) => None,
        };
        Ok::<_, worker::Error>((response.status_code(), bytes))
    };
    let (status, failure) = match exchange.await {
        Ok((200, Some(bytes))) => return Ok(bytes),
        Ok((status @ (429 | 500..), _)) => (Some(status), Unreachable),
        Ok((status @ 400.., _)) => (Some(status), Refused),
        Ok((status, _)) => (Some(status), BadReply),
        Err(_) => (None, Unreachable),
    };
    let answer = status.map_or("did not answer".to_owned(), |status| format!("answered {status}"));
    log::remember("provider_failed", &format!("{} {answer}", url.host_str().unwrap_or_default()));
    log::info("provider_failed", json!({ "host": url.host_str(), "status": status }));
    Err(failure)
}
