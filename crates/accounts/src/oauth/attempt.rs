use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use protocol::account::SignInFailure;
use serde_json::Value;
use sha2::{Digest, Sha256};
use site::token::Token;
use url::{Url, form_urlencoded};

use super::{Endpoints, Identity, Provider, Source, openid};

/// One trip to a provider and back.
pub struct Attempt<'a> {
    pub provider: &'a Provider,
    pub endpoints: Endpoints,
    /// This site's callback.
    pub redirect_uri: String,
    pub state: &'a str,
    /// The secret in the cookie of the browser that set out.
    pub browser: &'a Token,
}

pub struct TokenRequest {
    pub authorization: Option<String>,
    /// As `application/x-www-form-urlencoded`.
    pub body: String,
}

/// What the code bought. It is used once and never stored.
pub struct Grant {
    pub access_token: String,
    /// The checked claims of the ID token, under OpenID Connect.
    claims: Option<Value>,
}

impl Attempt<'_> {
    pub fn authorize_url(&self) -> Url {
        let mut url = self.endpoints.authorize.clone();
        let mut query = url.query_pairs_mut();
        query.append_pair("response_type", "code");
        query.append_pair("client_id", &self.provider.client_id);
        query.append_pair("redirect_uri", &self.redirect_uri);
        query.append_pair("state", self.state);
        if !self.provider.scope.is_empty() {
            query.append_pair("scope", self.provider.scope);
        }
        if self.endpoints.pkce {
            query.append_pair("code_challenge", &digest(&self.secret("verifier")));
            query.append_pair("code_challenge_method", "S256");
        }
        if matches!(self.provider.source, Source::Issuer(_)) {
            query.append_pair("nonce", &self.secret("nonce"));
        }
        drop(query);
        url
    }

    pub fn token_request(&self, code: &str) -> TokenRequest {
        let Provider { client_id, client_secret, .. } = self.provider;
        let mut body = form_urlencoded::Serializer::new(String::new());
        body.append_pair("grant_type", "authorization_code");
        body.append_pair("code", code);
        body.append_pair("redirect_uri", &self.redirect_uri);
        if self.endpoints.pkce {
            body.append_pair("code_verifier", &self.secret("verifier"));
        }
        let authorization = self.endpoints.basic_auth.then(|| {
            let escape =
                |text: &str| String::from_iter(form_urlencoded::byte_serialize(text.as_bytes()));
            let pair = format!("{}:{}", escape(client_id), escape(client_secret));
            format!("Basic {}", STANDARD.encode(pair))
        });
        if authorization.is_none() {
            body.append_pair("client_id", client_id).append_pair("client_secret", client_secret);
        }
        TokenRequest { authorization, body: body.finish() }
    }

    pub fn read_grant(&self, reply: &Value, now: u64) -> Result<Grant, SignInFailure> {
        // GitHub refuses with status 200.
        if !reply["error"].is_null() {
            return Err(SignInFailure::Refused);
        }
        let usable =
            |token: &&str| !token.is_empty() && token.bytes().all(|b| b.is_ascii_graphic());
        let token = |name| reply[name].as_str().filter(usable).ok_or(SignInFailure::BadReply);
        let claims = match &self.provider.source {
            Source::Fixed(_) => None,
            Source::Issuer(issuer) => {
                let (client_id, nonce) = (&self.provider.client_id, self.secret("nonce"));
                let claims = openid::claims(token("id_token")?, issuer, client_id, &nonce, now);
                Some(claims.ok_or(SignInFailure::BadReply)?)
            }
        };
        Ok(Grant { access_token: token("access_token")?.to_owned(), claims })
    }

    /// `profile` is the profile endpoint's reply, if there is such an endpoint.
    pub fn identify(
        &self,
        grant: Grant,
        profile: Option<Value>,
    ) -> Result<Identity, SignInFailure> {
        let about = match (grant.claims, profile) {
            (Some(claims), Some(profile)) if claims["sub"] != profile["sub"] => None,
            (claims, profile) => profile.or(claims),
        };
        let identity = about.as_ref().and_then(self.provider.read_profile);
        let mut identity = identity.ok_or(SignInFailure::BadReply)?;
        identity.picture.take_if(|address| self.provider.own_picture(address).is_none());
        Ok(identity)
    }

    /// Derived from the browser's cookie, so the database never holds what would redeem a code.
    fn secret(&self, purpose: &str) -> String {
        digest(&format!("{purpose} {} {}", self.browser.reveal(), self.state))
    }
}

fn digest(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}
