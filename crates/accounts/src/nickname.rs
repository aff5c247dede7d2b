use protocol::{ErrorCode, Refusal, ladder::Character};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

const MIN_LENGTH: u32 = 2;
const MAX_LENGTH: u32 = 16;
/// The longest emoji has ten code points.
const MAX_CODE_POINTS_A_CHARACTER: usize = 10;
/// Enough for any script, and too few to pile over the lines above.
const MAX_MARKS_A_CHARACTER: usize = 4;

/// A visible name of 2 to 16 characters, as people count them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nickname(String);

impl Nickname {
    /// Tidies spaces and composes letters typed in parts, then checks what is left.
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if !name.graphemes(true).all(is_legible) {
            let message = "A nickname may not hold invisible or control characters.";
            return Err(Refusal::new(ErrorCode::NameCharacters, message).in_field("nickname"));
        }
        let length = name.graphemes(true).count();
        if !(MIN_LENGTH as usize..=MAX_LENGTH as usize).contains(&length) {
            let message = format!("A nickname has {MIN_LENGTH} to {MAX_LENGTH} characters.");
            let refusal = Refusal::new(ErrorCode::NameLength, message);
            return Err(refusal.within(MIN_LENGTH, MAX_LENGTH).in_field("nickname"));
        }
        Ok(Self(name))
    }

    /// The nearest nickname to a name from elsewhere, which may be too long.
    pub fn suggest(name: &str) -> Option<Self> {
        let start = name.trim().graphemes(true).take(MAX_LENGTH as usize);
        Self::parse(&start.collect::<String>()).ok()
    }

    /// This name with a number at its end, cut short if the number would not fit.
    pub(crate) fn numbered(&self, number: u32) -> Option<Self> {
        let digits = number.to_string();
        let start = self.0.graphemes(true).take(MAX_LENGTH as usize - digits.len());
        Self::parse(&(start.collect::<String>() + &digits)).ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this could pass for a bot: `Bot`, `봇` or a character's name, with any number after
    /// it, however it is spaced or punctuated.
    pub fn is_reserved(&self) -> bool {
        let characters = Character::ALL.iter().flat_map(|it| [it.nickname(), it.korean_name()]);
        let bots = characters.chain(["Bot"]).map(|name| letters(&shapes(&name.to_lowercase())));
        let keys = [self.spelling_key(), self.shape_key()].map(|key| letters(&key));
        // In a key, 0 and 1 have become the letters that they look like.
        let is_digit = |c: char| c.is_numeric() || matches!(c, 'l' | 'o' | 'O');
        { bots }.any(|bot| {
            keys.iter()
                .filter_map(|key| key.strip_prefix(&bot))
                .any(|rest| rest.chars().all(is_digit))
        })
    }

    /// Equal for names that differ in case, width or script: `Pobi`, `ｐｏｂｉ`, Cyrillic `роbi`.
    pub fn spelling_key(&self) -> String {
        shapes(&self.0.nfkc().collect::<String>().to_lowercase())
    }

    /// Equal for names whose capitals pass for other letters: `Bill` and `BiII`. One key cannot do
    /// both jobs without also joining `mail` to `mall`.
    pub fn shape_key(&self) -> String {
        shapes(&shapes(&self.0.nfkc().collect::<String>()).to_lowercase())
    }
}

/// The Unicode confusables skeleton, but with Hangul syllables left whole: taken apart, 오빠 and
/// 옵바 are the same letters, though nobody would mistake them.
fn shapes(text: &str) -> String {
    let mut shapes = String::new();
    for c in text.chars() {
        match c {
            '가'..='힣' => shapes.push(c),
            _ => shapes.extend(skeleton(c.encode_utf8(&mut [0; 4]))),
        }
    }
    shapes
}

/// A key's letters and digits, with the word for a bot in one language.
fn letters(key: &str) -> String {
    key.replace(|c: char| !c.is_alphanumeric(), "").replace('봇', "bot")
}

fn is_legible(character: &str) -> bool {
    let mut parts = character.chars();
    let Some(base) = parts.next() else { return false };
    // Emoji and Persian need joiners and selectors; a Latin letter has no honest use for one.
    let may_follow = |c| is_visible(c) || (is_joiner(c) && !base.is_ascii_alphabetic());
    is_visible(base)
        && !is_combining_mark(base)
        && (base != ' ' || character == " ")
        && parts.all(may_follow)
        && character.chars().count() <= MAX_CODE_POINTS_A_CHARACTER
        && character.chars().filter(|&c| is_combining_mark(c)).count() <= MAX_MARKS_A_CHARACTER
}

fn is_visible(c: char) -> bool {
    // The skeleton drops exactly Unicode's default-ignorable code points.
    let ignorable = skeleton(c.encode_utf8(&mut [0; 4])).next().is_none();
    let blank = matches!(c, '\u{2800}' | '\u{1D159}' | '\u{FFF9}'..='\u{FFFF}');
    let private = matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FDD0}'..='\u{FDEF}' | '\u{F0000}'..);
    !(c.is_control() || ignorable || blank || private)
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE0E}' | '\u{FE0F}' | '\u{E0020}'..='\u{E007F}')
}
