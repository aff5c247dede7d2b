//! The `facecard` command. It exits 0, or 1 for bad input with the cause on standard error.

mod blackjack;
mod record_file;
mod replay;
mod terminal;
mod text;
mod verify;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

#[derive(Parser)]
#[command(name = "facecard", version, about)]
enum Command {
    /// Play a hand of Blackjack at the keyboard
    Blackjack(blackjack::Options),
    /// Play a game record through the rules and print how it stands
    Replay(replay::Options),
    /// Check a downloaded record: its commitment, cards, moves and result
    Verify(verify::Options),
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let result: Result<(), Box<dyn Error>> = match command {
        Command::Blackjack(options) => blackjack::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Verify(options) => verify::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = writeln!(io::stderr(), "facecard: {}", terminal::printable(&cause.to_string()));
            ExitCode::FAILURE
        }
    }
}
