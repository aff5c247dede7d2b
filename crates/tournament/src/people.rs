//! Everyone whom the tournament may have to show, and what they have said. All else holds ids alone.

use driver::PlayerId;
use protocol::{ChatLine, tournament::Entrant};
use serde::{Deserialize, Serialize};

const MOST_CHAT: usize = 50;
const MOST_BARS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct People {
    known: Vec<Entrant>,
    /// Who said what, oldest first.
    chat: Vec<(PlayerId, String)>,
    /// Removed by the organiser.
    barred: Vec<PlayerId>,
    /// Blocked by the organiser when they last connected.
    blocked: Vec<PlayerId>,
}

impl People {
    pub fn ids(&self) -> impl Iterator<Item = &PlayerId> {
        self.known.iter().map(|it| &it.player)
    }

    pub fn find(&self, player: &str) -> Option<&Entrant> {
        self.known.iter().find(|it| it.player == player)
    }

    pub fn show(&self, player: &str) -> Entrant {
        let unnamed = || Entrant { player: player.to_owned(), ..Entrant::default() };
        self.find(player).cloned().unwrap_or_else(unnamed)
    }

    /// Adds them or brings them up to date. Whether that changed anything.
    pub fn note(&mut self, who: Entrant) -> bool {
        let is_news = self.find(&who.player) != Some(&who);
        if is_news {
            self.known.retain(|other| other.player != who.player);
            self.known.push(who);
        }
        is_news
    }

    /// Forgets whoever has not spoken lately and does not `stay`, and says who that was.
    pub fn keep_only(&mut self, stays: impl Fn(&str) -> bool) -> Vec<PlayerId> {
        let gone: Vec<_> =
            self.ids().filter(|id| !stays(id) && !self.has_spoken(id)).cloned().collect();
        self.known.retain(|it| !gone.contains(&it.player));
        self.blocked.retain(|player| !gone.contains(player));
        gone
    }

    pub fn is_barred(&self, player: &str) -> bool {
        self.barred.iter().any(|it| it == player)
    }

    pub fn bar(&mut self, player: &str) {
        self.barred.retain(|it| it != player);
        push_within(&mut self.barred, player.to_owned(), MOST_BARS);
    }

    pub fn is_blocked(&self, player: &str) -> bool {
        self.blocked.iter().any(|it| it == player)
    }

    /// Whether that changed anything.
    pub fn set_blocked(&mut self, player: &str, is_blocked: bool) -> bool {
        let was_blocked = self.is_blocked(player);
        self.blocked.retain(|it| it != player);
        self.blocked.extend(is_blocked.then(|| player.to_owned()));
        was_blocked != is_blocked
    }

    pub fn say(&mut self, player: &str, text: String) -> ChatLine {
        push_within(&mut self.chat, (player.to_owned(), text.clone()), MOST_CHAT);
        self.line(player, text)
    }

    pub fn lines(&self) -> Vec<ChatLine> {
        self.chat.iter().map(|(player, text)| self.line(player, text.clone())).collect()
    }

    fn line(&self, player: &str, text: String) -> ChatLine {
        let Entrant { player, nickname, .. } = self.show(player);
        ChatLine { seat: None, player, nickname, text }
    }

    pub fn has_spoken(&self, player: &str) -> bool {
        self.chat.iter().any(|(speaker, _)| speaker == player)
    }

    pub fn forget_words(&mut self, player: &str) {
        self.chat.retain(|(speaker, _)| speaker != player);
    }

    /// The account answers for the guest's words. It has the guest's name until its own is read.
    pub fn hand_over(&mut self, from: &str, to: &str) {
        if self.find(to).is_none() {
            self.note(Entrant { player: to.to_owned(), ..self.show(from) });
        }
        let speakers = self.chat.iter_mut().map(|(speaker, _)| speaker);
        let named = speakers.chain(&mut self.barred).chain(&mut self.blocked);
        named.filter(|it| *it == from).for_each(|it| to.clone_into(it));
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}
