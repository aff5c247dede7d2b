//! The verifiable shuffle: every deck order follows from the server's seed and the players' seeds.
//!
//! `docs/fair-deal.md` defines the method. Old records depend on every detail of it, so a change
//! is a new [`Method`].

mod verify;

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize, Serializer, ser};
use sha2::{Digest, Sha256};
pub use verify::{VerifyError, verify};
pub(crate) use verify::{check_count, check_order, check_seats};

use crate::Card;

/// 32 random bytes, written as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS, schemars::JsonSchema),
    ts(type = "string"),
    schemars(with = "String")
)]
pub struct Seed(
    #[serde(serialize_with = "as_hex", deserialize_with = "hex::deserialize")] pub [u8; 32],
);

/// The SHA-256 of the server's seed, shown before any player's seed is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS, schemars::JsonSchema),
    ts(type = "string"),
    schemars(with = "String")
)]
pub struct Commitment(
    #[serde(serialize_with = "as_hex", deserialize_with = "hex::deserialize")] pub [u8; 32],
);

/// Every action writes several of these, and `hex::serialize` allocates.
fn as_hex<S: Serializer>(bytes: &[u8; 32], serializer: S) -> Result<S::Ok, S::Error> {
    let mut digits = [0; 64];
    hex::encode_to_slice(bytes, &mut digits).map_err(ser::Error::custom)?;
    serializer.serialize_str(str::from_utf8(&digits).map_err(ser::Error::custom)?)
}

impl Seed {
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
pub enum Method {
    #[serde(rename = "facecard-deal-1")]
    V1,
}

/// All that decides a game's cards. It is secret until the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Deal {
    pub method: Method,
    pub commitment: Commitment,
    pub server_seed: Seed,
    /// By seat; none for a bot, or for a client that sent no seed.
    pub player_seeds: Vec<Option<Seed>>,
}

impl Deal {
    pub fn new(server_seed: Seed, player_seeds: Vec<Option<Seed>>) -> Self {
        Self { method: Method::V1, commitment: server_seed.commitment(), server_seed, player_seeds }
    }

    /// `cards` in the order of the game's shuffle number `shuffle`, counted from 0, top card first.
    pub fn shuffled(&self, shuffle: u32, mut cards: Vec<Card>) -> Vec<Card> {
        let mut words = self.words(shuffle);
        for last in (1..cards.len()).rev() {
            cards.swap(last, below(last as u64 + 1, &mut words));
        }
        cards
    }

    fn words(&self, shuffle: u32) -> impl Iterator<Item = u64> {
        let seeds: Vec<String> = (self.player_seeds.iter())
            .map(|seed| seed.map(|seed| hex::encode(seed.0)).unwrap_or_default())
            .collect();
        let mut prefix = Hmac::<Sha256>::new_from_slice(&self.server_seed.0)
            .expect("HMAC takes a key of any length");
        prefix.update(format!("facecard-deal-1:{}:{shuffle}:", seeds.join(",")).as_bytes());
        (0_u64..).flat_map(move |block| {
            let bytes = prefix.clone().chain_update(block.to_string()).finalize().into_bytes();
            let word = |at: usize| [bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]];
            std::array::from_fn::<u64, 8, _>(|n| u32::from_be_bytes(word(n * 4)).into())
        })
    }
}

/// A number under `choices`, each as likely as any other.
fn below(choices: u64, words: &mut impl Iterator<Item = u64>) -> usize {
    // Words past the last whole multiple would favour the low numbers.
    let fair_below = (1 << 32) / choices * choices;
    let word = words.find(|&word| word < fair_below).expect("the stream is endless");
    (word % choices) as usize
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_past_the_last_whole_multiple_are_skipped() {
        // 2^32 is 16 more than a multiple of 40.
        let last_fair = (1 << 32) - 17;
        assert_eq!(super::below(40, &mut [last_fair, 7].into_iter()), 39);
        assert_eq!(super::below(40, &mut [last_fair + 1, u32::MAX.into(), 7].into_iter()), 7);
        assert_eq!(super::below(32, &mut [u32::MAX.into(), 7].into_iter()), 31);
    }
}
