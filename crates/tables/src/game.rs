//! A game of any kind, with the deal that it came from.

use std::ops::{Deref, DerefMut};

use games::{
    Seat,
    deal::Deal,
    record::{self, Play, ReplayError},
};
use protocol::{GameKind, GameView, Refusal, Settings};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Change, Mover, Played, Rules, rules::Dealing};

/// It is stored as its record, so the rules' own types are free to change.
pub struct Game {
    rules: Rules,
    /// The [`record::VERSION`] that it was dealt under, which it keeps across an upgrade.
    pub version: u32,
    pub deal: Deal,
}

/// Sees a game after its deal, and after each move.
type Visit<'a> = &'a mut dyn FnMut(&Rules, Played, Mover);

macro_rules! dispatch {
    ($($game:ident $module:ident,)*) => {
        pub fn lobby_view(settings: &Settings, seats: usize) -> GameView {
            match settings.game {
                $(GameKind::$game => crate::$module::Game::lobby_view(settings, seats),)*
            }
        }

        fn deal_rules(settings: &Settings, deal: &Deal) -> Result<(Rules, Played), Refusal> {
            match settings.game {
                $(GameKind::$game => crate::$module::Game::deal(settings, deal)
                    .map(|(game, dealt)| (game.into_rules(), dealt)),)*
            }
        }

        fn resume_rules(play: &Play, version: u32, deal: &Deal) -> Result<Rules, ReplayError> {
            record::check_version(version)?;
            match play {
                $(Play::$game(record) => crate::$module::Game::resume(record, version, deal)
                    .map(Dealing::into_rules),)*
            }
        }

        /// Plays a game again, as far as this many of its `moves`.
        pub fn retrace(play: &Play, version: u32, moves: usize, visit: Visit) -> Result<(), ReplayError> {
            record::check_version(version)?;
            match play {
                $(Play::$game(record) => play_each(
                    crate::$module::Game::redeal(record, version)?,
                    &record.moves[..moves.min(record.moves.len())],
                    visit,
                ),)*
            }
        }
    };
}

games::with_every_game!(dispatch);

fn play_each<G: Dealing>(
    (game, dealt): (G, Played),
    moves: &[G::Move],
    visit: Visit,
) -> Result<(), ReplayError> {
    let mut rules = game.into_rules();
    visit(&rules, dealt, Mover::Room);
    for (number, &step) in (1..).zip(moves) {
        let game: &mut G = rules.as_game_mut().expect("it was made from this game");
        let mover = game.mover(step);
        let played = game.advance(step).map_err(|cause| ReplayError::at_move(number, cause))?;
        visit(&rules, played, mover);
    }
    Ok(())
}

impl Game {
    pub fn start(settings: &Settings, deal: Deal) -> Result<(Self, Played), Refusal> {
        let (rules, dealt) = deal_rules(settings, &deal)?;
        Ok((Self { rules, version: record::VERSION, deal }, dealt))
    }

    /// As `view`, but while a round is live the cards on foreheads are just those that are `shown`.
    pub fn view_showing(&self, viewer: Option<Seat>, shown: impl Fn(Seat) -> bool) -> GameView {
        let mut view = self.view(viewer);
        let live = view.seats.iter_mut().enumerate().filter(|_| view.to_act.is_some());
        for (seat, card) in live.filter_map(|(seat, it)| Some((seat, it.holding.forehead()?))) {
            *card = self.card_of(seat).filter(|_| shown(seat));
        }
        view
    }

    /// None if the rules refuse it, as they always do unless people may drop in.
    pub fn change(&mut self, change: Change) -> Option<Played> {
        if let Rules::DropIn(game) = &mut self.rules { game.change(change) } else { None }
    }

    /// Takes out of a finished game those who joined it and were never dealt in, so that they are
    /// not ranked and it is not counted for them.
    pub fn forget_undealt(&mut self) {
        while let Some(without) = self.drop_in().and_then(|game| game.without_last_join()) {
            let outcome = without.outcome();
            if !outcome.over || !self.outcome().chips.starts_with(&outcome.chips) {
                return;
            }
            self.rules = without;
        }
    }
}

impl Deref for Game {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<D> {
    game: Versioned,
    deal: D,
}

#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
    #[serde(flatten)]
    play: Play,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = Versioned { version: self.version, play: self.record() };
        Stored { game, deal: &self.deal }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { game: Versioned { version, play }, deal } = Stored::deserialize(deserializer)?;
        let rules = resume_rules(&play, version, &deal).map_err(de::Error::custom)?;
        Ok(Self { rules, version, deal })
    }
}

#[cfg(test)]
mod tests {
    use games::deal::Seed;

    use super::*;

    #[test]
    fn a_games_spec_says_truly_whether_people_may_drop_in() {
        for &kind in GameKind::ALL {
            let deal = Deal::new(Seed([0; 32]), vec![None; 2]);
            let (game, _) = Game::start(&Settings::defaults(kind), deal).unwrap();
            assert_eq!(game.drop_in().is_some(), kind.spec().drop_in, "{kind:?}");
        }
    }
}
