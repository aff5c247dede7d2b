//! The digits that name a room.

use std::ops::RangeInclusive;

use crate::{ErrorCode, Refusal};

/// Every length is always accepted, so that changing the site's strands no open room.
pub const DIGITS: RangeInclusive<u32> = 4..=9;

/// With nine codes in ten taken, this many tries still finds one 98 times in 100.
pub const TRIES: usize = 40;

pub fn from_random(number: u64, digits: u32) -> String {
    format!("{:0width$}", number % 10_u64.pow(digits), width = digits as usize)
}

/// Refuses what no room could be called, without asking any.
pub fn check(code: &str) -> Result<(), Refusal> {
    let is_code = DIGITS.contains(&(code.len() as u32)) && code.bytes().all(|b| b.is_ascii_digit());
    if is_code { Ok(()) } else { Err(unknown()) }
}

pub fn none_free() -> Refusal {
    Refusal::new(ErrorCode::NoFreeCode, "Nearly every room code is in use; try again.")
}

pub fn unknown() -> Refusal {
    Refusal::new(ErrorCode::UnknownRoom, "No room has this code.")
}
