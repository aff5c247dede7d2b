//! The OAuth authorization code flow: what to send, and what to believe of the answers.

mod attempt;
pub mod catalog;
mod openid;
pub mod pending;
mod provider;

pub use attempt::{Attempt, Grant, TokenRequest};
pub use provider::{Endpoints, Identity, Provider, Source};
use url::{Host, Url};

const MAX_RETURN_PATH_BYTES: usize = 512;

/// Where to go after signing in: the page asked for if it is on this site, or else the main page.
pub fn return_path(site: &Url, asked: &str) -> String {
    // Resolving it as a browser would leaves no trick of spelling to think of.
    let page = site.join(asked).ok().filter(|page| {
        asked.starts_with('/')
            && page.origin() == site.origin()
            && !page.path().starts_with("//")
            && !page.path().starts_with("/api/")
    });
    let path = page.as_ref().map(|page| &page[url::Position::BeforePath..]);
    path.filter(|path| path.len() <= MAX_RETURN_PATH_BYTES).unwrap_or("/").to_owned()
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Whether nobody on the way can read or answer a request to this address.
pub fn is_private_channel(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url))
}
