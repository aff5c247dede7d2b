//! What each viewer is shown, and when.

use driver::Millis;
use protocol::{
    ConnectionId, CreatedRoom,
    rate::Rate,
    social::Evidence,
    tournament::{
        EntrantStatus, Tournament as View, TournamentDuel, TournamentMessage, TournamentStanding,
    },
};

use crate::{
    Notice, Tournament,
    contest::{Duel, Index, Presence},
    machine::Context,
    venues::number_of,
};

/// Whole tournaments that are sent to everyone at once. Beyond this, changes are gathered.
const FRAMES: Rate = Rate { burst: 256, every: 10 };
const GATHERING: Millis = 1000;

impl Tournament {
    /// As anyone may see it.
    pub fn view(&self, now: Millis) -> View {
        let contest = &self.contest;
        let (scores, field) = (contest.scores(), contest.field());
        let id = |index: Index| field[index].player.clone();
        let standing = |index: Index| TournamentStanding {
            who: self.people.show(&field[index].player),
            points: scores[index].half_points as f32 / 2.0,
            opponents_points: scores[index].opponents_half_points as f32 / 2.0,
            net_chips: scores[index].net_chips,
            status: match field[index].presence {
                Presence::Removed => EntrantStatus::Removed,
                Presence::Withdrawn => EntrantStatus::Withdrawn,
                Presence::In if contest.is_out(index) => EntrantStatus::Out,
                Presence::In => EntrantStatus::Playing,
            },
        };
        let duel = |(at, duel): (usize, &Duel)| TournamentDuel {
            number: number_of(at),
            round: duel.round,
            players: duel.sides.iter().copied().map(id).collect(),
            winner: duel.winner.map(id),
            drawn: duel.is_drawn,
            over: duel.is_over,
            corrected: duel.is_corrected,
            code: self.venue_of(at).and_then(|it| it.room()).map(|room| room.code.clone()),
            game: duel.game.clone(),
            screen: None,
        };
        View {
            id: self.id.clone(),
            rules: self.rules.clone(),
            organiser: self.people.show(&self.organiser),
            you: None,
            phase: contest.phase(),
            round: contest.round(),
            plan: contest.plan(),
            entry_open: contest.check_entry().is_ok(),
            standings: contest.order().into_iter().map(standing).collect(),
            duels: contest.duels().iter().enumerate().map(duel).collect(),
            your_duel: None,
            next_round_in_ms: contest.next_round_at().map(|at| at.saturating_sub(now) as u32),
            held: contest.is_held(),
            correctable: contest.is_correctable(now),
            champion: contest.champion().map(id),
        }
    }

    fn view_for(&self, socket: ConnectionId, mut view: View) -> TournamentMessage {
        if let Some(player) = self.audience.player_on(socket) {
            let room = self.contest.live_duel_of(player).and_then(|at| self.venue_of(at)?.room());
            view.your_duel = room
                .map(|room| CreatedRoom { code: room.code.clone(), invite: room.invite.clone() });
            view.you = Some(player.to_owned());
            view.entry_open &= self.check_welcome(player).is_ok();
        } else {
            for venue in &self.venues {
                view.duels[venue.duel].screen = self.screen_of(venue);
            }
        }
        TournamentMessage::Tournament(view.into())
    }

    /// Sends what one input has changed. Whoever it `concerns` hears at once, and so does everyone
    /// else unless they have been sent a great deal lately.
    pub(crate) fn publish(&mut self, concerns: &[String], cx: &mut Context) {
        let open = self.audience.open().to_vec();
        let is_opening = cx.effects.notices.iter().any(|it| matches!(it, Notice::Open(_)));
        let cost = (open.len() as u64).min(FRAMES.burst);
        if cx.has_news && self.tell_at.is_none() {
            // A new round is worth telling once it has its rooms.
            let is_now = !is_opening && self.frames.take_many(cost, FRAMES, cx.now);
            self.tell_at = Some(cx.now + if is_now { 0 } else { GATHERING });
        }
        let is_for_all = self.tell_at.take_if(|at| *at <= cx.now).is_some();

        let mut view = None;
        for socket in open {
            let player = self.audience.player_on(socket);
            let has_asked = [cx.newcomer, cx.asker].contains(&Some(socket));
            let is_concerned = player.is_some_and(|player| concerns.iter().any(|it| it == player));
            let is_sender = player.is_some() && player == cx.sender.as_deref() && cx.has_news;
            let is_screen_due = player.is_none() && cx.has_news_for_screens;
            if is_for_all || has_asked || is_concerned || is_sender || is_screen_due {
                let view = view.get_or_insert_with(|| self.view(cx.now));
                cx.send(socket, self.view_for(socket, view.clone()));
            }
            if player.is_some() && (cx.has_new_log || cx.newcomer == Some(socket)) {
                cx.send(socket, TournamentMessage::Log { lines: self.people.lines() });
            }
            if has_asked || is_concerned {
                self.venues.iter().filter_map(|it| it.score()).for_each(|it| cx.send(socket, it));
            }
        }
    }

    /// Whoever is busy in another duel is spared it, and is sent every score when theirs ends.
    pub(crate) fn send_score(&self, duel: usize, cx: &mut Context) {
        let Some(score) = self.venue_of(duel).and_then(|venue| venue.score()) else { return };
        let others = self.venues.iter().filter(|venue| venue.duel != duel);
        let busy = others.flat_map(|venue| &self.contest.duels()[venue.duel].sides);
        let busy: Vec<_> = busy.map(|&index| &*self.contest.field()[index].player).collect();
        for &socket in self.audience.open() {
            if self.audience.player_on(socket).is_none_or(|player| !busy.contains(&player)) {
                cx.send(socket, score.clone());
            }
        }
    }

    /// What can be attached to a report.
    pub fn evidence(&self) -> Evidence {
        let (people, chat) = (self.people.ids().cloned().collect(), self.people.lines());
        Evidence { people, chat, ..self.view(0).evidence() }
    }
}
