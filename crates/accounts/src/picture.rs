//! Which bytes may be served as a picture. What a sender calls them does not count.

use imagesize::ImageType;
use protocol::{ErrorCode, Refusal, account::MAX_PICTURE_BYTES};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: usize,
    /// A few bytes can declare a picture that would fill a phone's memory.
    pub side: usize,
}

/// What the site keeps. The page shrinks any photo to well within this.
pub const STORED: Limits = Limits { bytes: MAX_PICTURE_BYTES, side: 512 };
/// What is passed from a provider to the page, to be shrunk there.
pub const FROM_PROVIDER: Limits = Limits { bytes: 4 * 1024 * 1024, side: 8192 };

/// The media type of a JPEG, PNG or WebP within the limits. Never SVG, which can carry scripts.
pub fn check(bytes: &[u8], limits: Limits) -> Result<&'static str, Refusal> {
    let refuse = |message| Refusal::new(ErrorCode::BadPicture, message);
    let unreadable = || refuse("A picture must be a JPEG, PNG or WebP file.".to_owned());
    let media_type = match imagesize::image_type(bytes) {
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Webp) => "image/webp",
        _ => return Err(unreadable()),
    };
    let size = imagesize::blob_size(bytes).map_err(|_| unreadable())?;
    let sides = 1..=limits.side;
    if bytes.len() > limits.bytes || !sides.contains(&size.width) || !sides.contains(&size.height) {
        let Limits { bytes, side } = limits;
        return Err(refuse(format!("A picture may be {side} pixels a side and {bytes} bytes.")));
    }
    Ok(media_type)
}
