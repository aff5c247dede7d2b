//! Who wrote the room's name and its forfeit.

use protocol::{Settings, TextSetting};
use serde::{Deserialize, Serialize};

use crate::{
    PlayerId,
    outbox::{Outbox, Saved},
};

/// Of each setting, so that taking a rude one down does not keep it out of a report.
const MOST_REMEMBERED: usize = 3;

/// A name or a forfeit, with the host who set it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub setting: TextSetting,
    pub player: PlayerId,
    pub text: String,
}

impl Written {
    /// Each text that `settings` has, as this player's.
    pub fn all_in(settings: &Settings, player: &str) -> Vec<Self> {
        let set = TextSetting::ALL.into_iter().filter(|&it| !settings.text(it).is_empty());
        set.map(|it| Self { setting: it, player: player.into(), text: settings.text(it).into() })
            .collect()
    }
}

/// Oldest first.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Texts(Saved<Vec<Written>>);

impl Texts {
    pub fn new(written: Vec<Written>) -> Self {
        Self(Saved::new(written))
    }

    pub fn lately(&self) -> &[Written] {
        &self.0
    }

    pub fn authors(&self) -> impl Iterator<Item = &PlayerId> {
        self.0.iter().map(|it| &it.player)
    }

    /// Those that are still on show.
    pub fn in_force(&self, settings: &Settings) -> Vec<Written> {
        let latest = |setting| self.0.iter().rfind(|it| it.setting == setting);
        let latest = TextSetting::ALL.into_iter().filter_map(latest);
        latest.filter(|it| it.text == settings.text(it.setting)).cloned().collect()
    }

    /// A text that `host` left as it was stays its author's.
    pub fn note(&mut self, old: &Settings, new: &Settings, host: &str, out: &mut Outbox) {
        for written in Written::all_in(new, host) {
            let setting = written.setting;
            if written.text != old.text(setting) {
                let all = self.0.edit(out);
                all.push(written);
                let mut alike = (0..all.len()).filter(|&at| all[at].setting == setting);
                if let Some(oldest) = alike.nth_back(MOST_REMEMBERED) {
                    all.remove(oldest);
                }
            }
        }
    }

    pub fn attribute(&mut self, from: &str, to: &str, out: &mut Outbox) {
        let theirs = self.0.edit(out).iter_mut().filter(|it| it.player == from);
        theirs.for_each(|it| to.clone_into(&mut it.player));
    }

    /// Takes all that they wrote out of the room.
    pub fn forget_author(
        &mut self,
        player: &str,
        settings: &mut Saved<Settings>,
        out: &mut Outbox,
    ) {
        for written in self.in_force(settings).iter().filter(|it| it.player == player) {
            settings.edit_table(out).text_mut(written.setting).clear();
        }
        self.0.edit(out).retain(|it| it.player != player);
    }
}
