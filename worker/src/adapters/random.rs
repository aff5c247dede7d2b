//! Chance from the runtime's secure generator.

use sql::Failure;

pub fn bytes<const N: usize>() -> sql::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Failure::of)?;
    Ok(bytes)
}

/// For where nothing secret depends on it.
pub fn number() -> u32 {
    bytes().map_or(0, u32::from_le_bytes)
}
