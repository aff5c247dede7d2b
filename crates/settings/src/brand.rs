//! What the site calls itself and how it looks. `host/pages.ts` writes these into the pages.

use games::steers_a_screen;
use url::Url;

use crate::{BadSetting, Vars};

const OWN_NAME: &str = "Facecard";
const MAX_NAME_CHARS: usize = 40;
const MAX_CONTACT_CHARS: usize = 200;

pub struct Brand {
    name: Option<String>,
    pub logo: Option<Url>,
    pub contact: Option<String>,
}

impl Brand {
    pub fn read(vars: Vars) -> Result<Self, BadSetting> {
        let logo = vars.url("SITE_LOGO")?;
        if logo.as_ref().is_some_and(|url| !accounts::oauth::is_private_channel(url)) {
            return Err(BadSetting::new("SITE_LOGO", "must start with https://"));
        }
        let name = line(vars, "SITE_NAME", MAX_NAME_CHARS)?;
        if vars.text("SITE_ACCENT").is_some_and(|text| !is_colour(&text)) {
            return Err(BadSetting::new("SITE_ACCENT", "must be a colour in hex, such as 7fd1ff"));
        }
        Ok(Self { name, logo, contact: line(vars, "SITE_CONTACT", MAX_CONTACT_CHARS)? })
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(OWN_NAME)
    }
}

fn line(vars: Vars, name: &str, most: usize) -> Result<Option<String>, BadSetting> {
    match vars.text(name) {
        Some(text) if text.chars().count() > most || text.chars().any(steers_a_screen) => {
            Err(BadSetting::new(name, format!("must be one line of at most {most} characters")))
        }
        text => Ok(text),
    }
}

/// The `#` may be left out, since it starts a comment in a file of settings.
fn is_colour(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or(text);
    matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}
