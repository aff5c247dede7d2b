use std::io::{self, Write};

use games::blackjack::{MoveError, ShoeError};

use super::{
    lines::{Line, Lines},
    paint,
    text::{Language, Text},
    typed::Mistake,
};

/// So that an endless stream of unusable lines ends the game instead of spinning.
pub const MOST_TRIES: usize = 1000;

/// Why the game cannot go on.
#[derive(Debug)]
pub enum Stop {
    /// Holds the question that was left unanswered.
    InputEnded(String),
    LineTooLong,
    TooManyTries,
    Rules(MoveError),
    Io(io::Error),
}

impl From<ShoeError> for Stop {
    fn from(cause: ShoeError) -> Self {
        Self::Rules(cause.into())
    }
}

pub struct Console {
    pub language: Language,
    pub lines: Lines,
    pub output: Box<dyn Write>,
}

impl Console {
    pub fn print(&mut self, line: &str) -> Result<(), Stop> {
        writeln!(self.output, "{line}").and_then(|()| self.output.flush()).map_err(Stop::Io)
    }

    pub fn say(&mut self, text: Text) -> Result<(), Stop> {
        self.print(&self.language.word(text))
    }

    /// Asks until `read` takes the answer, naming each mistake.
    pub fn ask<T>(
        &mut self,
        question: Text,
        read: fn(&str) -> Result<T, Mistake>,
    ) -> Result<T, Stop> {
        let question = self.language.word(question);
        for _ in 0..MOST_TRIES {
            self.print(&paint::bold(&question))?;
            let mistake = match self.lines.read().map_err(Stop::Io)? {
                Line::Text(line) => match read(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(mistake) => mistake,
                },
                Line::NotText => Mistake::NotText,
                Line::TooLong => return Err(Stop::LineTooLong),
                Line::End => return Err(Stop::InputEnded(question)),
            };
            self.print(&paint::warning(&self.language.word(Text::Mistake(&mistake))))?;
        }
        Err(Stop::TooManyTries)
    }
}
