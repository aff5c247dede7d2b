//! One JSON object a line. Never log a card, a token, a query string or anything a player wrote.

use std::cell::RefCell;

use serde_json::Value;
use site::failures::Unsaved;
use worker::{console_error, console_log};

use super::clock;

thread_local! {
    /// It outlives a request, and whichever one finishes next saves it.
    pub static FAILURES: RefCell<Unsaved> = RefCell::default();
}

pub fn info(event: &str, fields: Value) {
    console_log!("{}", line("info", event, fields));
}

pub fn error(event: &str, cause: &dyn std::fmt::Display) {
    let cause = cause.to_string();
    remember(event, &cause);
    console_error!("{}", line("error", event, serde_json::json!({ "cause": cause })));
}

/// For the operator's page.
pub fn remember(event: &str, cause: &str) {
    FAILURES.with_borrow_mut(|failures| failures.note(event, cause, clock::now()));
}

fn line(level: &str, event: &str, mut fields: Value) -> Value {
    if let Some(fields) = fields.as_object_mut() {
        fields.insert("level".to_owned(), level.into());
        fields.insert("event".to_owned(), event.into());
    }
    fields
}
