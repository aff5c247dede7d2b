//! One game and its clocks, from the deal until its result is cleared, whichever game it is.

use std::ops::Range;

use games::{
    Seat,
    deal::{Commitment, Deal, Seed},
    record::Record,
};
use protocol::{Action, Award, BotLevel, EndCause, ErrorCode, Phase, Refusal, RoomEvent, Settings};
use rand::{RngExt, rngs::StdRng};
use serde::{Deserialize, Serialize};
use tables::{Change, FinishedGame, Forced, Game, Played};

use super::{Places, Roster, is_default};
use crate::{
    Millis,
    flows::Context,
    ids::Turn,
    outbox::{Outbox, Saved},
};

/// Drawn without regard to the cards, so a bot's pause gives nothing away.
const BOT_PAUSE: Range<Millis> = 700..2_000;
/// A page drops the oldest scenes rather than fall further behind than this: two reveals.
const LONGEST_BACKLOG: Millis = 2 * protocol::indian_poker::REVEAL_MS;
const LONGEST_PAUSE: Millis = protocol::LONGEST_PAUSE_MINUTES * 60_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Sitting(Saved<Course>);

#[derive(Serialize, Deserialize)]
struct Course {
    turn: Turn,
    /// The server's seed for the next game.
    next_seed: Seed,
    /// None in the lobby.
    #[serde(rename = "sitting")]
    dealt: Option<Dealt>,
}

/// Only ever lent out for reading.
#[derive(Serialize, Deserialize)]
pub(crate) struct Dealt {
    pub id: String,
    #[serde(flatten)]
    pub game: Game,
    pub rated: bool,
    deadline: Millis,
    bot_acts_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hold: Option<Hold>,
    /// The round in which too few players were left, for as long as that lasts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub short_since: Option<u32>,
    /// The last turn whose clock was started again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted: Option<Turn>,
    /// A player has started a countdown on this turn, which had no clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurried: bool,
    pub ended: Option<Ended>,
}

/// The game's clocks stand at `since`. They are moved on by the time lost when it ends.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Hold {
    since: Millis,
    pub until: Millis,
    /// Otherwise the game is waiting for players.
    pub paused: bool,
}

impl Dealt {
    /// What is left of the turn.
    pub fn remaining(&self, now: Millis) -> Millis {
        self.deadline.saturating_sub(self.clock(now))
    }

