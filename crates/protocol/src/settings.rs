//! What a host chooses for a room. Each game's `SPEC` names its own options, with their ranges.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{BotLevel, ErrorCode, GameKind, NumberOption, Refusal};

const TURN_SECONDS: NumberOption = NumberOption {
    name: "turn_seconds",
    range: 5..=120,
    usual: 20,
    field: |settings| &mut settings.turn_seconds,
};

const CHIPS: NumberOption = NumberOption {
    name: "chips",
    range: 10..=200,
    usual: 30,
    field: |settings| &mut settings.chips,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(default)]
pub struct HouseRules {
    pub ten_penalty: bool,
    pub knockout: bool,
    pub bot_takes_over: bool,
    pub casino_moves: bool,
    pub holdem: bool,
    pub twists: bool,
    pub rising_ante: bool,
}

/// What the host chose, checked and with defaults filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Settings {
    pub game: GameKind,
    /// Round one table it may be 0, which is no clock.
    pub turn_seconds: u32,
    pub chips: u32,
    pub max_players: u32,
    /// How many hands a game of Blackjack lasts. In any other game it is 0, and is not sent.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "describe", ts(as = "Option<u32>", optional))]
    pub hands: u32,
    /// The same for the rounds of Party.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "describe", ts(as = "Option<u32>", optional))]
    pub rounds: u32,
    pub house_rules: HouseRules,
    /// Shown on the main page.
    pub listed: bool,
    pub spectators: bool,
    /// The room's name. It is not sent unless it is set.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<String>", optional))]
    pub name: String,
    /// What last place has to do. It is not sent unless it is set.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<String>", optional))]
    pub forfeit: String,
}

/// A setting that is a host's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TextSetting {
    Name,
    Forfeit,
}

impl TextSetting {
    pub const ALL: [Self; 2] = [Self::Name, Self::Forfeit];

    pub fn field(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Forfeit => "forfeit",
        }
    }

    /// In code points.
    pub fn most_chars(self) -> u32 {
        match self {
            Self::Name => 40,
            Self::Forfeit => 80,
        }
    }

    fn read(self, asked: &Value) -> Result<String, Refusal> {
        let (field, most) = (self.field(), self.most_chars());
        let typed = Option::<&str>::deserialize(&asked[field]).ok();
        (typed.map(|typed| games::one_line(typed.unwrap_or_default())))
            .filter(|text| text.chars().count() <= most as usize)
            .ok_or_else(|| {
                bad(field, &format!("must be a text of at most {most} characters")).within(0, most)
            })
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// The body of `POST /api/rooms`. Values are read loosely so that a refusal can name its field.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS),
    ts(type = r#"Pick<Settings, "game"> & Partial<Omit<Settings, "house_rules">>
    & { house_rules?: Partial<HouseRules>, bot?: BotLevel, in_person?: boolean }"#)
)]
pub struct SettingsRequest(pub(crate) Map<String, Value>);

impl SettingsRequest {
    /// The bot that the room's creator is to play at once.
    pub fn bot(&self) -> Result<Option<BotLevel>, Refusal> {
        let level = Option::deserialize(self.0.get("bot").unwrap_or(&Value::Null));
        level.map_err(|_| bad("bot", r#"must be "easy", "normal" or "hard""#))
    }

    pub fn is_in_person(&self) -> Result<bool, Refusal> {
        Ok(switch("in_person", self.0.get("in_person").unwrap_or(&Value::Null))? == Some(true))
    }
}

/// The fields of a [`SettingsRequest`] that are to change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS),
    ts(
        type = r#"(Partial<Omit<Settings, "house_rules">> & { house_rules?: Partial<HouseRules> })"#
    )
)]
pub struct SettingsChange(Map<String, Value>);

