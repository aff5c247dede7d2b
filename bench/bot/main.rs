//! How strong the Indian Poker bots are, and the top bot's tables. Every run is seeded;
//! `docs/bots.md` lists the commands.

mod arc;
mod compute;
mod estimate;
mod exploit;
mod ladder;
mod matches;
mod rivals;
mod table;

use std::{env, process::ExitCode};

use bots::indian_poker::{heads_up::Effort, solver::kuhn};

const USAGE: &str = "usage: bot_strength kuhn | exploit [DECKS]
       bot_strength duels | tables | orders | arc | trick | ladder [GAMES]
       bot_strength compute-duel | compute-sketch | compute-network [GAMES]";

fn main() -> ExitCode {
    let mut arguments = env::args().skip(1);
    let name = arguments.next().unwrap_or_default();
    match (name.as_str(), arguments.next().map(|count| count.parse()).transpose()) {
        ("kuhn", Ok(None)) => solve_kuhn(),
        ("exploit", Ok(decks)) => exploit::run(decks.unwrap_or(100)),
        ("duels", Ok(games)) => matches::duels(games.unwrap_or(4_000)),
        ("tables", Ok(games)) => matches::tables(games.unwrap_or(4_800)),
        ("orders", Ok(games)) => matches::orders(games.unwrap_or(4_000)),
        ("arc", Ok(games)) => arc::run(games.unwrap_or(20_000)),
        ("trick", Ok(games)) => matches::trick(games.unwrap_or(20_000)),
        ("compute-duel", Ok(None)) => compute::duel::run(),
        ("compute-sketch", Ok(None)) => compute::sketch::run(),
        ("compute-network", Ok(games)) => compute::network::run(games.unwrap_or(240_000)),
        ("ladder", Ok(games)) => ladder::run(games.unwrap_or(10_000)),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn solve_kuhn() {
    println!("Kuhn poker is worth {:.6} to the first player.", -1.0 / 18.0);
    for iterations in [Effort::AT_TABLE.iterations, 2_000] {
        let (low, high) = kuhn::value_bounds(iterations);
        println!("{iterations:>5} iterations: between {low:.6} and {high:.6}");
    }
}
