//! `facecard blackjack`: one hand for everyone round the keyboard.

mod console;
mod english;
mod korean;
mod lines;
mod paint;
mod play;
mod summary;
mod text;
mod typed;

use std::{error::Error, io};

use games::{
    blackjack::Shoe,
    deal::{Deal, Seed},
};

use self::{console::Console, lines::Lines, text::Language};

#[derive(clap::Args)]
pub struct Options {
    /// The cards from the top, such as "2H 7C 3D"; a shuffled shoe if left out
    #[arg(long, value_name = "CARDS")]
    shoe: Option<String>,
    /// Print the result as JSON on the last line
    #[arg(long)]
    json: bool,
    /// Show the best play before each choice
    #[arg(long)]
    hint: bool,
    /// The language; taken from the locale if left out
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let language = options.lang.unwrap_or_else(Language::from_locale);
    let mut shoe = match &options.shoe {
        Some(cards) => typed::shoe(cards).map_err(|cause| language.stop(&cause.into()))?,
        None => {
            let mut seed = [0; 32];
            getrandom::fill(&mut seed).map_err(|cause| format!("cannot shuffle: {cause}"))?;
            Shoe::shuffled(Deal::new(Seed(seed), Vec::new()))
        }
    };
    // This stream drops the colours unless it is a terminal that wants them.
    let output = Box::new(anstream::stdout());
    let mut console = Console { language, lines: Lines::new(io::stdin().lock()), output };
    let (names, showdown) =
        play::one_hand(&mut console, &mut shoe, options.hint).map_err(|s| language.stop(&s))?;
    if options.json {
        writeln!(console.output, "{}", summary::json(&names, &showdown)?)?;
    }
    Ok(())
}
