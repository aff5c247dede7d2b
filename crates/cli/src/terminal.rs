/// `text` without the characters that could drive a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if games::steers_a_screen(c) { '\u{FFFD}' } else { c }).collect()
}
