//! The tournament's state, and the order in which one input is handled.

use std::mem;

use driver::{Budgets, Effects, Event, Machine, Millis, Outgoing, PlayerId, Remains};
use protocol::{
    CloseCode, ConnectionId, ErrorCode, Refusal,
    rate::Bucket,
    tournament::{TournamentMessage, TournamentPhase, TournamentRules},
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Answer, Input, NewTournament, Notice, Part, Timing, Visitor,
    audience::Audience,
    contest::Contest,
    dues::{Due, Dues},
    people::People,
    venues::Venue,
};

/// A field added with a default keeps the version. Any other change raises it, and gives
/// [`Tournament::wake`] a step from the version before.
const STORED_VERSION: u32 = 1;

/// Serialised, this is the stored row. It holds secrets, so only `view` makes a message of it.
#[derive(Serialize, Deserialize)]
pub struct Tournament {
    version: u32,
    pub(crate) id: String,
    pub(crate) rules: TournamentRules,
    pub(crate) organiser: PlayerId,
    pub(crate) contest: Contest,
    pub(crate) venues: Vec<Venue>,
    pub(crate) people: People,
    pub(crate) audience: Audience,
    pub(crate) screen_key: Option<String>,
    pub(crate) dues: Dues,
    pub(crate) used_at: Millis,
    /// When everyone is to be sent the changes that have gathered.
    pub(crate) tell_at: Option<Millis>,
    /// Whether everyone has been told that corrections have ended.
    is_final: bool,
    is_closed: bool,
    // It can afford to forget these when it hibernates.
    #[serde(skip)]
    pub(crate) timing: Timing,
    #[serde(skip)]
    pub(crate) budgets: Budgets,
    #[serde(skip)]
    pub(crate) frames: Bucket,
    #[serde(skip)]
    has_woken: bool,
}

/// What comes with one input, and what is to come of it.
pub(crate) struct Context<'a> {
    pub now: Millis,
    pub rng: &'a mut StdRng,
    pub effects: Effects<TournamentMessage, Notice>,
    /// Something that everyone is shown has changed.
    pub has_news: bool,
    pub has_news_for_screens: bool,
    /// A line of the chat has changed or gone.
    pub has_new_log: bool,
    pub newcomer: Option<ConnectionId>,
    /// Has sent `sync`.
    pub asker: Option<ConnectionId>,
    /// Whose request was taken.
    pub sender: Option<PlayerId>,
}

impl Context<'_> {
    pub fn send(&mut self, to: ConnectionId, message: TournamentMessage) {
        self.effects.outgoing.push(Outgoing::Send(to, message));
    }

    /// For a change to what is shown. One to the contest is noticed without this.
    pub fn changed(&mut self) {
        (self.effects.save, self.has_news) = (true, true);
    }
}

impl Tournament {
    pub fn organiser(&self) -> &str {
        &self.organiser
    }

    /// Has entered, or is the organiser.
    pub fn takes_part(&self, player: &str) -> bool {
        player == self.organiser || self.contest.has_entered(player)
    }

    fn handle_while_open(&mut self, input: Input, cx: &mut Context) {
        // The contest is small, and comparing it means that no change can go unsaved or untold.
        let before = self.contest.clone();
        // An alarm can be late, so whatever is due comes before the input.
        self.contest.advance(cx.now, self.timing.gap);
        let answer = self.take(input, cx);
        loop {
            self.contest.advance(cx.now, self.timing.gap);
            if !self.tend_venues(cx) {
                break;
            }
        }
        let concerned =
            if self.contest == before { Vec::new() } else { self.note_changes(&before, cx) };
        if self.last_word_at().is_some_and(|at| at <= cx.now) {
            self.is_final = true;
            cx.changed();
        }
        self.publish(&concerned, cx);
        if let Some((to, answer)) = answer {
            cx.effects.answer(to, answer);
        }
    }

