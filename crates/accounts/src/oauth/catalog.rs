//! The providers. To add one, describe it here; `docs/sign-in.md` says how to register with each.

use serde_json::Value;
use url::Url;

use super::{Endpoints, Identity, Provider, Source};

pub const OPENID_ID: &str = "oidc";
const MAX_FIELD_BYTES: usize = 1024;

pub struct Description {
    pub id: &'static str,
    pub name: &'static str,
    /// The start of its settings' names: `GITHUB` for `GITHUB_CLIENT_ID`.
    pub setting: &'static str,
    addresses: Addresses,
    scope: &'static str,
    picture_domain: &'static str,
    read_profile: fn(&Value) -> Option<Identity>,
}

enum Addresses {
    Fixed { authorize: &'static str, token: &'static str, profile: &'static str, pkce: bool },
    Issuer(&'static str),
}

pub const NAMED: [Description; 5] = [
    Description {
        id: "kakao",
        name: "Kakao",
        setting: "KAKAO",
        addresses: Addresses::Fixed {
            authorize: "https://kauth.kakao.com/oauth/authorize",
            token: "https://kauth.kakao.com/oauth/token",
            profile: "https://kapi.kakao.com/v2/user/me?secure_resource=true",
            pkce: true,
        },
        // Kakao asks for the consent items set in its console, and refuses a scope that is not set.
        scope: "",
        picture_domain: "kakaocdn.net",
        read_profile: |user| {
            let profile = &user["kakao_account"]["profile"];
            let chosen = profile["is_default_image"] != true;
            let picture = text(&profile["profile_image_url"]).filter(|_| chosen);
            identity(&user["id"], &[&profile["nickname"]], picture)
        },
    },
    Description {
        id: "google",
        name: "Google",
        setting: "GOOGLE",
        addresses: Addresses::Issuer("https://accounts.google.com"),
        scope: OPENID_SCOPE,
        picture_domain: "googleusercontent.com",
        read_profile: read_claims,
    },
    Description {
        id: "github",
        name: "GitHub",
        setting: "GITHUB",
        addresses: Addresses::Fixed {
            authorize: "https://github.com/login/oauth/authorize",
            token: "https://github.com/login/oauth/access_token",
            profile: "https://api.github.com/user",
            pkce: true,
        },
        // No scope is the public profile.
        scope: "",
        picture_domain: "avatars.githubusercontent.com",
        read_profile: |user| identity(&user["id"], &[&user["login"]], text(&user["avatar_url"])),
    },
    Description {
        id: "discord",
        name: "Discord",
        setting: "DISCORD",
        addresses: Addresses::Fixed {
            authorize: "https://discord.com/oauth2/authorize",
            token: "https://discord.com/api/oauth2/token",
            profile: "https://discord.com/api/v10/users/@me",
            pkce: true,
        },
        scope: "identify",
        picture_domain: "cdn.discordapp.com",
        read_profile: |user| {
            let picture = text(&user["id"]).zip(text(&user["avatar"])).map(|(id, hash)| {
                format!("https://cdn.discordapp.com/avatars/{id}/{hash}.png?size=256")
            });
            identity(&user["id"], &[&user["global_name"], &user["username"]], picture)
        },
    },
    Description {
        id: "42",
        name: "42",
        setting: "FORTYTWO",
        addresses: Addresses::Fixed {
            authorize: "https://api.intra.42.fr/oauth/authorize",
            token: "https://api.intra.42.fr/oauth/token",
            profile: "https://api.intra.42.fr/v2/me",
            pkce: false,
        },
        scope: "public",
        picture_domain: "cdn.intra.42.fr",
        read_profile: |user| {
            let picture = text(&user["image"]["versions"]["medium"]);
            identity(&user["id"], &[&user["login"]], picture.or(text(&user["image"]["link"])))
        },
    },
];

impl Description {
    pub fn with_client(&self, client_id: String, client_secret: String) -> Provider {
        let url = |address| Url::parse(address).expect("the catalog's addresses are well formed");
        let source = match self.addresses {
            Addresses::Issuer(issuer) => Source::Issuer(url(issuer)),
            Addresses::Fixed { authorize, token, profile, pkce } => {
                let (authorize, token, profile) = (url(authorize), url(token), Some(url(profile)));
                let endpoints = Endpoints { authorize, token, profile, pkce, basic_auth: false };
                Source::Fixed(Box::new(endpoints))
            }
        };
        Provider {
            id: self.id,
            name: self.name.to_owned(),
            client_id,
            client_secret,
            source,
            scope: self.scope,
            picture_domains: vec![self.picture_domain.to_owned()],
            read_profile: self.read_profile,
        }
    }
}

const OPENID_SCOPE: &str = "openid profile";

/// Any OpenID Connect issuer.
pub fn openid(name: String, issuer: Url, client_id: String, client_secret: String) -> Provider {
    Provider {
        id: OPENID_ID,
        name,
        client_id,
        client_secret,
        source: Source::Issuer(issuer),
        scope: OPENID_SCOPE,
        picture_domains: Vec::new(),
        read_profile: read_claims,
    }
}

/// The issuer in `host/local-issuer.ts`, which signs in anyone as anyone.
pub fn local(issuer: Url) -> Provider {
    let (id, secret) = ("facecard".to_owned(), "not-a-secret".to_owned());
    let mut provider = openid("Local issuer".to_owned(), issuer, id, secret);
    provider.id = "local";
    provider
}

fn read_claims(claims: &Value) -> Option<Identity> {
    let names = ["nickname", "preferred_username", "given_name", "name"].map(|name| &claims[name]);
    identity(&claims["sub"], &names, text(&claims["picture"]))
}

fn identity(subject: &Value, names: &[&Value], picture: Option<String>) -> Option<Identity> {
    Some(Identity {
        subject: text(subject).or_else(|| subject.as_u64().map(|number| number.to_string()))?,
        name: names.iter().copied().find_map(text),
        picture,
    })
}

fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| (1..=MAX_FIELD_BYTES).contains(&text.len())).map(str::to_owned)
}
