use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
};

use games::{Money, Outcome, Seat, record::Record};
use serde::Serialize;

use crate::{record_file, terminal};

#[derive(clap::Args)]
pub struct Options {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print {"chips", "pot", "over", "winners"}, and for Party "scores"
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<Money>>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let record = record_file::read(&options.file)?;
    let outcome = record.replay()?;
    let report = if options.json {
        serde_json::to_string(&Report { outcome, scores: record.scores() })?
    } else {
        describe(&outcome, &record)
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn describe(outcome: &Outcome, record: &Record) -> String {
    let name = |seat: Seat| match record.players.get(seat) {
        Some(nickname) => terminal::printable(nickname),
        None => format!("Seat {seat}"),
    };
    let scores = record.scores().unwrap_or_default();
    let mut lines: Vec<String> = (outcome.chips.iter().enumerate())
        .map(|(seat, chips)| match scores.get(seat) {
            Some(score) => format!("{}: {chips}, for a score of {score}", name(seat)),
            None => format!("{}: {chips}", name(seat)),
        })
        .collect();
    let winners: Vec<String> = outcome.winners.iter().map(|&seat| name(seat)).collect();
    lines.push(match &winners[..] {
        _ if !outcome.over => format!("The game is in play, with {} in the pot.", outcome.pot),
        [] => "The game is over, with no winner.".to_owned(),
        [winner] => format!("The game is over. {winner} wins."),
        _ => format!("The game is over. {} share the win.", winners.join(", ")),
    });
    lines.join("\n")
}