    fn take(
        &mut self,
        input: Input,
        cx: &mut Context,
    ) -> Option<(ConnectionId, TournamentMessage)> {
        match input {
            Input::Driven(event) => match event {
                Event::Connect(visitor) => cx.effects.admission = Some(self.connect(visitor, cx)),
                Event::Frame(from, text) => return Some((from, self.read(from, text, cx)?)),
                Event::Check(heartbeats) => self.audience.close_the_silent(heartbeats, cx),
                Event::Answer(answer) => self.hear_answer(answer, cx),
                Event::SignOut { player, session } => {
                    self.audience.sign_out(player, Some(session), cx)
                }
                Event::Account(player, account) => self.follow(player, account, cx),
                Event::Doubt(player) => self.dues.add(Due::Presence(player.to_owned()), cx),
                Event::Taken { .. } => {}
            },
            Input::Disconnect(socket) => self.audience.forget(socket),
            Input::Report(report) => self.hear_report(report, cx),
            Input::Screen(key) => self.link_screen(key, cx),
            Input::HandOver { from, to } => self.hand_over(from, to, cx),
            Input::Ration(sockets, refusal) => {
                for &socket in sockets {
                    self.audience.ration(socket, Some(refusal.clone().into()), cx);
                }
            }
        }
        None
    }

    /// Gives the players whose own duel has changed.
    fn note_changes(&mut self, before: &Contest, cx: &mut Context) -> Vec<PlayerId> {
        cx.changed();
        self.used_at = cx.now;
        let contest = &self.contest;
        if contest.ended_at().is_some() {
            self.dues.add(Due::Result, cx);
        }
        if contest.field() != before.field() {
            for player in self.people.ids().filter(|&player| *player != self.organiser) {
                if contest.has_entered(player) != before.has_entered(player) {
                    self.dues.add(Due::Presence(player.clone()), cx);
                }
            }
        }
        let changed = contest.duels().iter().zip(before.duels()).filter(|(new, old)| new != old);
        let sides = changed.flat_map(|(duel, _)| &duel.sides);
        sides.map(|&index| contest.field()[index].player.clone()).collect()
    }

    fn last_word_at(&self) -> Option<Millis> {
        self.contest.last_word_at().filter(|_| !self.is_final)
    }

    /// One that is being played ends by itself, since whoever stays away is withdrawn.
    fn expires_at(&self) -> Option<Millis> {
        match self.contest.phase() {
            TournamentPhase::Open => Some(self.used_at + self.timing.idle),
            _ => self.contest.ended_at().map(|at| at + self.timing.linger),
        }
    }

    pub(crate) fn close(&mut self, cx: &mut Context) {
        self.is_closed = true;
        self.audience.close_each(self.audience.open().to_vec(), CloseCode::Expired, cx);
        self.dues.add(Due::Deletion, cx);
    }

    fn deadline(&self) -> Option<Millis> {
        if self.is_closed {
            return self.dues.retry_at();
        }
        let own = [self.dues.retry_at(), self.tell_at, self.last_word_at(), self.expires_at()];
        own.into_iter().chain([self.contest.deadline(), self.venues_deadline()]).flatten().min()
    }

    fn notice_of(&self, due: &Due) -> Notice {
        match due {
            Due::Presence(player) => {
                let part = match self.people.find(player) {
                    Some(_) if self.takes_part(player) => Part::Entrant,
                    Some(_) => Part::Visitor,
                    None => Part::Gone,
                };
                Notice::Presence(player.clone(), part)
            }
            Due::Result => Notice::Finished(self.view(Millis::MAX).into()),
            Due::Deletion => Notice::Deleted,
        }
    }
}

impl Machine for Tournament {
    const KIND: &str = "tournament";

    type New = NewTournament;
    type Timing = Timing;
    type Visitor = Visitor;
    type Input<'a> = Input<'a>;
    type Message = TournamentMessage;
    type Notice = Notice;
    type Answer = Answer;
    type Voucher = u32;

