//! Input as UTF-8, from UTF-8 or from whatever its byte-order mark says.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use eolify::{IoExt, LF};

/// Every line ends in LF, and bytes that are not text come out as invalid UTF-8.
pub fn decoded(input: impl BufRead) -> impl BufRead {
    BufReader::new(LF::wrap_reader(Decoded(input, UTF_8.new_decoder())))
}

/// The ready-made readers for this decoder wait for more input after a short line is typed.
/// This one needs space for a whole character, which the reader around it always gives.
struct Decoded<R>(R, Decoder);

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        let (Self(input, decoder), space) = (self, text.len() - 1);
        while let bytes @ [_, ..] = input.fill_buf()? {
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, &mut text[..space], false);
            input.consume(read);
            if let DecoderResult::Malformed(..) = result {
                text[written] = 0xFF;
                return Ok(written + 1);
            } else if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
