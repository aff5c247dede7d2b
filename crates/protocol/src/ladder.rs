//! The ladder: duels with characters whose faces can be read. `docs/ladder.md` is the guide.

use serde::{Deserialize, Serialize};

use crate::{ErrorCode, GameKind, HouseRules, Refusal, Settings};

pub const GAME: GameKind = GameKind::IndianPoker;

/// In the order of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Character {
    Poppy,
    Bruno,
    Tori,
    Otto,
    Miho,
    Zero,
}

impl Character {
    pub const ALL: [Self; 6] =
        [Self::Poppy, Self::Bruno, Self::Tori, Self::Otto, Self::Miho, Self::Zero];

    /// How many must be beaten first.
    pub fn rung(self) -> usize {
        self as usize
    }

    /// A stored game knows its character by this name, so it never changes.
    pub fn nickname(self) -> &'static str {
        ["Poppy Bot", "Bruno Bot", "Tori Bot", "Otto Bot", "Miho Bot", "Zero Bot"][self.rung()]
    }

    /// What a page in Korean shows for the nickname. Both end in a closed syllable, so they take
    /// the same particles.
    pub fn korean_name(self) -> &'static str {
        ["뽀삐봇", "브루노봇", "토리봇", "부엉봇", "미호봇", "제로봇"][self.rung()]
    }

    /// The character that a bot's seat belongs to, if any.
    pub fn named(nickname: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|character| character.nickname() == nickname)
    }

    pub fn picture(self) -> String {
        format!("/characters/{}.svg", format!("{self:?}").to_ascii_lowercase())
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.rung() + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Expression {
    Calm,
    Grin,
    Glance,
    Twitch,
    Pause,
    Frown,
}

/// What a win over a character earns. One win can earn all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Star {
    Win,
    TvRules,
    Holdem,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Win, Self::TvRules, Self::Holdem];
}

/// One player's stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Characters are beaten in order, so their first stars are a count.
    pub beaten: usize,
    /// A bit for each character, from the lowest.
    pub tv_stars: u32,
    pub holdem_stars: u32,
}

impl Progress {
    pub fn after_beating(self, character: Character, rules: HouseRules) -> Self {
        let rung = character.rung();
        Self {
            beaten: self.beaten.max(rung + 1),
            tv_stars: self.tv_stars | u32::from(rules.ten_penalty) << rung,
            holdem_stars: self.holdem_stars | u32::from(rules.holdem) << rung,
        }
    }

    pub fn has(self, character: Character, star: Star) -> bool {
        match star {
            Star::Win => character.rung() < self.beaten,
            Star::TvRules => self.tv_stars >> character.rung() & 1 == 1,
            Star::Holdem => self.holdem_stars >> character.rung() & 1 == 1,
        }
    }

    pub fn stars(self, character: Character) -> Vec<Star> {
        Star::ALL.into_iter().filter(|&star| self.has(character, star)).collect()
    }
}

/// The body of `POST /api/ladder`, and of the `challenge` message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ChallengeRequest {
    /// Left out, it is the furthest one that is open.
    #[cfg_attr(feature = "describe", ts(optional))]
    pub character: Option<Character>,
    /// TV rules.
    #[serde(default)]
    pub ten_penalty: bool,
    #[serde(default)]
    pub holdem: bool,
}

impl ChallengeRequest {
    /// Who is to meet a player who has `beaten` so many.
    pub fn opponent(self, beaten: usize) -> Result<Character, Refusal> {
        let furthest = Character::ALL[beaten.min(Character::ALL.len() - 1)];
        let character = self.character.unwrap_or(furthest);
        if character.rung() > beaten {
            let message = format!("Beat {} first.", furthest.nickname());
            return Err(Refusal::new(ErrorCode::CharacterLocked, message).in_field("character"));
        }
        Ok(character)
    }

    /// The same for everyone, so that a rung means one thing.
    pub fn settings(self) -> Settings {
        let Self { ten_penalty, holdem, .. } = self;
        let house_rules = HouseRules { ten_penalty, holdem, ..HouseRules::default() };
        Settings { turn_seconds: 60, house_rules, ..Settings::defaults(GAME) }
    }
}

/// A duel with a character, as part of a `table`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ChallengeView {
    pub character: Character,
    /// Its face in the round in play. It does not change until the next round.
    pub expression: Option<Expression>,
    /// Present once the player has won the game on the table.
    pub lesson: Option<Lesson>,
    /// The next on the ladder, if the player may challenge it.
    pub next: Option<Character>,
    /// Those that the player has won from this character.
    pub stars: Vec<Star>,
    /// Those of them that the game on the table earned.
    pub new_stars: Vec<Star>,
    /// One that is left with a beaten character, and that a rematch would not earn.
    pub next_star: Option<NextStar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NextStar {
    pub character: Character,
    pub star: Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Lesson {
    /// Null for a character that has none.
    pub tell: Option<Tell>,
    /// The rounds of this game in which the tell showed.
    pub shown: u32,
    /// Those of them in which the player's card was as the tell suggests.
    pub right: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Tell {
    pub expression: Expression,
    /// It suggests that the player's card is one of the round's five weakest ranks, which outside
    /// Hold'em are ace to 5. Otherwise, one of the five strongest.
    pub low: bool,
}

/// One entry of `GET /api/ladder`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Rung {
    pub character: Character,
    pub open: bool,
    pub beaten: bool,
    pub stars: Vec<Star>,
    /// Null until it is beaten, and for a character that has none.
    pub tell: Option<Tell>,
}
