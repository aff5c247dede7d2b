//! Reads a game record as people save it: from a file or `-`, in UTF-8 or UTF-16.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use games::record::Record;

use crate::text;

const MAX_BYTES: u64 = 8 * 1024 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read {path}: {cause}")]
    Io { path: String, cause: io::Error },
    #[error("a record may hold at most {MAX_BYTES} bytes")]
    TooLarge,
    #[error("the record is not UTF-8 or UTF-16 text")]
    NotText,
    #[error("the record cannot be read: {0}")]
    Json(#[from] serde_json::Error),
}

pub fn read(path: &Path) -> Result<Record, ReadError> {
    let bytes = read_bytes(path)
        .map_err(|cause| ReadError::Io { path: path.display().to_string(), cause })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = io::read_to_string(text::decoded(&bytes[..])).map_err(|_| ReadError::NotText)?;
    Ok(serde_json::from_str(&text)?)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
