//! The sign-in providers that the operator has set up.

use accounts::oauth::{self, Provider, catalog};
use url::Url;

use crate::{BadSetting, Vars};

/// `site` is the site's address as players see it.
pub fn providers(vars: Vars, site: &Url, allow_guests: bool) -> Result<Vec<Provider>, BadSetting> {
    let mut providers = Vec::new();
    for described in &catalog::NAMED {
        let client = client(vars, described.setting)?;
        providers.extend(client.map(|(id, secret)| described.with_client(id, secret)));
    }
    providers.extend(openid(vars)?);
    providers.extend(local(vars, site)?);
    if providers.is_empty() && !allow_guests {
        return Err(BadSetting::new("ALLOW_GUESTS", "must be true while no provider is set up"));
    }
    Ok(providers)
}

/// A provider's id and secret.
fn client(vars: Vars, prefix: &str) -> Result<Option<(String, String)>, BadSetting> {
    vars.pair(&format!("{prefix}_CLIENT_ID"), &format!("{prefix}_CLIENT_SECRET"))
}

fn openid(vars: Vars) -> Result<Option<Provider>, BadSetting> {
    let (name, picture_domain) = (vars.text("OIDC_NAME"), vars.text("OIDC_PICTURE_DOMAIN"));
    let (issuer, (id, secret)) = match (vars.url("OIDC_ISSUER")?, client(vars, "OIDC")?) {
        (None, None) => return Ok(None),
        (None, Some(_)) => return Err(BadSetting::needed("OIDC_ISSUER", "OIDC_CLIENT_ID")),
        (Some(_), None) => return Err(BadSetting::needed("OIDC_CLIENT_ID", "OIDC_ISSUER")),
        (Some(issuer), Some(client)) => (issuer, client),
    };
    if !oauth::is_private_channel(&issuer) {
        return Err(BadSetting::new("OIDC_ISSUER", "must start with https://"));
    }
    let name = name.unwrap_or_else(|| issuer.authority().to_owned());
    let mut provider = catalog::openid(name, issuer, id, secret);
    provider.picture_domains.extend(picture_domain);
    Ok(Some(provider))
}

/// The local issuer lets anyone be anyone, so it exists only while both it and the site are on
/// loopback. Setting it in a deployment does nothing.
fn local(vars: Vars, site: &Url) -> Result<Option<Provider>, BadSetting> {
    match vars.url("LOCAL_ISSUER")? {
        Some(issuer) if !oauth::is_loopback(&issuer) => {
            Err(BadSetting::new("LOCAL_ISSUER", "must be a loopback address"))
        }
        issuer => Ok(issuer.filter(|_| oauth::is_loopback(site)).map(catalog::local)),
    }
}
