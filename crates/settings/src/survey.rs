//! What the settings come to: in full for the operator, and in part for the privacy page.

use std::cell::RefCell;

use accounts::oauth::Provider;
use protocol::site::{Need, SettingInForce, SiteFacts};
use url::Url;

use crate::{BadSetting, Relay, SiteSettings, Vars, providers};

/// Reads every setting again, and notes each as it does, so that no list of them can fall behind.
pub fn survey(vars: Vars, site: &Url) -> Result<(Vec<SettingInForce>, Vec<Need>), BadSetting> {
    let notes = RefCell::default();
    let vars = vars.noting_in(&notes);
    let settings = SiteSettings::read(vars)?;
    let providers = providers(vars, site, settings.policy.allow_guests)?;
    let needs = [
        (Need::Relay, settings.ice.relay.is_none()),
        (Need::Provider, providers.iter().all(|provider| provider.id == "local")),
        (Need::Contact, settings.brand.contact.is_none()),
    ];
    let missing = needs.into_iter().filter_map(|(need, lacks)| lacks.then_some(need));
    Ok((notes.take(), missing.collect()))
}

impl SiteSettings {
    pub fn facts(&self, providers: Vec<Provider>, cloudflare: bool) -> SiteFacts {
        SiteFacts {
            name: self.brand.name().to_owned(),
            contact: self.brand.contact.clone(),
            guests: self.policy.allow_guests,
            providers: providers.into_iter().map(|provider| provider.name).collect(),
            session_days: self.policy.session_days,
            idle_room_seconds: (self.timing.idle / 1000) as u32,
            stun_hosts: hosts(&self.ice.stun_urls),
            relay_hosts: match &self.ice.relay {
                None => Vec::new(),
                Some(Relay::Cloudflare(_)) => vec!["turn.cloudflare.com".to_owned()],
                Some(Relay::Coturn(coturn)) => hosts(&coturn.urls),
            },
            cloudflare,
        }
    }
}

/// Of addresses such as `turn:host:3478?transport=udp`, each once.
fn hosts(urls: &[String]) -> Vec<String> {
    let mut hosts = Vec::new();
    for url in urls.iter().filter_map(|url| Url::parse(&url.replacen(':', "://", 1)).ok()) {
        hosts.extend(url.host_str().map(str::to_owned).filter(|host| !hosts.contains(host)));
    }
    hosts
}
