use unicode_normalization::UnicodeNormalization;

/// A console player's name: trimmed, composed (NFC), visible, and safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// The players of one round: 1 to [`Names::MOST`] names, no two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Vec<Name>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name may have at most {} characters", Name::MOST_CHARS)]
    TooLong,
    #[error("a name cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
    #[error("the name {} is repeated", .0.as_str())]
    Repeated(Name),
    #[error("at most {} can play, not {}", Names::MOST, .0)]
    TooMany(usize),
}

impl Name {
    pub const MOST_CHARS: usize = 100;

    pub fn new(text: &str) -> Result<Self, NameError> {
        let name = Self(text.trim().nfc().collect());
        if let Some(control) = name.0.chars().find(|&c| steers_a_terminal(c)) {
            Err(NameError::Control(control))
        } else if name.look().is_empty() {
            Err(NameError::Empty)
        } else if name.0.chars().count() > Self::MOST_CHARS {
            Err(NameError::TooLong)
        } else {
            Ok(name)
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What a reader sees of the name.
    fn look(&self) -> String {
        let visible: String = self.0.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
        visible.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl Names {
    /// One shoe covers this many even if every player draws until bust.
    pub const MOST: usize = 40;

    pub fn new(names: Vec<Name>) -> Result<Self, NameError> {
        if names.is_empty() {
            return Err(NameError::Empty);
        }
        if names.len() > Self::MOST {
            return Err(NameError::TooMany(names.len()));
        }
        let looks: Vec<String> = names.iter().map(Name::look).collect();
        match (0..names.len()).find(|&at| looks[..at].contains(&looks[at])) {
            Some(at) => Err(NameError::Repeated(names[at].clone())),
            None => Ok(Self(names)),
        }
    }

    /// In seat order.
    pub fn as_slice(&self) -> &[Name] {
        &self.0
    }
}

/// A name has no use for direction marks either, which would move the numbers printed beside it.
fn steers_a_terminal(c: char) -> bool {
    crate::steers_a_screen(c) || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}')
}

/// Allowed beside visible characters, since emoji and several scripts need joiners and selectors.
fn is_invisible(c: char) -> bool {
    let filler = matches!(c, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}');
    let joiner = matches!(c, '\u{AD}' | '\u{34F}' | '\u{180E}' | '\u{FEFF}')
        || matches!(c, '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{206F}');
    let selector = matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}');
    filler || joiner || selector
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(texts: &[&str]) -> Result<Names, NameError> {
        Names::new(texts.iter().map(|text| Name::new(text).unwrap()).collect())
    }

    #[test]
    fn a_name_is_trimmed_and_composed() {
        let taken = [(" p 7\t", "p 7"), ("Zoe\u{308}", "Zoë"), ("민수", "민수"), ("👩‍🚀", "👩‍🚀")];
        for (typed, name) in taken {
            assert_eq!(Name::new(typed).unwrap().as_str(), name);
        }
        assert!(Name::new(&"가".repeat(Name::MOST_CHARS)).is_ok());
    }

    #[test]
    fn unseen_overlong_and_unsafe_names_are_refused() {
        for unseen in ["", "  ", "\u{3164}", "\u{200B} \u{200B}"] {
            assert_eq!(Name::new(unseen), Err(NameError::Empty));
        }
        assert_eq!(Name::new(&"a".repeat(Name::MOST_CHARS + 1)), Err(NameError::TooLong));
        for control in ['\u{1B}', '\0', '\u{7F}', '\u{9B}', '\u{202E}'] {
            assert_eq!(Name::new(&format!("a{control}b")), Err(NameError::Control(control)));
        }
    }

    #[test]
    fn a_round_takes_one_to_forty_names_that_read_differently() {
        let numbers: Vec<String> = (0..=Names::MOST).map(|n| n.to_string()).collect();
        let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
        assert!(names(&numbers[..Names::MOST]).is_ok());
        assert_eq!(names(&numbers), Err(NameError::TooMany(41)));
        assert_eq!(names(&[]), Err(NameError::Empty));
        for twin in ["pobi", "ｐｏｂｉ", "po\u{200B}bi"] {
            assert!(matches!(names(&["pobi", twin]), Err(NameError::Repeated(_))), "{twin}");
        }
    }
}
