//! Writes the daily five to `web/public/puzzles/`, the same on every run.

mod duels;
mod lessons;
mod question;

use std::{fs, io, path::PathBuf};

use bots::indian_poker::Style;
use protocol::{
    puzzle::{DAYS, Puzzle},
    to_json,
};
use question::Question;

fn file_of(day: usize) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("../../web/public/puzzles/{day}.json"))
}

fn text_of(five: Vec<Question>) -> String {
    to_json(&five.into_iter().map(Puzzle::from).collect::<Vec<_>>())
}

fn main() -> io::Result<()> {
    let mut bots = [("Easy", Style::EASY, [0.0; 5]), ("Normal", Style::NORMAL, [0.0; 5])];
    for day in 1..=DAYS {
        let five = lessons::five(day);
        for (_, style, right) in &mut bots {
            for (right, question) in right.iter_mut().zip(&five) {
                *right += question.chance_for(style) * 100.0 / DAYS as f32;
            }
        }
        fs::write(file_of(day), text_of(five))?;
    }
    for (name, _, right) in bots {
        println!("The {name} bot gets these percentages of each place right: {right:.0?}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_are_what_this_writes() {
        let stored = fs::read_to_string(file_of(1)).unwrap();
        assert!(
            stored == text_of(lessons::five(1)),
            "run: cargo run --profile simulation -p puzzles"
        );
    }
}
