//! Signing in through a provider. A browser navigates to these routes, so each ends on a page.

use accounts::{
    cookie::Cookie,
    identity,
    oauth::{self, Attempt, Provider, pending},
};
use protocol::{
    ErrorCode,
    account::{SignInFailure, SignInOptions},
};
use site::{DAY, HOUR, limits::Limit, token::Token};
use worker::{Response, url::form_urlencoded};

use crate::{
    adapters::{log, providers, random},
    http::{ApiError, ApiRequest, Reply, WithHeader, json},
};

/// The first screen asks, so this is also where a browser with no cookie is given one to show.
pub fn options(request: &ApiRequest) -> Reply {
    let providers = request.providers()?.iter().map(Provider::name).collect();
    let guests = request.site.settings.policy.allow_guests;
    let reply = json(&SignInOptions { providers, guests })?;
    if !guests || request.header("Cookie").is_some() || request.program_token().is_some() {
        return Ok(reply);
    }
    Ok(reply.with_header("Set-Cookie", &Cookie::probe(request.is_https()).set("1", HOUR))?)
}

pub async fn begin(request: &ApiRequest, provider_id: &str) -> Reply {
    let next = oauth::return_path(request.public_url(), &request.query("next").unwrap_or_default());
    set_out(request, provider_id, &next).await.or_else(|failed| failed.page(provider_id, &next))
}

pub async fn finish(request: &ApiRequest, provider_id: &str) -> Reply {
    let mut next = "/".to_owned();
    come_back(request, provider_id, &mut next)
        .await
        .or_else(|failed| failed.page(provider_id, &next))
}

async fn set_out(request: &ApiRequest, provider_id: &str, next: &str) -> Result<Response, Failed> {
    let (cx, provider) = (&request.context(), find(request, provider_id)?);
    Limit::Writes.spend(cx).await?;
    let cookie = Cookie::sign_in(request.is_https());
    // One secret for all of a browser's tabs, so that a second attempt does not spoil the first.
    let browser = request.token(cookie).unwrap_or(cx.new_token()?);
    let state = hex::encode(random::bytes::<16>()?);
    let attempt = attempt(request, &provider, &state, &browser).await?;
    pending::remember(cx, &attempt, next).await?;
    request.sweep_afterwards();
    // The cookie outlives the attempt, so that someone who is late still gets their page back.
    let cookie = cookie.set(browser.reveal(), DAY);
    Ok(redirect(attempt.authorize_url().as_str())?.with_header("Set-Cookie", &cookie)?)
}

async fn come_back(
    request: &ApiRequest,
    provider_id: &str,
    next: &mut String,
) -> Result<Response, Failed> {
    let (cx, provider) = (&request.context(), find(request, provider_id)?);
    let browser =
        request.token(Cookie::sign_in(request.is_https())).ok_or(SignInFailure::Expired)?;
    let state = request.query("state").unwrap_or_default();
    let begun = pending::take(cx, &state, &browser, provider.id).await?;
    let begun = begun.ok_or(SignInFailure::Expired)?;
    next.clone_from(&begun.return_path);

    let code = begun.code(cx.now, request.query("error").as_deref(), request.query("code"))?;
    let attempt = attempt(request, &provider, &state, &browser).await?;
    let who = providers::identify(&request.site, &attempt, &code).await?;
    let token = identity::sign_in(cx, &request.site, provider.realm(), &who).await?;
    Ok(redirect(next)?.with_header("Set-Cookie", &request.signed_in_with(&token))?)
}

fn find(request: &ApiRequest, id: &str) -> Result<Provider, Failed> {
    let mut all = request.providers()?.into_iter();
    Ok(all.find(|provider| provider.id == id).ok_or(SignInFailure::UnknownProvider)?)
}

async fn attempt<'a>(
    request: &ApiRequest,
    provider: &'a Provider,
    state: &'a str,
    browser: &'a Token,
) -> Result<Attempt<'a>, SignInFailure> {
    let endpoints = providers::endpoints(&request.site, provider).await?;
    let redirect_uri = format!("{}/api/auth/{}/callback", request.origin(), provider.id);
    Ok(Attempt { provider, endpoints, redirect_uri, state, browser })
}

fn redirect(location: &str) -> worker::Result<Response> {
    Response::empty()?.with_status(302).with_header("Location", location)
}

struct Failed(SignInFailure);

impl Failed {
    fn page(self, provider_id: &str, next: &str) -> Reply {
        let reason = serde_json::to_value(self.0)?;
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("reason", reason.as_str().unwrap_or_default())
            .append_pair("provider", provider_id)
            .append_pair("next", next)
            .finish();
        log::info("sign_in_failed", serde_json::json!({ "reason": reason }));
        Ok(redirect(&format!("/sign-in-failed?{query}"))?)
    }
}

impl From<SignInFailure> for Failed {
    fn from(failure: SignInFailure) -> Self {
        Self(failure)
    }
}

impl<E: Into<ApiError>> From<E> for Failed {
    fn from(error: E) -> Self {
        match error.into().code() {
            ErrorCode::TooFast => Self(SignInFailure::TooFast),
            ErrorCode::Banned => Self(SignInFailure::Banned),
            _ => Self(SignInFailure::Unavailable),
        }
    }
}
