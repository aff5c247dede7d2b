//! Reading one setting at a time.

use std::ops::RangeInclusive;

use social::admin_token::{self, AdminToken};
use url::Url;

/// Names the setting and what it must be, but never its value, which may be a secret.
#[derive(Debug, thiserror::Error)]
#[error("The setting {name} {demand}.")]
pub struct BadSetting {
    name: String,
    demand: String,
}

impl BadSetting {
    pub(crate) fn needed(missing: &str, given: &str) -> Self {
        Self::new(missing, format!("must be set when {given} is"))
    }

    pub(crate) fn new(name: &str, demand: impl Into<String>) -> Self {
        Self { name: name.to_owned(), demand: demand.into() }
    }
}

/// Looks a setting up by name. An empty one counts as unset.
#[derive(Clone, Copy)]
pub struct Vars<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Vars<'_> {
    pub(crate) fn text(self, name: &str) -> Option<String> {
        Some(self.0(name)?.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Two settings that only work together.
    pub(crate) fn pair(
        self,
        first: &str,
        second: &str,
    ) -> Result<Option<(String, String)>, BadSetting> {
        match (self.text(first), self.text(second)) {
            (Some(_), None) => Err(BadSetting::needed(second, first)),
            (None, Some(_)) => Err(BadSetting::needed(first, second)),
            (first, second) => Ok(first.zip(second)),
        }
    }

    pub(crate) fn number(
        self,
        name: &str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, BadSetting> {
        let Some(text) = self.text(name) else { return Ok(default) };
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (min, max) = range.into_inner();
            BadSetting::new(name, format!("must be a whole number from {min} to {max}"))
        })
    }

    pub(crate) fn switch(self, name: &str, default: bool) -> Result<bool, BadSetting> {
        match self.text(name).map(|text| text.to_ascii_lowercase()).as_deref() {
            None => Ok(default),
            Some("true" | "1") => Ok(true),
            Some("false" | "0") => Ok(false),
            Some(_) => Err(BadSetting::new(name, "must be true or false")),
        }
    }

    pub(crate) fn url(self, name: &str) -> Result<Option<Url>, BadSetting> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match Url::parse(&text) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Some(url)),
            _ => Err(BadSetting::new(
                name,
                "must be an address that starts with https:// or http://",
            )),
        }
    }

    pub(crate) fn admin_token(self, name: &str) -> Result<Option<AdminToken>, BadSetting> {
        let Some(text) = self.text(name) else { return Ok(None) };
        AdminToken::new(&text).map(Some).ok_or_else(|| {
            let length = admin_token::MIN_CHARS;
            BadSetting::new(
                name,
                format!("must be {length} or more ASCII characters with no space"),
            )
        })
    }

    pub(crate) fn origin(self, name: &str) -> Result<Option<Url>, BadSetting> {
        match self.url(name)? {
            Some(url) if url.path() != "/" => Err(BadSetting::new(name, "must have no path")),
            url => Ok(url),
        }
    }
}
