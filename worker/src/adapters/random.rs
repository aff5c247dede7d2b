//! Chance from the runtime's secure generator.

use sql::Failure;

pub fn bytes<const N: usize>() -> sql::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Failure::of)?;
    Ok(bytes)
}
