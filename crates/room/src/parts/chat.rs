//! What has been said and done lately, which a returning player is shown.

use std::mem::discriminant;

use games::Seat;
use protocol::{Event, LogEntry, RoomEvent};
use serde::{Deserialize, Serialize};
use tables::{Game, retrace};

use super::{Roster, keep_last};
use crate::{
    PlayerId,
    ids::Who,
    outbox::{Happening, Outbox, Saved},
};

// Each has its own allowance, so that nothing but chat can push out the chat that a report quotes.
const MOST_CHAT: usize = 50;
const MOST_ROOM_EVENTS: usize = 20;
const MOST_PLAY: usize = 24;
/// More than a room can hold at once.
const MOST_STRANGERS: usize = 100;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Chat(Line),
    Event(RoomEvent<Who>),
    /// This many of the game's events. Its record gives them again, and written out they would
    /// double the row that every action saves.
    Played(usize),
}

/// What someone said, and the seat that they said it from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Line {
    pub seat: Option<Seat>,
    pub player: PlayerId,
    pub text: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Chat(Saved<Transcript>);

#[derive(Default, Serialize, Deserialize)]
struct Transcript {
    log: Vec<Entry>,
    /// Who came without the trusted link, and how many of the entries are from before they did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    strangers: Vec<(PlayerId, usize)>,
}

impl Transcript {
    /// Adds the entry, and keeps the latest `most` of its kind.
    fn push(&mut self, entry: Entry, most: usize) {
        let kind = discriminant(&entry);
        self.log.push(entry);
        let mut alike = (0..self.log.len()).filter(|&at| discriminant(&self.log[at]) == kind);
        if let Some(oldest) = alike.nth_back(most) {
            self.remove(oldest);
        }
    }

    fn remove_where(&mut self, test: impl Fn(&Entry) -> bool) {
        while let Some(at) = self.log.iter().rposition(&test) {
            self.remove(at);
        }
    }

    fn remove(&mut self, at: usize) {
        self.log.remove(at);
        self.strangers.iter_mut().for_each(|(_, before)| *before -= usize::from(at < *before));
    }
}

impl Chat {
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        let entries = self.0.log.iter();
        entries.filter_map(|entry| if let Entry::Chat(line) = entry { Some(line) } else { None })
    }

    /// Everyone whom a line or an event names.
    pub fn named(&self) -> Vec<&PlayerId> {
        let mut named = Vec::from_iter(self.lines().map(|line| &line.player));
        for entry in &self.0.log {
            if let Entry::Event(event) = entry {
                event.map_names(|who| named.extend(who.player()));
            }
        }
        named
    }

    /// Someone has a new place. A code can be guessed, so without the trusted link they read only
    /// what is said after their first arrival.
    pub fn admit(&mut self, player: &PlayerId, is_trusted: bool, out: &mut Outbox) {
        let known = self.0.strangers.iter().position(|(id, _)| id == player);
        let Transcript { log, strangers } = self.0.edit(out);
        let stranger = known.map_or((player.clone(), log.len()), |at| strangers.remove(at));
        strangers.extend(Some(stranger).filter(|_| !is_trusted));
        keep_last(strangers, MOST_STRANGERS);
    }

    /// What `reader` may see, oldest first. `game` is the one on the table.
    pub fn entries(
        &self,
        reader: &PlayerId,
        game: Option<&Game>,
        roster: &Roster,
    ) -> Vec<LogEntry> {
        let mut events = Vec::new();
        if let Some(game) = game {
            // It was played once, so it plays again.
            let _ = retrace(&game.record(), game.version, usize::MAX, &mut |_, played, _| {
                events.extend(played.events)
            });
        }
        let mut newest_first = events.into_iter().rev().take(MOST_PLAY).map(LogEntry::Event);
        let mut entries = Vec::new();
        let hidden = self.0.strangers.iter().find(|(id, _)| id == reader).map_or(0, |it| it.1);
        for (at, entry) in self.0.log.iter().enumerate().rev() {
            match entry {
                Entry::Chat(_) if at < hidden => {}
                Entry::Chat(line) => entries.push(LogEntry::Chat(roster.chat_line(line))),
                Entry::Event(event) => entries
                    .push(LogEntry::Event(Event::Room(event.map_names(|who| roster.name(who))))),
                Entry::Played(count) => entries.extend(newest_first.by_ref().take(*count)),
            }
        }
        entries.reverse();
        entries
    }

    pub fn add_line(&mut self, line: Line, out: &mut Outbox) {
        out.keep_open();
        self.0.edit(out).push(Entry::Chat(line), MOST_CHAT);
    }

    pub fn add_event(&mut self, event: &Happening, out: &mut Outbox) {
        let transcript = self.0.edit(out);
        match (event, transcript.log.last_mut()) {
            (Happening::Room(event), _) => {
                transcript.push(Entry::Event(event.clone()), MOST_ROOM_EVENTS)
            }
            (_, Some(Entry::Played(count))) => *count = count.saturating_add(1),
            _ => transcript.push(Entry::Played(1), MOST_PLAY),
        }
    }

    /// A game's events name seats, which mean nothing once the seating changes.
    pub fn forget_play(&mut self, out: &mut Outbox) {
        self.0.edit(out).remove_where(|entry| matches!(entry, Entry::Played(_)));
    }

    /// Makes a guest's lines and events the account's.
    pub fn attribute(&mut self, from: &str, to: &str, out: &mut Outbox) {
        let heir = |who: &Who| match who {
            Who::Player(player) if player == from => Who::Player(to.to_owned()),
            other => other.clone(),
        };
        for entry in &mut self.0.edit(out).log {
            match entry {
                Entry::Chat(line) if line.player == from => to.clone_into(&mut line.player),
                Entry::Event(event) => *event = event.map_names(heir),
                _ => {}
            }
        }
    }

    /// Whether they had said anything.
    pub fn forget_speaker(&mut self, player: &str, out: &mut Outbox) -> bool {
        let is_theirs = |entry: &Entry| matches!(entry, Entry::Chat(it) if it.player == player);
        let had_spoken = self.0.log.iter().any(is_theirs);
        if had_spoken {
            self.0.edit(out).remove_where(is_theirs);
        }
        had_spoken
    }
}
