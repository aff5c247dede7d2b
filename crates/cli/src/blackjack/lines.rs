//! Standard input a line at a time, whichever system wrote it.

use std::io::{self, BufRead, Read};

use crate::text;

/// Room for the most players with the longest names.
pub const MOST_LINE_BYTES: usize = 32 * 1024;

pub enum Line {
    Text(String),
    NotText,
    TooLong,
    End,
}

pub struct Lines(Box<dyn BufRead>);

impl Lines {
    pub fn new(input: impl BufRead + 'static) -> Self {
        Self(Box::new(text::decoded(input)))
    }

    pub fn read(&mut self) -> io::Result<Line> {
        let mut line = Vec::new();
        if self.0.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(Line::End);
        }
        line.pop_if(|last| *last == b'\n');
        if line.len() > MOST_LINE_BYTES {
            return Ok(Line::TooLong);
        }
        Ok(match String::from_utf8(line) {
            // Files that were joined have a byte-order mark in the middle.
            Ok(text) => Line::Text(text.replace('\u{FEFF}', "")),
            Err(_) => Line::NotText,
        })
    }
}