    fn open(id: String, new: NewTournament, timing: Timing, now: Millis, _: &mut StdRng) -> Self {
        let NewTournament { rules, organiser } = new;
        let mut tournament = Self {
            version: STORED_VERSION,
            id,
            contest: Contest::new(rules.swiss_rounds, rules.cut),
            rules,
            organiser: organiser.player.clone(),
            venues: Vec::new(),
            people: People::default(),
            audience: Audience::default(),
            screen_key: None,
            // They may never connect, and it must still hear of their ban or deletion.
            dues: Dues::of(Due::Presence(organiser.player.clone())),
            used_at: now,
            tell_at: None,
            is_final: false,
            is_closed: false,
            timing,
            budgets: Budgets::default(),
            frames: Bucket::default(),
            has_woken: true,
        };
        tournament.people.note(organiser);
        tournament
    }

    fn wake(stored: &str, timing: Timing, open: &[ConnectionId]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |cause: serde_json::Error| {
            format!("the stored tournament is damaged at column {}", cause.column())
        };
        let Header { version } = serde_json::from_str(stored).map_err(damaged)?;
        if version != STORED_VERSION {
            return Err(format!(
                "the tournament was stored as version {version}, and this release reads {STORED_VERSION}"
            ));
        }
        let mut tournament: Self = serde_json::from_str(stored).map_err(damaged)?;
        let duels = tournament.contest.duels();
        let is_live = |venue: &Venue| duels.get(venue.duel).is_some_and(|duel| !duel.is_over);
        if !tournament.contest.is_consistent() || !tournament.venues.iter().all(is_live) {
            return Err("the stored tournament's duels do not fit its players".to_owned());
        }
        tournament.audience.wake(open);
        Ok(Self { timing, has_woken: true, ..tournament })
    }

    /// A result that is still owed cannot be made out, so its row is kept for a release that can.
    fn remains(stored: &str) -> Remains<Notice> {
        let row: Value = serde_json::from_str(stored).unwrap_or_default();
        let mut owed = row["dues"]["owed"].as_array().into_iter().flatten();
        Remains {
            name: row["id"].as_str().unwrap_or_default().to_owned(),
            salvage: Vec::new(),
            is_all: owed.all(|due| due[1] != "result"),
            farewell: Notice::Deleted,
        }
    }

    fn stored(&self) -> String {
        protocol::to_json(self)
    }

    fn handle(
        &mut self,
        now: Millis,
        rng: &mut StdRng,
        input: Input,
    ) -> Effects<TournamentMessage, Notice> {
        let mut context = Context {
            now,
            rng,
            effects: Effects::default(),
            has_news: false,
            has_news_for_screens: false,
            has_new_log: false,
            newcomer: None,
            asker: None,
            sender: None,
        };
        let cx = &mut context;
        let has_woken = mem::take(&mut self.has_woken);
        if let Input::Driven(Event::Taken { vouchers, all }) = input {
            self.dues.settle(vouchers, all, cx);
        } else {
            self.dues.retry_if_due(has_woken, !self.audience.open().is_empty(), cx);
        }
        // That everyone has been told is not worth a row, unless a sleep has made it tell them again.
        cx.effects.save |= has_woken && self.tell_at.is_some();
        if !self.is_closed && self.expires_at().is_some_and(|at| at <= now) {
            self.close(cx);
        }
        if self.is_closed {
            cx.effects.admission = Some(Err(Self::unknown()));
        } else {
            self.handle_while_open(input, cx);
        }
        Effects { alarm: self.deadline(), ..context.effects }
    }

    fn name(&self) -> &str {
        &self.id
    }

    fn is_closing(&self) -> bool {
        self.is_closed
    }

    fn owed(&self) -> Vec<(u32, Notice)> {
        self.dues.ready().map(|(number, due)| (*number, self.notice_of(due))).collect()
    }

    fn sessions_of(&self, player: &str) -> Vec<String> {
        let passes = self.audience.passes().iter().filter(|pass| pass.player == player);
        passes.map(|pass| pass.session.clone()).collect()
    }

    fn account_to_read(notice: &Notice) -> Option<&str> {
        match notice {
            Notice::Presence(player, part) if *part != Part::Gone => Some(player),
            _ => None,
        }
    }

    fn unknown() -> Refusal {
        Refusal::new(ErrorCode::NotFound, "No tournament has this id.")
    }

    fn error(refusal: Refusal) -> TournamentMessage {
        TournamentMessage::Error(refusal)
    }
}
