//! One JSON object a line. Never log a card, a token, a query string or anything a player wrote.

use serde_json::Value;
use worker::{console_error, console_log};

pub fn info(event: &str, fields: Value) {
    console_log!("{}", line("info", event, fields));
}

pub fn error(event: &str, cause: &dyn std::fmt::Display) {
    console_error!("{}", line("error", event, serde_json::json!({ "cause": cause.to_string() })));
}

fn line(level: &str, event: &str, mut fields: Value) -> Value {
    if let Some(fields) = fields.as_object_mut() {
        fields.insert("level".to_owned(), level.into());
        fields.insert("event".to_owned(), event.into());
    }
    fields
}
