use protocol::account::ProviderName;
use serde_json::Value;
use url::Url;

/// A service that players sign in with, and this site's registration there.
#[derive(Clone)]
pub struct Provider {
    /// Its name in addresses.
    pub id: &'static str,
    /// Its name on the button.
    pub name: String,
    pub client_id: String,
    pub client_secret: String,
    pub source: Source,
    pub scope: &'static str,
    /// The domains that its pictures come from.
    pub picture_domains: Vec<String>,
    pub(super) read_profile: fn(&Value) -> Option<Identity>,
}

#[derive(Clone, Debug)]
pub enum Source {
    Fixed(Box<Endpoints>),
    /// An OpenID Connect issuer, which publishes its endpoints.
    Issuer(Url),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoints {
    pub authorize: Url,
    pub token: Url,
    /// OpenID Connect may do without: its ID token names the player.
    pub profile: Option<Url>,
    pub pkce: bool,
    /// Whether the secret goes in an `Authorization` header rather than in the body.
    pub basic_auth: bool,
}

/// Who a provider says the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// Never changes and is never given to anyone else, unlike a login or an email address.
    pub subject: String,
    pub name: Option<String>,
    pub picture: Option<String>,
}

impl Provider {
    pub fn name(&self) -> ProviderName {
        ProviderName { id: self.id.to_owned(), name: self.name.clone() }
    }

    /// What subjects are unique within. Pointing the settings at another issuer must not hand its
    /// users the accounts of the last one.
    pub fn realm(&self) -> &str {
        match &self.source {
            Source::Issuer(issuer) if self.id == super::catalog::OPENID_ID => {
                issuer.as_str().trim_end_matches('/')
            }
            _ => self.id,
        }
    }

    /// A picture's address, if it is this provider's. Some providers let users type the address,
    /// and the server must not fetch whatever they choose.
    pub fn own_picture(&self, address: &str) -> Option<Url> {
        let url = Url::parse(address).ok()?;
        let at_issuer = matches!(&self.source, Source::Issuer(at) if at.origin() == url.origin());
        let within = |domain: &String| {
            let rest = url.domain().and_then(|host| host.strip_suffix(domain.as_str()));
            rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let listed = url.scheme() == "https" && self.picture_domains.iter().any(within);
        (at_issuer || listed).then_some(url)
    }
}
