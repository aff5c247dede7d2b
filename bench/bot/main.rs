//! How strong the Indian Poker bots are. Every figure is seeded; `docs/bots.md` lists the commands.

mod exploit;
mod ladder;
mod matches;
mod rivals;

use std::{env, process::ExitCode};

use bots::indian_poker::{heads_up::Effort, solver::kuhn};

const USAGE: &str = "usage: bot_strength kuhn | exploit [DECKS] | matches [GAMES] | levels [GAMES] \
                     | tables [GAMES] | ladder [GAMES]";

fn main() -> ExitCode {
    let mut arguments = env::args().skip(1);
    let name = arguments.next().unwrap_or_default();
    match (name.as_str(), arguments.next().map(|count| count.parse()).transpose()) {
        ("kuhn", Ok(None)) => solve_kuhn(),
        ("exploit", Ok(decks)) => exploit::run(decks.unwrap_or(100)),
        ("matches", Ok(games)) => matches::against_simple_players(games.unwrap_or(20_000)),
        ("levels", Ok(games)) => matches::between_levels(games.unwrap_or(4_000)),
        ("tables", Ok(games)) => matches::at_larger_tables(games.unwrap_or(24_000)),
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
