use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
};

use games::deal::{self, Commitment, Seed, VerifyError};
use serde::de::DeserializeOwned;

use crate::{record_file, replay};

#[derive(clap::Args)]
pub struct Options {
    /// The downloaded record, or - for standard input
    file: PathBuf,
    /// The commitment that you saw before the game; the record must have the same one
    #[arg(long, value_name = "HEX", value_parser = from_hex::<Commitment>)]
    commitment: Option<Commitment>,
    /// The seed that you sent; the record must include it
    #[arg(long, value_name = "HEX", value_parser = from_hex::<Seed>)]
    seed: Option<Seed>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let record = record_file::read(&options.file)?;
    let outcome = deal::verify(&record)?;
    let deal = record.deal.as_ref().ok_or(VerifyError::NoDeal)?;
    if let Some(seen) = options.commitment.filter(|seen| *seen != deal.commitment) {
        return Err(format!("the record's commitment is {}, not {seen}", deal.commitment).into());
    }
    if options.seed.is_some() && !deal.player_seeds.contains(&options.seed) {
        return Err("your seed is not among the record's player seeds".into());
    }
    let seeded = deal.player_seeds.iter().flatten().count();
    let result = match record.result {
        Some(_) => "and give the recorded result",
        None => "but the record states no result to compare",
    };
    Ok(writeln!(
        io::stdout(),
        "Deal verified.\n\
         The server seed matches the commitment {}.\n\
         Every card follows from it and from the seeds of {seeded} of {} seats.\n\
         The moves are legal {result}.\n\n{}",
        deal.commitment,
        deal.player_seeds.len(),
        replay::describe(&outcome, &record),
    )?)
}

fn from_hex<T: DeserializeOwned>(typed: &str) -> Result<T, &'static str> {
    let digits: String = typed.split_whitespace().collect();
    serde_json::from_value(digits.into()).map_err(|_| "it must be 64 hex digits")
}
