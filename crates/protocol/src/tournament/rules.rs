//! Reads what an organiser asks for.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::TournamentRules;
use crate::{
    GameKind, Refusal, Settings, SettingsRequest,
    settings::{bad, whole_number},
};

pub const PLAYERS: RangeInclusive<u32> = 4..=64;
pub const SWISS_ROUNDS: RangeInclusive<u32> = 0..=7;
pub const USUAL_SWISS_ROUNDS: u32 = 3;
pub const CUTS: [u32; 5] = [0, 2, 4, 8, 16];
pub const USUAL_CUT: u32 = 4;
pub const BANK_SECONDS: RangeInclusive<u32> = 10..=900;
pub const USUAL_BANK_SECONDS: u32 = 180;

/// The body of `POST /api/tournaments`. Values are read loosely so that a refusal can name its field.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS, schemars::JsonSchema),
    ts(
        type = r#"Partial<Omit<TournamentRules, "duel"> & Pick<Settings, "turn_seconds" | "chips">>
    & { house_rules?: Partial<HouseRules> }"#
    )
)]
pub struct RulesRequest(Map<String, Value>);

impl TryFrom<RulesRequest> for TournamentRules {
    type Error = Refusal;

    fn try_from(RulesRequest(mut asked): RulesRequest) -> Result<Self, Refusal> {
        let fixed = [
            ("game", json!(GameKind::IndianPoker)),
            ("max_players", json!(2)),
            ("spectators", json!(true)),
            ("listed", json!(false)),
            ("in_person", json!(false)),
            ("forfeit", json!("")),
            ("bot", Value::Null),
        ];
        for (field, value) in fixed {
            let given = asked.insert(field.to_owned(), value.clone());
            if given.is_some_and(|given| !given.is_null() && given != value) {
                return Err(bad(field, &format!("is always {value} in a tournament")));
            }
        }
        let duel = Settings::try_from(SettingsRequest(asked.clone()))?;
        if duel.house_rules.bot_takes_over {
            return Err(bad("bot_takes_over", "must be off in a tournament"));
        }
        let asked = Value::Object(asked);
        let cut = (whole_number(&asked, "cut", &(0..=u32::MAX)).ok())
            .map(|cut| cut.unwrap_or(USUAL_CUT))
            .filter(|cut| CUTS.contains(cut))
            .ok_or_else(|| bad("cut", "must be 0, 2, 4, 8 or 16").within(0, 16))?;
        let swiss_rounds = whole_number(&asked, "swiss_rounds", &SWISS_ROUNDS)?;
        let bank_seconds = whole_number(&asked, "bank_seconds", &BANK_SECONDS)?;
        Ok(Self {
            name: duel.name.clone(),
            swiss_rounds: swiss_rounds.unwrap_or(USUAL_SWISS_ROUNDS),
            cut,
            bank_seconds: bank_seconds.unwrap_or(USUAL_BANK_SECONDS),
            duel: duel.without_texts(),
        })
    }
}
