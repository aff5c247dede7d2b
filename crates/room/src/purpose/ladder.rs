//! A room where one player duels the ladder's characters. No other room has a tell.

use bots::indian_poker::ladder::{self, HIGHEST_LOW, LADDER};
use games::{Seat, indian_poker::Sight};
use protocol::{
    Action, BotLevel, ClientMessage, ErrorCode, HouseRules, Refusal, Table,
    ladder::{
        ChallengeRequest, ChallengeView, Character, Expression, Lesson, NextStar, Progress, Rung,
        Star, Tell,
    },
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use tables::{Game, indian_poker::action};

use super::{Kind, Lineup, Moment, Purpose, Showing};
use crate::{
    flows::{self, Context},
    parts::Parts,
};

/// The player sits down first.
const CHARACTERS_SEAT: Seat = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ladder {
    character: Character,
    /// What the player has won, here or before.
    #[serde(flatten)]
    progress: Progress,
    #[serde(flatten)]
    game: Faces,
}

/// Of the game on the table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Faces {
    /// Stored with its round, so that nothing a player does can draw it again.
    face: Option<(u32, Expression)>,
    shown: u32,
    /// It would give a card away, so it is told only with the result.
    right: u32,
    won: bool,
    /// Once it is won, the player's stars as they were before.
    before: Option<Progress>,
}

impl Ladder {
    pub fn new(character: Character, progress: Progress) -> Self {
        Self { character, progress, game: Faces::default() }
    }

    /// This character's come first, and then the others' from the foot of the ladder.
    fn next_star(&self, rules: HouseRules) -> Option<NextStar> {
        let after_rematch = self.progress.after_beating(self.character, rules);
        let characters = [self.character].into_iter().chain(Character::ALL);
        characters.filter(|&it| self.progress.has(it, Star::Win)).find_map(|character| {
            let star = Star::ALL.into_iter().find(|&star| !after_rematch.has(character, star))?;
            Some(NextStar { character, star })
        })
    }

    /// `sight` is the character's. Its face changes only with the round.
    fn look_at(&mut self, sight: &Sight, rng: &mut StdRng) {
        let (strategy, game) = (strategy(self.character), &mut self.game);
        if game.face.is_some_and(|(round, _)| round == sight.round) {
            return;
        }
        let drawn = strategy.expression(sight, rng);
        game.face = Some((sight.round, expression(drawn)));
        if let Some(tell) = strategy.tell.filter(|tell| tell.expression == drawn) {
            game.shown += 1;
            game.right +=
                u32::from(tell.means_low() == (ladder::rivals_rank(sight) <= HIGHEST_LOW));
        }
    }
}

impl Kind for Ladder {
    fn may_be_kept(&self) -> bool {
        false
    }

    /// A tell is for one player's eyes, so nobody else comes in, even to watch.
    fn offers_a_live_screen(&self) -> bool {
        false
    }

    fn check_open_to(&self, _player: &str) -> Result<(), Refusal> {
        Err(Refusal::new(ErrorCode::PrivateDuel, "This room is one player's duel with a bot."))
    }

    /// Its seats and rules are the ladder's, and not the host's.
    fn check_allows(&self, message: &ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::*;
        let reseats = matches!(message, AddBot { .. } | AddSeat | Remove { .. } | StandUp { .. });
        if reseats || matches!(message, Settings(_) | NextGame { .. }) {
            let message =
                "A duel with a character cannot be rearranged. Send challenge for another.";
            return Err(Refusal::new(ErrorCode::IllegalAction, message));
        }
        Ok(())
    }

    fn lineup(&self) -> Option<Lineup> {
        let bot = Some((Some(self.character.nickname()), level(self.character)));
        Some(Lineup { people: 1, bot, rated: false, wait: None })
    }

    fn bot_action(&self, game: &Game, rng: &mut StdRng) -> Option<Action> {
        strategy(self.character).own_move(&characters_sight(game)?, rng).map(action)
    }

    fn follow(&mut self, moment: Moment, rng: &mut StdRng) {
        match moment {
            Moment::Moved { game, .. } => {
                characters_sight(game).iter().for_each(|it| self.look_at(it, rng))
            }
            Moment::Ended(finished) => {
                let won = finished.character_beaten().is_some();
                (self.game.face, self.game.won) = (None, won);
                if won {
                    self.game.before = Some(self.progress);
                    self.progress =
                        self.progress.after_beating(self.character, finished.settings.house_rules);
                }
            }
            Moment::Cleared => self.game = Faces::default(),
            Moment::NotDealt(_) | Moment::Left(_) => {}
        }
    }

    fn show(&self, table: &mut Table, _showing: Showing) {
        let Self { character, progress, game } = self;
        let mut new_stars = progress.stars(*character);
        new_stars.retain(|&star| game.before.is_some_and(|it| !it.has(*character, star)));
        let lesson = Lesson { tell: tell(*character), shown: game.shown, right: game.right };
        table.room.alone = true;
        table.challenge = Some(ChallengeView {
            character: *character,
            expression: game.face.map(|(_, expression)| expression),
            lesson: game.won.then_some(lesson),
            next: character.next().filter(|next| next.rung() <= progress.beaten),
            stars: progress.stars(*character),
            new_stars,
            next_star: self.next_star(table.room.settings.house_rules),
        });
    }
}

/// The `challenge` message.
pub(crate) fn challenge(
    room: &mut Parts,
    request: ChallengeRequest,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let Purpose::Ladder(Ladder { character: last, progress, .. }) = *room.purpose else {
        let message = "Characters play only in a room made by POST /api/ladder.";
        return Err(Refusal::new(ErrorCode::IllegalAction, message));
    };
    let character = request.opponent(progress.beaten)?;
    flows::check_can_start(room)?;
    flows::clear_result(room, cx);
    *room.settings.edit_table(&mut cx.out) = request.settings();
    *room.purpose.edit_table(&mut cx.out) = Purpose::Ladder(Ladder::new(character, progress));
    if character != last {
        room.places.dismiss_bots(&mut cx.out);
    }
    flows::line_up(room, cx);
    Ok(())
}

fn characters_sight(game: &Game) -> Option<Sight> {
    Some(game.as_game::<games::indian_poker::Game>()?.sight(Some(CHARACTERS_SEAT)))
}

/// The ladder as a player with this `progress` may see it.
pub fn rungs(progress: Progress) -> [Rung; 6] {
    let beaten = progress.beaten;
    Character::ALL.map(|character| Rung {
        character,
        open: character.rung() <= beaten,
        beaten: character.rung() < beaten,
        stars: progress.stars(character),
        tell: tell(character).filter(|_| character.rung() < beaten),
    })
}

fn strategy(character: Character) -> &'static ladder::Character {
    &LADDER[character.rung()]
}

/// The level that a character is nearest to. The last one plays as that level does.
fn level(character: Character) -> BotLevel {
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
