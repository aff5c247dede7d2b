//! The secret that opens the moderation routes.

use sha2::{Digest, Sha256};

pub const MIN_CHARS: usize = 24;

/// Only its hash, so that comparing takes no longer for a better guess.
#[derive(Clone)]
pub struct AdminToken([u8; 32]);

impl AdminToken {
    /// `None` for one that is short enough to guess, or that a header could not carry.
    pub fn new(secret: &str) -> Option<Self> {
        let is_fit = secret.len() >= MIN_CHARS && secret.bytes().all(|b| b.is_ascii_graphic());
        is_fit.then(|| Self(Sha256::digest(secret).into()))
    }

    pub fn accepts(&self, offered: &str) -> bool {
        self.0 == <[u8; 32]>::from(Sha256::digest(offered))
    }
}

impl std::fmt::Debug for AdminToken {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("AdminToken")
    }
}
