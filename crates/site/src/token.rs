//! Secrets that a browser or a program holds and the database knows only by hash.

use sha2::{Digest, Sha256};

pub const BYTES: usize = 32;
/// Keeps a program's token from passing for a cookie, and lets a scanner find one that has leaked.
const PROGRAM_PREFIX: &str = "fcp_";

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn new(random: [u8; BYTES]) -> Self {
        Self(hex::encode(random))
    }

    /// `None` for text that was never a token, which then costs no query.
    pub fn parse(text: &str) -> Option<Self> {
        let mut bytes = [0; BYTES];
        hex::decode_to_slice(text, &mut bytes).ok().map(|()| Self(text.to_owned()))
    }

    pub fn for_program(random: [u8; BYTES]) -> Self {
        Self(format!("{PROGRAM_PREFIX}{}", hex::encode(random)))
    }

    /// From an `Authorization` header. `None` if it holds something else, such as a proxy's token.
    pub fn from_bearer(header: &str) -> Option<Self> {
        let (scheme, token) = header.split_once(' ').map(|(scheme, rest)| (scheme, rest.trim()))?;
        let is_ours = scheme.eq_ignore_ascii_case("Bearer") && token.starts_with(PROGRAM_PREFIX);
        is_ours.then(|| Self(token.to_owned()))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// A fast hash will do: 256 random bits cannot be guessed.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}
