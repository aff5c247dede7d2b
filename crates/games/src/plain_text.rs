/// Whether `c` could drive a terminal, break a line or reverse the text around it.
pub fn steers_a_screen(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
