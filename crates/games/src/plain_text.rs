/// Whether `c` could drive a terminal, break a line or reverse the text around it.
pub fn steers_a_screen(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// What was typed, without line breaks, terminal controls, or the marks that would reverse the text
/// around it.
pub fn one_line(typed: &str) -> String {
    let kept = typed.chars().filter_map(|c| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ => Some(c).filter(|&c| !steers_a_screen(c)),
    });
    kept.collect::<String>().trim().to_owned()
}
