//! A room where one player duels the ladder's characters. No other room has a tell.

use bots::indian_poker::ladder::{self, HIGHEST_LOW, LADDER};
use games::indian_poker::Sight;
use protocol::{
    BotLevel, ErrorCode, Refusal,
    ladder::{ChallengeRequest, ChallengeView, Character, Expression, Lesson, Rung, Tell},
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::outbox::{Outbox, Saved};

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Challenge(Saved<Option<Duel>>);

#[derive(Serialize, Deserialize)]
struct Duel {
    character: Character,
    /// How many rungs the player has climbed, here or before.
    beaten: usize,
    #[serde(flatten)]
    game: Faces,
}

/// Of the game on the table.
#[derive(Default, Serialize, Deserialize)]
struct Faces {
    /// Stored with its round, so that nothing a player does can draw it again.
    face: Option<(u32, Expression)>,
    shown: u32,
    /// It would give a card away, so it is told only with the result.
    right: u32,
    won: bool,
}

impl Challenge {
    pub fn new(character: Character, beaten: usize) -> Self {
        Self(Saved::new(Some(Duel { character, beaten, game: Faces::default() })))
    }

    pub fn is_off(&self) -> bool {
        self.0.is_none()
    }

    pub fn character(&self) -> Option<Character> {
        self.0.as_ref().map(|duel| duel.character)
    }

    pub fn opponent_for(&self, request: ChallengeRequest) -> Result<Character, Refusal> {
        let message = "Characters play only in a room made by POST /api/ladder.";
        let duel = self.0.as_ref().ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, message));
        request.opponent(duel?.beaten)
    }

    pub fn meet(&mut self, character: Character, out: &mut Outbox) {
        if let Some(duel) = self.edit(out) {
            duel.character = character;
        }
    }

    pub fn forget_game(&mut self, out: &mut Outbox) {
        if let Some(duel) = self.edit(out) {
            duel.game = Faces::default();
        }
    }

    /// `sight` is the character's. Its face changes only with the round.
    pub fn look_at(&mut self, sight: &Sight, rng: &mut StdRng, out: &mut Outbox) {
        let Some(Duel { character, game, .. }) = self.edit(out) else { return };
        if game.face.is_some_and(|(round, _)| round == sight.round) {
            return;
        }
        let drawn = strategy(*character).expression(sight, rng);
        game.face = Some((sight.round, expression(drawn)));
        if let Some(tell) = strategy(*character).tell.filter(|tell| tell.expression == drawn) {
            game.shown += 1;
            game.right +=
                u32::from(tell.means_low() == (ladder::rivals_rank(sight) <= HIGHEST_LOW));
        }
    }

    pub fn end_game(&mut self, won: bool, out: &mut Outbox) {
        if let Some(duel) = self.edit(out) {
            (duel.game.face, duel.game.won) = (None, won);
            duel.beaten = duel.beaten.max(duel.character.rung() + usize::from(won));
        }
    }

    pub fn view(&self) -> Option<ChallengeView> {
        let Duel { character, beaten, game } = self.0.as_ref()?;
        let lesson = Lesson { tell: tell(*character), shown: game.shown, right: game.right };
        Some(ChallengeView {
            character: *character,
            expression: game.face.map(|(_, expression)| expression),
            lesson: game.won.then_some(lesson),
            next: character.next().filter(|next| next.rung() <= *beaten),
        })
    }

    /// An ordinary room is not marked as changed.
    fn edit(&mut self, out: &mut Outbox) -> Option<&mut Duel> {
        self.0.as_ref()?;
        self.0.edit_table(out).as_mut()
    }
}

/// The ladder as a player who has `beaten` so many may see it.
pub fn rungs(beaten: usize) -> [Rung; 6] {
    Character::ALL.map(|character| Rung {
        character,
        open: character.rung() <= beaten,
        beaten: character.rung() < beaten,
        tell: tell(character).filter(|_| character.rung() < beaten),
    })
}

pub(crate) fn strategy(character: Character) -> &'static ladder::Character {
    &LADDER[character.rung()]
}

/// The level that a character is nearest to. The last one plays as that level does.
pub(crate) fn level(character: Character) -> BotLevel {
    match character {
        Character::Poppy | Character::Bruno => BotLevel::Easy,
        Character::Tori | Character::Otto => BotLevel::Normal,
        Character::Miho | Character::Zero => BotLevel::Hard,
    }
}

fn tell(character: Character) -> Option<Tell> {
    let tell = strategy(character).tell?;
    Some(Tell { expression: expression(tell.expression), low: tell.means_low() })
}

fn expression(drawn: ladder::Expression) -> Expression {
    match drawn {
        ladder::Expression::Calm => Expression::Calm,
        ladder::Expression::Grin => Expression::Grin,
        ladder::Expression::Glance => Expression::Glance,
        ladder::Expression::Twitch => Expression::Twitch,
        ladder::Expression::Pause => Expression::Pause,
        ladder::Expression::Frown => Expression::Frown,
    }
}
