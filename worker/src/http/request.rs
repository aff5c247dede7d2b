use std::cell::Cell;

use accounts::{cookie::Cookie, oauth::Provider};
use protocol::ErrorCode;
use serde::de::DeserializeOwned;
use settings::BadSetting;
use site::{Context, client, token::Token};
use worker::{Env, Request, Url, js_sys::Reflect};

use super::{ApiError, ApiResult, body};
use crate::adapters::{log, site::Site, vars};

const MAX_JSON_BYTES: usize = 16 * 1024;

/// One request, with all that answering it takes.
pub struct ApiRequest {
    pub raw: Request,
    pub url: Url,
    pub site: Site,
    lifetime: worker::Context,
    sweeps: Cell<bool>,
}

impl ApiRequest {
    pub fn new(raw: Request, env: Env, lifetime: worker::Context) -> ApiResult<Self> {
        // Cloudflare, or the self-hosted front, overwrites the header, so a client cannot choose it.
        let client = client::key(raw.headers().get("CF-Connecting-IP")?.as_deref());
        let site = Site::new(env, client)?;
        Ok(Self { url: raw.url()?, site, raw, lifetime, sweeps: Cell::new(false) })
    }

    pub fn context(&self) -> Context<'_> {
        // A browser can put no header on a socket or a link.
        let account = self.header("Facecard-Account").or_else(|| self.query("account"));
        let token = self.program_token().or_else(|| self.token(self.session_cookie()));
        Context { token, account, ..self.site.context() }
    }

    pub fn program_token(&self) -> Option<Token> {
        Token::from_bearer(&self.header("Authorization")?)
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.raw.headers().get(name).ok().flatten()
    }

    /// A parameter of the query string.
    pub fn query(&self, name: &str) -> Option<String> {
        self.url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    /// Whether the query string has this parameter as `1`.
    pub fn is_set(&self, name: &str) -> bool {
        self.query(name).as_deref() == Some("1")
    }

    pub fn token(&self, cookie: Cookie) -> Option<Token> {
        Token::parse(cookie.read(&self.header("Cookie")?)?)
    }

    pub fn session_cookie(&self) -> Cookie {
        Cookie::session(self.is_https())
    }

    /// The `Set-Cookie` header that starts or renews a session.
    pub fn signed_in_with(&self, token: &Token) -> String {
        self.session_cookie().set(token.reveal(), self.site.settings.policy.session_seconds())
    }

    pub fn providers(&self) -> Result<Vec<Provider>, BadSetting> {
        let guests = self.site.settings.policy.allow_guests;
        vars::read(&self.site.env, |vars| settings::providers(vars, self.public_url(), guests))
    }

    /// The site's address as players see it.
    pub fn public_url(&self) -> &Url {
        self.site.settings.public_url.as_ref().unwrap_or(&self.url)
    }

    pub fn origin(&self) -> String {
        self.public_url().origin().ascii_serialization()
    }

    pub fn is_https(&self) -> bool {
        self.public_url().scheme() == "https"
    }

    /// Where in the world Cloudflare says that the request came from.
    pub fn region(&self) -> Option<&'static str> {
        let place = Reflect::get(self.raw.inner(), &"cf".into()).ok()?;
        let field = |name: &str| Reflect::get(&place, &name.into()).ok()?.as_string();
        let [latitude, longitude] =
            ["latitude", "longitude"].map(|it| field(it).unwrap_or_default());
        social::region::near(&field("continent")?, &latitude, &longitude)
    }

    pub async fn bytes(&self, limit: usize) -> ApiResult<Vec<u8>> {
        // A second handle on the same request, since reading through `Request` needs it mutable.
        let mut request = Request::from(Clone::clone(self.raw.inner()));
        let Ok(stream) = request.stream() else { return Ok(Vec::new()) };
        body::read(stream, limit).await?.ok_or_else(|| {
            let message = format!("The body may hold at most {limit} bytes.");
            protocol::Refusal::new(ErrorCode::TooLarge, message).within(0, limit as u32).into()
        })
    }

    /// The body, which must be a JSON object.
    pub async fn json<T: DeserializeOwned>(&self) -> ApiResult<T> {
        read_object(&self.bytes(MAX_JSON_BYTES).await?)
    }

    /// As [`Self::json`], but the body may be left out.
    pub async fn json_or_nothing<T: DeserializeOwned + Default>(&self) -> ApiResult<T> {
        let bytes = self.bytes(MAX_JSON_BYTES).await?;
        if bytes.is_empty() { Ok(T::default()) } else { read_object(&bytes) }
    }

    /// Deletes what has expired, after the reply has gone.
    pub fn sweep_afterwards(&self) {
        self.sweeps.set(true);
    }

    /// Starts the work that the reply does not wait for.
    pub fn finish(self) {
        let Self { site, lifetime, sweeps, .. } = self;
        lifetime.wait_until(async move {
            site.finish().await;
            if sweeps.get() {
                sweep(site.env.clone()).await;
            }
        });
    }
}

fn read_object<T: DeserializeOwned>(bytes: &[u8]) -> ApiResult<T> {
    let malformed = |message| ApiError::new(ErrorCode::Malformed, message);
    match str::from_utf8(bytes) {
        Ok(text) if text.trim_ascii_start().starts_with('{') => serde_json::from_str(text)
            .map_err(|cause| malformed(format!("The body cannot be read: {cause}."))),
        _ => Err(malformed("The body must be a JSON object, in UTF-8.".to_owned())),
    }
}

/// Its rows are no client's.
async fn sweep(env: Env) {
    let Ok(site) = Site::new(env, String::new()) else { return };
    if sweep::has_work(&site.context()).await == Ok(false) {
        return;
    }
    let swept = sweep::if_due(&site.context(), &site).await;
    if let Err(cause) = swept.and(history::summarise_old_games(&site.db).await) {
        log::error("sweep_failed", &cause);
    }
    site.finish().await;
}
