//! The commands that compute the top bot's tables. Each rewrites a file that `bots` compiles in.

mod descent;
mod drills;
pub mod duel;
pub mod judge;
pub mod network;
mod practice;
pub mod sketch;

use std::{fs, path::Path};

use bots::indian_poker::top::network::Network;

fn write_network(name: &str, network: &Network) {
    let bytes: Vec<u8> = network.weights.iter().flat_map(|it| it.to_le_bytes()).collect();
    write(name, &bytes);
}

fn write(name: &str, bytes: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/indian_poker/top").join(name);
    fs::write(&path, bytes).expect("the source tree can be written to");
    println!("Wrote {} bytes to {}", bytes.len(), path.display());
}
