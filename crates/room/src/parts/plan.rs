//! The game that the host has chosen to follow the one in play.

use std::collections::BTreeMap;

use protocol::{GameKind, SettingsChange};
use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    outbox::{Outbox, Saved},
};

/// Changing the game clears the result, so the players first get this long to read it.
const TIME_TO_READ: Millis = 6_000;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan(Saved<Option<Switch>>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Switch {
    game: GameKind,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    house_rules: BTreeMap<String, bool>,
    /// None until the game in play has ended.
    at: Option<Millis>,
}

impl Plan {
    pub fn game(&self) -> Option<GameKind> {
        self.0.as_ref().map(|switch| switch.game)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0.as_ref()?.at
    }

    pub fn change(&self) -> Option<SettingsChange> {
        self.0.as_ref().map(|switch| SettingsChange::to_game(switch.game, &switch.house_rules))
    }

    pub fn set(&mut self, game: GameKind, house_rules: BTreeMap<String, bool>, out: &mut Outbox) {
        let switch = Some(Switch { game, house_rules, at: None });
        if *self.0 != switch {
            *self.0.edit_table(out) = switch;
        }
    }

    pub fn withdraw(&mut self, out: &mut Outbox) {
        if self.0.is_some() {
            *self.0.edit_table(out) = None;
        }
    }

    /// Pages show the result at `shown_at`, after the last reveal.
    pub fn end_game(&mut self, shown_at: Millis, out: &mut Outbox) {
        if let Some(switch) = self.0.edit(out) {
            switch.at = Some(shown_at + TIME_TO_READ);
        }
    }
}
