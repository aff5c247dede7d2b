//! The name and picture of everyone whom the room may have to show. All other parts hold ids alone.

use protocol::{Barred, ChatLine, Event, Spectator, ladder::Character};
use serde::{Deserialize, Serialize};

use super::{Line, Written};
use crate::{
    PlayerId,
    ids::Who,
    outbox::{Happening, Outbox, Saved},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Roster(Saved<Vec<Person>>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Person {
    player: PlayerId,
    nickname: String,
    #[serde(default)]
    avatar: String,
}

impl Roster {
    /// The authors of `texts` have no name until their accounts have been read.
    pub fn new(barred: &[Barred], texts: &[Written]) -> Self {
        let barred = barred.iter().map(|it| (it.player.clone(), it.nickname.clone()));
        let authors = texts.iter().map(|it| (it.player.clone(), String::new()));
        let person = |(player, nickname)| Person { player, nickname, avatar: String::new() };
        Self(Saved::new(barred.chain(authors).map(person).collect()))
    }

    pub fn knows(&self, player: &str) -> bool {
        self.find(player).is_some()
    }

    pub fn nickname(&self, player: &str) -> String {
        self.find(player).map(|person| person.nickname.clone()).unwrap_or_default()
    }

    pub fn name(&self, who: &Who) -> String {
        match who {
            Who::Player(player) => self.nickname(player),
            Who::Named { name } => name.clone(),
        }
    }

    /// None for a bot that the host added.
    pub fn avatar(&self, who: &Who) -> Option<String> {
        match who {
            Who::Player(player) => self.find(player).map(|person| person.avatar.clone()),
            Who::Named { name } => Character::named(name).map(Character::picture),
        }
    }

    pub fn event(&self, happening: &Happening) -> Event {
        match happening {
            Happening::Room(event) => Event::Room(event.map_names(|who| self.name(who))),
            Happening::Game(event) => event.clone(),
        }
    }

    pub fn chat_line(&self, line: &Line) -> ChatLine {
        let Line { seat, player, text } = line.clone();
        ChatLine { seat, nickname: self.nickname(&player), player, text }
    }

    pub fn spectator(&self, player: &PlayerId) -> Spectator {
        Spectator { player: player.clone(), nickname: self.nickname(player) }
    }

    pub fn barred(&self, player: &PlayerId) -> Barred {
        Barred { player: player.clone(), nickname: self.nickname(player) }
    }

    /// Adds the player, or brings them up to date.
    pub fn note(&mut self, player: &str, nickname: &str, avatar: &str, out: &mut Outbox) {
        let person =
            Person { player: player.into(), nickname: nickname.into(), avatar: avatar.into() };
        if self.find(player) != Some(&person) {
            let people = self.0.edit_table(out);
            people.retain(|other| other.player != player);
            people.push(person);
        }
    }

    pub fn keep_only(&mut self, stays: impl Fn(&PlayerId) -> bool, out: &mut Outbox) {
        if !self.0.iter().all(|person| stays(&person.player)) {
            self.0.edit(out).retain(|person| stays(&person.player));
        }
    }

    fn find(&self, player: &str) -> Option<&Person> {
        self.0.iter().find(|person| person.player == player)
    }
}
