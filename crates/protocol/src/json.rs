//! Writing JSON. Serde compiles each type anew for each kind of writer, so the Worker keeps to this one.

use std::io::{Result, Write};

use serde::Serialize;

/// Most rows and tables fit.
const USUAL_BYTES: usize = 4096;

/// As `serde_json::to_string`, for a value whose maps have only string keys.
pub fn to_json(value: &impl Serialize) -> String {
    let mut text = Text(Vec::with_capacity(USUAL_BYTES));
    serde_json::to_writer(&mut text, value).expect("the keys are strings");
    String::from_utf8(text.0).expect("JSON is UTF-8")
}

/// Most writes are one mark of punctuation, and copying even that is a call out of Wasm.
struct Text(Vec<u8>);

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(never)]
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        match bytes {
            [byte] => self.0.push(*byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
