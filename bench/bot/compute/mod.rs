//! The commands that compute the top bot's tables. Each rewrites a file that `bots` compiles in.

mod descent;
pub mod duel;
pub mod network;
pub mod sketch;

use std::{fs, path::Path};

fn write(name: &str, bytes: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/indian_poker/top").join(name);
    fs::write(&path, bytes).expect("the source tree can be written to");
    println!("Wrote {} bytes to {}", bytes.len(), path.display());
}
