//! What OpenID Connect adds to OAuth: discovery and the ID token.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::Value;
use url::Url;

use super::{Endpoints, is_private_channel};

/// Allows for an issuer's clock being a little behind ours.
const LEEWAY_SECONDS: f64 = 120.0;

impl Endpoints {
    pub fn discovery_address(issuer: &Url) -> Url {
        let mut address = issuer.clone();
        let folder = issuer.path().trim_end_matches('/');
        address.set_path(&format!("{folder}/.well-known/openid-configuration"));
        address
    }

    /// Reads an issuer's discovery document.
    pub fn discovered(issuer: &Url, document: &Value) -> Option<Self> {
        let endpoint = |name| Url::parse(document[name].as_str()?).ok().filter(is_private_channel);
        let methods = &document["token_endpoint_auth_methods_supported"];
        names_issuer(&document["issuer"], issuer).then_some(())?;
        Some(Self {
            authorize: endpoint("authorization_endpoint")?,
            token: endpoint("token_endpoint")?,
            profile: endpoint("userinfo_endpoint"),
            // An issuer without PKCE must ignore its parameters, and some have it without saying so.
            pkce: true,
            basic_auth: methods.is_null() || holds(methods, "client_secret_basic"),
        })
    }
}

/// The claims of an ID token that is from this issuer, for this client and for this attempt.
///
/// The token comes straight from the issuer over TLS, which OpenID Connect Core 3.1.3.7 accepts in
/// place of checking its signature.
pub(super) fn claims(
    id_token: &str,
    issuer: &Url,
    client_id: &str,
    nonce: &str,
    now: u64,
) -> Option<Value> {
    let payload = URL_SAFE_NO_PAD.decode(id_token.split('.').nth(1)?).ok()?;
    let claims: Value = str::from_utf8(&payload).ok()?.parse().ok()?;
    let sound = names_issuer(&claims["iss"], issuer)
        && (claims["aud"] == client_id || holds(&claims["aud"], client_id))
        && (claims["azp"].is_null() || claims["azp"] == client_id)
        && claims["nonce"] == nonce
        && claims["exp"].as_f64()? + LEEWAY_SECONDS > now as f64;
    sound.then_some(claims)
}

/// Operators type an issuer with or without its last slash, and Google may leave off `https://`.
fn names_issuer(claim: &Value, issuer: &Url) -> bool {
    let issuer = issuer.as_str().trim_end_matches('/');
    let claim = claim.as_str().unwrap_or_default().trim_end_matches('/');
    claim == issuer || issuer.strip_prefix("https://") == Some(claim)
}

fn holds(list: &Value, wanted: &str) -> bool {
    list.as_array().is_some_and(|list| list.iter().any(|item| item == wanted))
}