impl SettingsChange {
    pub fn to_game(game: GameKind, house_rules: &BTreeMap<String, bool>) -> Self {
        let fields = [("game", json!(game)), ("house_rules", json!(house_rules))];
        Self(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

#[cfg(feature = "describe")]
mod schema;

impl GameKind {
    pub fn read(name: &Value) -> Result<Self, Refusal> {
        Self::deserialize(name).map_err(|_| {
            let names = Self::ALL.iter().map(|game| json!(game).to_string());
            bad("game", &format!("must be {}", names.collect::<Vec<_>>().join(" or ")))
        })
    }

    /// The numbers that a host sets for this game, in the order of the form.
    pub fn numbers(self) -> Vec<NumberOption> {
        [&[TURN_SECONDS, CHIPS, self.max_players()], self.spec().numbers].concat()
    }

    fn max_players(self) -> NumberOption {
        NumberOption {
            name: "max_players",
            range: self.players(),
            usual: self.spec().usual_players,
            field: |settings| &mut settings.max_players,
        }
    }
}

impl Settings {
    pub fn defaults(game: GameKind) -> Self {
        let mut settings = Self {
            game,
            turn_seconds: 0,
            chips: 0,
            max_players: 0,
            hands: 0,
            rounds: 0,
            house_rules: HouseRules::default(),
            listed: false,
            spectators: false,
            name: String::new(),
            forfeit: String::new(),
        };
        for option in game.numbers() {
            *(option.field)(&mut settings) = option.usual;
        }
        settings
    }

    /// Empty if it is not set.
    pub fn text(&self, setting: TextSetting) -> &str {
        match setting {
            TextSetting::Name => &self.name,
            TextSetting::Forfeit => &self.forfeit,
        }
    }

    pub fn text_mut(&mut self, setting: TextSetting) -> &mut String {
        match setting {
            TextSetting::Name => &mut self.name,
            TextSetting::Forfeit => &mut self.forfeit,
        }
    }

    /// For wherever a host's words could not be reported, or taken back.
    pub fn without_texts(&self) -> Self {
        Self { name: String::new(), forfeit: String::new(), ..*self }
    }

    /// What a change does not name stays, except that another game starts from its own seats, and
    /// drops the house rules that it lacks. It must leave room for the `seated`.
    pub fn changed(
        &self,
        SettingsChange(mut asked): SettingsChange,
        seated: u32,
        in_person: bool,
    ) -> Result<Self, Refusal> {
        asked.retain(|_, value| !value.is_null());
        if asked.insert("in_person".to_owned(), in_person.into()).is_some_and(|it| it != in_person)
        {
            return Err(bad("in_person", "is fixed when a room is made"));
        }
        let game = asked.get("game").map_or(Ok(self.game), GameKind::read)?;
        let most = *game.players().end();
        let (mut kept, mut rules) = (self.clone(), self.house_rules);
        if game != self.game {
            kept.house_rules = HouseRules::default();
            for rule in game.spec().house_rules {
                *(rule.field)(&mut kept.house_rules) = *(rule.field)(&mut rules);
            }
            kept.max_players = game.spec().usual_players.max(seated).min(most);
        }
        let Value::Object(mut merged) = json!(kept) else { return Ok(kept) };
        for (name, value) in asked {
            match (merged.get_mut(&name), value) {
                (Some(Value::Object(rules)), Value::Object(named)) => rules.extend(named),
                (_, value) => drop(merged.insert(name, value)),
            }
        }
        let changed = Self::try_from(SettingsRequest(merged))?;
        if seated > most {
            let demand = format!("takes at most {most} players, and {seated} are seated");
            return Err(bad("game", &demand).within(*game.players().start(), most));
        }
        if seated > changed.max_players {
            let demand = format!("must be from {seated} to {most}, since {seated} are seated");
            return Err(bad("max_players", &demand).within(seated, most));
        }
        Ok(changed)
    }

    fn check_in_person(&self, asked: &Value) -> Result<(), Refusal> {
        let misfits = [
            ("game", self.game == GameKind::Blackjack, "must be Indian Poker"),
            ("listed", self.listed, "must be off"),
            ("bot", !asked["bot"].is_null(), "must be left out"),
            ("bot_takes_over", self.house_rules.bot_takes_over, "must be off"),
        ];
        match misfits.into_iter().find(|(_, is_wrong, _)| *is_wrong) {
            Some((field, _, demand)) => Err(bad(field, &format!("{demand} round one table"))),
            None => Ok(()),
        }
    }

    fn read_number(&mut self, option: &NumberOption, asked: &Value) -> Result<(), Refusal> {
        let NumberOption { name, range, field, .. } = option;
        if let Some(number) = whole_number(asked, name, range)? {
            *field(self) = number;
        }
        Ok(())
    }

    fn read_house_rules(&mut self, asked: &Value) -> Result<(), Refusal> {
        let own = self.game.spec().house_rules;
        for rule in own {
            *(rule.field)(&mut self.house_rules) =
                self.listed && rule.on_if_listed_for.is_some_and(|seats| self.max_players >= seats);
        }
        let asked = match asked {
            Value::Null => return Ok(()),
            Value::Object(asked) => asked,
            _ => return Err(bad("house_rules", "must be an object")),
        };
        for (name, value) in asked {
            let mut known = GameKind::ALL.iter().flat_map(|game| game.spec().house_rules);
            let rule = (known.find(|rule| rule.name == name))
                .ok_or_else(|| bad("house_rules", &format!("has no rule named {name:?}")))?;
            let is_on = (rule.field)(&mut self.house_rules);
            *is_on = switch(name, value)?.unwrap_or(*is_on);
            if *is_on && !own.iter().any(|rule| rule.name == name) {
                return Err(bad(name, "is a rule of another game"));
            }
        }
        if self.house_rules.holdem && self.house_rules.twists {
            return Err(bad("twists", "and holdem exclude each other"));
        }
        Ok(())
    }
}

impl TryFrom<SettingsRequest> for Settings {
    type Error = Refusal;

    fn try_from(request: SettingsRequest) -> Result<Self, Refusal> {
        let in_person = request.is_in_person()?;
        let asked = Value::Object(request.0);
        let game = match &asked["game"] {
            Value::Null if in_person => GameKind::IndianPokerParty,
            name => GameKind::read(name)?,
        };
        let mut settings = Self::defaults(game);
        let seconds = &asked[TURN_SECONDS.name];
        let has_no_clock = in_person && (seconds.is_null() || seconds.as_f64() == Some(0.0));
        for option in game.numbers() {
            if has_no_clock && option.name == TURN_SECONDS.name {
                settings.turn_seconds = 0;
            } else {
                settings.read_number(&option, &asked)?;
            }
        }
        settings.listed = switch("listed", &asked["listed"])?.unwrap_or(false);
        settings.read_house_rules(&asked["house_rules"])?;
        settings.spectators = switch("spectators", &asked["spectators"])?.unwrap_or(false);
        for setting in TextSetting::ALL {
            *settings.text_mut(setting) = setting.read(&asked)?;
        }
        if in_person {
            settings.check_in_person(&asked)?;
        }
        Ok(settings)
    }
}

/// None if it is not given.
pub(crate) fn whole_number(
    asked: &Value,
    name: &str,
    range: &RangeInclusive<u32>,
) -> Result<Option<u32>, Refusal> {
    let (min, max) = (*range.start(), *range.end());
    match asked[name].as_f64() {
        _ if asked[name].is_null() => Ok(None),
        Some(n) if n.fract() == 0.0 && (min.into()..=max.into()).contains(&n) => Ok(Some(n as u32)),
        _ => {
            Err(bad(name, &format!("must be a whole number from {min} to {max}")).within(min, max))
        }
    }
}

fn switch(field: &str, value: &Value) -> Result<Option<bool>, Refusal> {
    Option::deserialize(value).map_err(|_| bad(field, "must be true or false"))
}

pub(crate) fn bad(field: &str, demand: &str) -> Refusal {
    Refusal::new(ErrorCode::BadSetting, format!("{field} {demand}.")).in_field(field)
}
