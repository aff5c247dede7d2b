//! What the site's operator can see and do. Every function here needs [`admit`] first.

pub mod players;
pub mod reports;
mod status;

use protocol::ErrorCode;
use site::{Context, Error, Result, limits};
pub use status::status;

use crate::admin_token::AdminToken;

const WRONG_TOKENS_AN_HOUR: u32 = 20;

/// The token comes in the `Authorization` header and never in a cookie, so no other site can borrow it.
pub async fn admit(cx: &Context<'_>, token: &AdminToken, header: &str) -> Result<()> {
    let key = format!("admin tokens {}", cx.client);
    let rule = format!("One address may try {WRONG_TOKENS_AN_HOUR} wrong tokens an hour.");
    // Counted before it is judged, so that guesses sent all at once cannot pass the limit.
    limits::spend_hourly(cx, &key, WRONG_TOKENS_AN_HOUR, &rule).await?;
    if header.strip_prefix("Bearer ").is_some_and(|offered| token.accepts(offered.trim())) {
        return Ok(limits::give_back(cx, &key).await?);
    }
    let message = "Send the site's ADMIN_TOKEN as `Authorization: Bearer TOKEN`.";
    Err(Error::new(ErrorCode::WrongToken, message))
}
