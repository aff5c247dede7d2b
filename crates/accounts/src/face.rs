//! Drawn faces, which stand for players who have uploaded no picture. Every `u16` is a face.

mod drawing;

use sha2::{Digest, Sha256};

/// The first release had this many faces, under plain numbers.
const EARLY_FACES: u16 = 288;
const PREFIX: &str = "face-";

/// What `players.picture_id` holds for a face. An upload's id is hexadecimal, so they never clash.
pub(crate) fn picture_id(number: u16) -> String {
    format!("{PREFIX}{number}")
}

/// Where the face with this `players.picture_id` is; `None` for an upload.
pub(crate) fn address_of(picture_id: &str) -> Option<String> {
    picture_id.starts_with(PREFIX).then(|| format!("/api/faces/{picture_id}.svg"))
}

/// The face that a player starts with.
pub(crate) fn dealt_to(player_id: &str) -> u16 {
    let hash = Sha256::digest(player_id);
    u16::from_be_bytes([hash[0], hash[1]])
}

/// The address of the face of a player who has no `picture_id`, as in the first release.
pub fn address(player_id: &str) -> String {
    format!("/api/faces/{}.svg", dealt_to(player_id) % EARLY_FACES)
}

/// Draws the file at the end of a face's address.
pub fn draw(file_name: &str) -> Option<String> {
    let name = file_name.strip_suffix(".svg")?;
    let number: u16 = match name.strip_prefix(PREFIX) {
        Some(number) => number.parse().ok()?,
        None => name.parse().ok().filter(|&number| number < EARLY_FACES)?,
    };
    Some(drawing::draw(&Sha256::digest(number.to_be_bytes())))
}
