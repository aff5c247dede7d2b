use social::report::{MAX_NOTE_CHARS, note};

#[test]
fn a_note_keeps_its_lines_and_loses_terminal_and_direction_controls() {
    assert_eq!(note(" 욕설\r\n\u{1b}[2Jtwice\t\u{202E}over ").unwrap(), "욕설\n[2Jtwice over");
}

#[test]
fn a_note_is_measured_in_characters() {
    assert!(note(&"가".repeat(MAX_NOTE_CHARS)).is_ok());
    let refusal = note(&"가".repeat(MAX_NOTE_CHARS + 1)).unwrap_err();
    assert_eq!((refusal.field.as_deref(), refusal.max), (Some("note"), Some(500)));
}
