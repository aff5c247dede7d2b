//! The STUN and TURN settings.

use signaling::ice::{Cloudflare, Coturn};

use crate::{BadSetting, Vars};

/// Not `Debug`, since it holds secrets.
pub struct IceSettings {
    pub stun_urls: Vec<String>,
    pub relay: Option<Relay>,
}

pub enum Relay {
    Cloudflare(Cloudflare),
    Coturn(Coturn),
}

impl IceSettings {
    pub(crate) fn read(vars: Vars) -> Result<Self, BadSetting> {
        Ok(Self {
            stun_urls: urls(vars, "STUN_URLS", "stun")?,
            relay: cloudflare(vars)?.or(coturn(vars)?),
        })
    }
}

fn cloudflare(vars: Vars) -> Result<Option<Relay>, BadSetting> {
    let api = vars.url("CLOUDFLARE_TURN_API")?.map_or(Cloudflare::API.to_owned(), String::from);
    let key = vars.pair("CLOUDFLARE_TURN_KEY_ID", "CLOUDFLARE_TURN_API_TOKEN")?;
    Ok(key.map(|(key_id, token)| Relay::Cloudflare(Cloudflare { api, key_id, token })))
}

fn coturn(vars: Vars) -> Result<Option<Relay>, BadSetting> {
    let urls = urls(vars, "TURN_URLS", "turn")?;
    let set = vars.pair("TURN_URLS", "TURN_SECRET")?;
    Ok(set.map(|(_, secret)| Relay::Coturn(Coturn { urls, secret })))
}

fn urls(vars: Vars, name: &str, scheme: &str) -> Result<Vec<String>, BadSetting> {
    let text = vars.text(name).unwrap_or_default();
    let listed = text.split([',', ' ', '\n']).filter(|url| !url.is_empty());
    listed
        .map(|url| match url.split_once(':') {
            // A browser refuses the whole list over one `turn://`.
            Some((given, host))
                if given.strip_suffix('s').unwrap_or(given) == scheme
                    && host.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[') =>
            {
                Ok(url.to_owned())
            }
            _ => Err(BadSetting::new(name, format!("must list addresses like {scheme}:host:3478"))),
        })
        .collect()
}
