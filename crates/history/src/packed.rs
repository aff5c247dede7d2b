//! JSON, compressed. A row of 2,100 bytes would have a page of 4,096 to itself.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use serde::Serialize;
use sql::{Failure, Result};

/// The best trade of size for time, by zlib's own default.
const LEVEL: u8 = 6;

pub(crate) fn pack(value: &impl Serialize) -> Vec<u8> {
    compress_to_vec_zlib(protocol::to_json(value).as_bytes(), LEVEL)
}

/// The JSON, from SQL's `hex` of a packed column. D1 would hand over a blob one number at a time.
pub(crate) fn unpack(digits: &str) -> Result<String> {
    let bytes = hex::decode(digits).map_err(Failure::of)?;
    String::from_utf8(decompress_to_vec_zlib(&bytes).map_err(Failure::of)?).map_err(Failure::of)
}