    fn clock(&self, now: Millis) -> Millis {
        self.hold.map_or(now, |hold| hold.since)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Ended {
    pub cause: EndCause,
    pub leavers: Vec<Seat>,
    #[serde(default)]
    pub awards: Vec<Award>,
}

impl Course {
    fn in_play(&mut self) -> Option<&mut Dealt> {
        self.dealt.as_mut().filter(|dealt| dealt.ended.is_none())
    }
}

impl Sitting {
    pub fn new(rng: &mut StdRng) -> Self {
        Self(Saved::new(Course { turn: Turn(0), next_seed: Seed(rng.random()), dealt: None }))
    }

    pub fn phase(&self) -> Phase {
        match self.dealt() {
            None => Phase::Lobby,
            Some(Dealt { ended: None, .. }) => Phase::Playing,
            Some(_) => Phase::Over,
        }
    }

    pub fn turn(&self) -> Turn {
        self.0.turn
    }

    /// The game on the table, in play or over.
    pub fn dealt(&self) -> Option<&Dealt> {
        self.0.dealt.as_ref()
    }

    pub fn in_play(&self) -> Option<&Dealt> {
        self.dealt().filter(|dealt| dealt.ended.is_none())
    }

    /// What players may send their seeds for. None during a game.
    pub fn next_commitment(&self) -> Option<Commitment> {
        self.in_play().is_none().then(|| self.0.next_seed.commitment())
    }

    /// When a hold ends. Without one, when the turn runs out or a bot acts, whichever is first.
    pub fn deadline(&self) -> Option<Millis> {
        let dealt = self.in_play()?;
        let running = dealt.deadline.min(dealt.bot_acts_at.unwrap_or(Millis::MAX));
        Some(dealt.hold.map_or(running, |hold| hold.until))
    }

    pub fn hold(&self) -> Option<Hold> {
        self.in_play()?.hold
    }

    pub fn is_paused(&self) -> bool {
        self.hold().is_some_and(|hold| hold.paused)
    }

    pub fn has_restarted_this_turn(&self) -> bool {
        self.in_play().is_some_and(|dealt| dealt.restarted == Some(self.turn()))
    }

    /// How much longer a page may be showing the reveals of earlier moves.
    pub fn backlog(&self, turn_time: Millis, now: Millis) -> Millis {
        let remaining = self.in_play().map_or(0, |dealt| dealt.remaining(now));
        remaining.saturating_sub(turn_time).min(LONGEST_BACKLOG)
    }

    pub fn is_out_of_time(&self, now: Millis) -> bool {
        self.in_play().is_some_and(|dealt| dealt.hold.is_none() && dealt.deadline <= now)
    }

    pub fn check_in_play(&self) -> Result<&Dealt, Refusal> {
        self.in_play().ok_or_else(no_game)
    }

    pub fn waiting_bot(&self, places: &Places) -> Option<(Seat, BotLevel)> {
        let waiting = self.in_play()?.game.waiting_on();
        waiting.into_iter().find_map(|seat| Some((seat, places[seat].bot()?)))
    }

    pub fn check_between_games(&self) -> Result<(), Refusal> {
        match self.in_play() {
            Some(_) => Err(Refusal::new(ErrorCode::GameUnderWay, "A game is under way.")),
            None => Ok(()),
        }
    }

    /// The game, if `turn` is the turn in play and `seat` has yet to act on it.
    pub fn check_turn(&self, seat: Seat, turn: Turn) -> Result<&Game, Refusal> {
        let dealt = self.check_in_play()?;
        if turn != self.turn() {
            let message =
                format!("That was for turn {}, and this is turn {}.", turn.0, self.turn().0);
            return Err(Refusal::new(ErrorCode::StaleTurn, message));
        }
        if !dealt.game.may_act(seat) {
            return Err(Refusal::new(ErrorCode::NotYourTurn, "It is not your turn."));
        }
        Ok(&dealt.game)
    }

    /// Shuffles for those who are staying. Nothing changes until [`Self::begin`].
    pub fn prepare(&self, settings: &Settings, places: &Places) -> Result<(Game, Played), Refusal> {
        let deal = Deal::new(
            self.0.next_seed,
            places.seated_people_and_bots().map(|member| member.seed()).collect(),
        );
        Game::start(settings, deal)
    }

    pub fn begin(&mut self, game: Game, rated: bool, cx: &mut Context) {
        let course = self.0.edit_table(&mut cx.out);
        course.next_seed = Seed(cx.rng.random());
        let id = hex::encode(cx.rng.random::<[u8; 12]>());
        course.dealt = Some(Dealt {
            id,
            game,
            rated,
            deadline: cx.now,
            bot_acts_at: None,
            hold: None,
            short_since: None,
            restarted: None,
            hurried: false,
            ended: None,
        });
        cx.out.announce(RoomEvent::GameStarted);
    }

    /// If the action takes a turn, check that first.
    pub fn act(&mut self, seat: Seat, action: Action, out: &mut Outbox) -> Result<Played, Refusal> {
        let act =
            |course: &mut Course| course.in_play().ok_or_else(no_game)?.game.act(seat, action);
        self.0.edit_if(out, act, Result::is_ok)
    }

    /// A move that no player can be refused, such as a timeout. None unless a game is in play.
    pub fn play(
        &mut self,
        out: &mut Outbox,
        make_move: impl FnOnce(&mut Game) -> Played,
    ) -> Option<Played> {
        self.in_play()?;
        Some(make_move(&mut self.0.edit(out).in_play()?.game))
    }

    /// None if the rules refuse it.
    pub fn change(&mut self, change: Change, out: &mut Outbox) -> Option<Played> {
        self.0.edit_if(out, |course| course.in_play()?.game.change(change), Option::is_some)
    }

    pub fn take_back_leave(&mut self, seat: Seat, out: &mut Outbox) {
        if let Some(dealt) = self.0.edit_table(out).in_play() {
            dealt.game.force(Forced::ComeBack(seat));
            // A stand-in may have been about to play their turn.
            dealt.bot_acts_at.take_if(|_| dealt.game.waiting_on() == [seat]);
        }
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.stop_clocks(LONGEST_PAUSE, true, cx);
    }

    pub fn note_shortage(&mut self, is_short: bool, out: &mut Outbox) {
        if self.in_play().is_some_and(|dealt| dealt.short_since.is_some() != is_short)
            && let Some(dealt) = self.0.edit(out).in_play()
        {
            dealt.short_since = is_short.then(|| dealt.game.view(None).round);
        }
    }

    /// A pause comes first, and the wait begins again after it.
    pub fn wait_for_players(&mut self, waits: bool, cx: &mut Context) {
        match self.hold() {
            None if waits => self.stop_clocks(cx.timing.grace, false, cx),
            Some(Hold { paused: false, .. }) if !waits => self.release_clocks(cx),
            _ => {}
        }
    }

    fn stop_clocks(&mut self, longest: Millis, paused: bool, cx: &mut Context) {
        if let Some(dealt) = self.0.edit_table(&mut cx.out).in_play() {
            dealt.hold = Some(Hold { since: dealt.clock(cx.now), until: cx.now + longest, paused });
        }
    }

    pub fn release_clocks(&mut self, cx: &mut Context) {
        if let Some(dealt) = self.0.edit_table(&mut cx.out).in_play() {
            let lost = cx.now.saturating_sub(dealt.clock(cx.now));
            dealt.hold = None;
            dealt.deadline += lost;
            dealt.bot_acts_at = dealt.bot_acts_at.map(|at| at + lost);
        }
    }

    /// Gives the turn, and a wait for players, their whole time again after a `delay`.
    pub fn restart_clocks(&mut self, delay: Millis, turn_time: Millis, cx: &mut Context) {
        let turn = self.turn();
        if let Some(dealt) = self.0.edit_table(&mut cx.out).in_play() {
            (dealt.restarted, dealt.hurried) = (Some(turn), false);
            dealt.deadline = dealt.deadline.max(dealt.clock(cx.now) + delay + turn_time);
            if let Some(hold) = dealt.hold.as_mut().filter(|hold| !hold.paused) {
                hold.until = cx.now + cx.timing.grace;
            }
        }
    }

    /// Ends the turn after this much `time`, which is a countdown if it is `hurried`.
    pub fn set_time_left(&mut self, time: Millis, hurried: bool, cx: &mut Context) {
        if let Some(dealt) = self.0.edit_table(&mut cx.out).in_play() {
            (dealt.deadline, dealt.hurried) = (dealt.clock(cx.now) + time, hurried);
        }
    }

    /// Whether the bots' pause is over. It answers true once.
    pub fn take_bots_cue(&mut self, now: Millis, out: &mut Outbox) -> bool {
        if self.hold().is_some() {
            return false;
        }
        let take = |course: &mut Course| course.in_play()?.bot_acts_at.take_if(|at| *at <= now);
        self.0.edit_if(out, take, Option::is_some).is_some()
    }

    /// Sets the clocks after a move that the game outlives, given how long the turn of that move
    /// and the turn now in play last.
    pub fn wind(
        &mut self,
        played: &Played,
        [last_turn_time, turn_time]: [Millis; 2],
        places: &Places,
        cx: &mut Context,
    ) {
        let backlog = self.backlog(last_turn_time, cx.now);
        let bot_waits = self.waiting_bot(places).is_some();
        let course = self.0.edit_table(&mut cx.out);
        let Some(dealt) = course.in_play() else { return };
        let watched_at = dealt.clock(cx.now) + played.watch;
        if played.new_turn || played.needs_time {
            // One player's haste must not cost another the time given for a reveal, and a page
            // shows a new one only after those that it has yet to finish.
            let begins_at = dealt.deadline.saturating_sub(last_turn_time).max(watched_at + backlog);
            (dealt.deadline, dealt.hurried) = (begins_at + turn_time, false);
        }
        if played.new_turn || dealt.bot_acts_at.is_none() || !bot_waits {
            dealt.bot_acts_at = bot_waits.then(|| watched_at + cx.rng.random_range(BOT_PAUSE));
        }
        course.turn.0 += u32::from(played.new_turn);
    }

    /// Ends the game if its rules say that it is over, and gives what history keeps of it.
    pub fn end_if_over(
        &mut self,
        cause: EndCause,
        code: &str,
        settings: &Settings,
        places: &Places,
        roster: &Roster,
        cx: &mut Context,
    ) -> Option<FinishedGame> {
        self.in_play().filter(|dealt| dealt.game.outcome().over)?;
        let course = self.0.edit_table(&mut cx.out);
        course.turn.0 += 1;
        let dealt = course.in_play()?;
        dealt.game.forget_undealt();
        let outcome = dealt.game.outcome();
        let members = &places.seats()[..outcome.chips.len()];
        let leavers: Vec<Seat> =
            (0..members.len()).filter(|&seat| members[seat].has_left()).collect();
        dealt.hold = None;
        let finished = FinishedGame {
            id: dealt.id.clone(),
            code: code.to_owned(),
            finished_at: cx.now,
            settings: settings.without_texts(),
            rated: dealt.rated,
            in_person: false,
            cause,
            players: members.iter().map(|member| member.player().cloned()).collect(),
            leavers,
            record: Record {
                version: dealt.game.version,
                play: dealt.game.record(),
                players: members.iter().map(|member| roster.name(member.who())).collect(),
                deal: Some(dealt.game.deal.clone()),
                result: Some(outcome),
            },
        };
        let (leavers, awards) = (finished.leavers.clone(), tables::awards(&finished.record));
        dealt.ended = Some(Ended { cause, leavers, awards });
        dealt.rated &= finished.walkout().is_none();
        Some(finished)
    }

    /// Back to the lobby.
    pub fn clear(&mut self, out: &mut Outbox) {
        self.0.edit_table(out).dealt = None;
    }
}

fn no_game() -> Refusal {
    Refusal::new(ErrorCode::NoGameInPlay, "No game is in play.")
}
