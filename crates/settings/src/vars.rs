//! Reading one setting at a time.

use std::{cell::RefCell, convert::identity, ops::RangeInclusive};

use protocol::site::SettingInForce;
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
pub struct Vars<'a> {
    look_up: &'a dyn Fn(&str) -> Option<String>,
    in_ascii: fn(String) -> String,
    notes: Option<&'a RefCell<Vec<SettingInForce>>>,
}

impl<'a> Vars<'a> {
    pub fn new(look_up: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self { look_up, in_ascii: identity, notes: None }
    }

    /// Every http or https address goes through `in_ascii`, since our `url` is built without Punycode.
    pub fn with_addresses(self, in_ascii: fn(String) -> String) -> Self {
        Self { in_ascii, ..self }
    }

    pub(crate) fn noting_in(self, notes: &'a RefCell<Vec<SettingInForce>>) -> Self {
        Self { notes: Some(notes), ..self }
    }

    /// Every setting is a secret until [`Self::show`] says otherwise.
    fn secret(self, name: &str) -> Option<String> {
        let text = (self.look_up)(name).map(|it| it.trim().to_owned()).filter(|it| !it.is_empty());
        if let Some(notes) = self.notes.filter(|it| it.borrow().iter().all(|it| it.name != name)) {
            let note = SettingInForce { name: name.to_owned(), value: None, set: text.is_some() };
            notes.borrow_mut().push(note);
        }
        text
    }

    fn show(self, name: &str, value: &dyn ToString) {
        let Some(mut notes) = self.notes.map(RefCell::borrow_mut) else { return };
        if let Some(note) = notes.iter_mut().find(|note| note.name == name) {
            note.value = Some(value.to_string());
        }
    }

    pub(crate) fn text(self, name: &str) -> Option<String> {
        self.secret(name).inspect(|text| self.show(name, text))
    }

    /// Two secrets that only work together.
    pub(crate) fn pair(
        self,
        first: &str,
        second: &str,
    ) -> Result<Option<(String, String)>, BadSetting> {
        match (self.secret(first), self.secret(second)) {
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
        let Some(text) = self.text(name) else { return Ok(self.by_default(name, default)) };
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (min, max) = range.into_inner();
            BadSetting::new(name, format!("must be a whole number from {min} to {max}"))
        })
    }

    pub(crate) fn switch(self, name: &str, default: bool) -> Result<bool, BadSetting> {
        match self.text(name).map(|text| text.to_ascii_lowercase()).as_deref() {
            None => Ok(self.by_default(name, default)),
            Some("true" | "1") => Ok(true),
            Some("false" | "0") => Ok(false),
            Some(_) => Err(BadSetting::new(name, "must be true or false")),
        }
    }

    fn by_default<T: ToString>(self, name: &str, default: T) -> T {
        self.show(name, &default);
        default
    }

    pub(crate) fn url(self, name: &str) -> Result<Option<Url>, BadSetting> {
        let Some(text) = self.secret(name) else { return Ok(None) };
        match Url::parse(&(self.in_ascii)(text)) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => {
                // A password or a query may be a secret.
                self.show(name, &(url.origin().ascii_serialization() + url.path()));
                Ok(Some(url))
            }
            _ => Err(BadSetting::new(
                name,
                "must be an address that starts with https:// or http://",
            )),
        }
    }

    pub(crate) fn admin_token(self, name: &str) -> Result<Option<AdminToken>, BadSetting> {
        let Some(text) = self.secret(name) else { return Ok(None) };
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
