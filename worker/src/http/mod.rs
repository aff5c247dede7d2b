//! What every request goes through: settings, the Origin check, security headers and a log line.

pub mod body;
mod error;
mod request;
mod socket;

pub use error::{ApiError, ApiResult};
use protocol::{ErrorCode, to_json};
pub use request::ApiRequest;
use serde::Serialize;
pub use socket::{say_and_close, upgrade};
use worker::{Context, Env, Method, Request, Response};

use crate::adapters::{clock, log};

pub type Reply = ApiResult<Response>;

/// A reply of the API is data: it may run nothing, be framed nowhere and be read by no other site.
const DEFAULT_HEADERS: [(&str, &str); 6] = [
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "no-referrer"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
];
const MAX_LOGGED_PATH_CHARS: usize = 100;

pub fn json(value: &impl Serialize) -> Reply {
    Ok(Response::ok(to_json(value))?.with_header("Content-Type", "application/json")?)
}

/// JSON that a browser saves rather than shows.
pub fn attachment(value: &impl Serialize, file_name: &str) -> Reply {
    let disposition = format!(r#"attachment; filename="{file_name}""#);
    Ok(json(value)?.with_header("Content-Disposition", &disposition)?)
}

/// The reply to a request that has nothing to tell.
pub fn done() -> Reply {
    json(&serde_json::json!({ "ok": true }))
}

pub trait WithHeader: Sized {
    fn with_header(self, name: &str, value: &str) -> worker::Result<Self>;
}

impl WithHeader for Response {
    fn with_header(self, name: &str, value: &str) -> worker::Result<Self> {
        match name {
            "Set-Cookie" => self.headers().append(name, value)?,
            _ => self.headers().set(name, value)?,
        }
        Ok(self)
    }
}

pub async fn serve(
    raw: Request,
    env: Env,
    context: Context,
    route: impl AsyncFn(&ApiRequest) -> Reply,
) -> worker::Result<Response> {
    let started = clock::now_ms();
    let method = raw.method().to_string();
    let path: String = raw.path().chars().take(MAX_LOGGED_PATH_CHARS).collect();
    let (mut https, mut public_origin) = (false, None);
    let reply = async {
        let request = ApiRequest::new(raw, env, context)?;
        https = request.is_https();
        public_origin = request.site.settings.public_url.is_some().then(|| request.origin());
        check_origin(&request)?;
        let reply = route(&request).await;
        request.finish();
        reply
    }
    .await;
    let error = reply.as_ref().err().map(ApiError::code);
    let response = secure(reply.or_else(ApiError::into_response)?, https)?;
    // A page that was loaded from another of the site's addresses moves there.
    if let Some(origin) = public_origin {
        response.headers().set("Facecard-Origin", &origin)?;
    }
    let (status, ms) = (response.status_code(), clock::now_ms().saturating_sub(started));
    let fields = serde_json::json!({
        "method": method, "path": path, "status": status, "ms": ms, "error": error,
    });
    log::info("request", fields);
    Ok(response)
}

/// Browsers name the page behind every write and socket. Other clients carry nobody's cookies
/// unasked, so they need not.
fn check_origin(request: &ApiRequest) -> ApiResult<()> {
    let only_reads = matches!(request.raw.method(), Method::Get | Method::Head)
        && request.header("Upgrade").is_none();
    match request.header("Origin") {
        Some(origin) if !only_reads && origin != request.origin() => {
            let message = format!("Only pages of {} may send this request.", request.origin());
            Err(ApiError::new(ErrorCode::WrongOrigin, message))
        }
        _ => Ok(()),
    }
}

fn secure(response: Response, https: bool) -> worker::Result<Response> {
    // The headers of a reply that came from a Durable Object cannot be changed, so copy them.
    let headers = response.headers().clone();
    for (name, value) in DEFAULT_HEADERS {
        if !headers.has(name)? {
            headers.set(name, value)?;
        }
    }
    if https {
        headers.set("Strict-Transport-Security", "max-age=31536000")?;
    }
    Ok(response.with_headers(headers))
}
