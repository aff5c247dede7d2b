use games::{Seat, record::Record};
use protocol::{
    CloseCode, ConnectionId, EndCause, Event, Refusal, RoomSummary, ServerMessage, Settings,
    call::CallFailure,
    indian_poker::PokerEvent::{Bet, Folded},
    ladder::Character,
};
use serde::{Deserialize, Serialize};

use crate::{Keepsake, Millis, PlayerId, game::Game};

/// What the platform must do after one input, in the order of these fields.
#[derive(Debug, Default)]
pub struct Effects {
    /// Store [`crate::Room::stored`]. If that fails, do nothing else and forget the room in memory.
    pub save: bool,
    /// The answer to [`crate::Input::Connect`].
    pub admission: Option<Result<ConnectionId, Refusal>>,
    pub outgoing: Vec<Outgoing>,
    /// Send [`crate::Input::Check`] no later than this. None once the room is to be deleted.
    pub alarm: Option<Millis>,
    /// To be passed on once, whether or not that works.
    pub notices: Vec<Notice>,
    /// Pass on [`crate::Room::owed`], and answer with [`crate::Input::Taken`].
    pub deliver: bool,
}

/// Names one thing that a room owes the site.
#[derive(Clone, Debug, PartialEq)]
pub enum Voucher {
    Game(String),
    Numbered(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Send(ConnectionId, ServerMessage),
    Close(ConnectionId, CloseCode),
}

/// News for the rest of the site. Play never waits for it. All but the last two are owed: they are
/// repeated until they are taken, so taking one twice must change nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Entered(PlayerId),
    Departed(PlayerId),
    /// Whether everyone has gone, with no game in play.
    Emptied(bool),
    Deleted,
    /// What the main page should know of a listed room has changed; none once it is deleted.
    Listing(Option<RoomSummary>),
    Finished(Box<FinishedGame>),
    /// A kept room has changed, or is closing.
    Kept(Box<Keepsake>),
    /// Two people agreed to a call at this time. It is not said again until everyone has left it.
    CallBegan(Millis),
    /// Send this socket its `ice_servers`.
    IceDue {
        connection: ConnectionId,
        player: PlayerId,
    },
    /// For the log. Said once for each link.
    CallFailed(CallFailure),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: String,
    pub code: String,
    pub finished_at: Millis,
    pub settings: Settings,
    pub rated: bool,
    pub cause: EndCause,
    /// By seat; none for a bot that the host added.
    pub players: Vec<Option<PlayerId>>,
    pub leavers: Vec<Seat>,
    pub record: Record,
}

impl FinishedGame {
    /// A rated game counts once each player has made a move of their own. If it ended before that,
    /// this is who walked out: whoever only let their clock run out, or else whoever left.
    pub fn walkout(&self) -> Option<&PlayerId> {
        if !self.rated || self.cause == EndCause::Abandoned {
            return None;
        }
        let (mut moved, mut idled) = (vec![false; self.players.len()], Vec::new());
        let Record { play, version, .. } = &self.record;
        let retraced = Game::retrace(play, *version, usize::MAX, &mut |_, played| {
            for event in played.events {
                match event {
                    Event::IndianPoker(Folded { seat, timed_out: true }) => idled.push(seat),
                    Event::IndianPoker(Bet { seat, .. } | Folded { seat, .. }) => {
                        moved[seat] = true
                    }
                    _ => {}
                }
            }
        });
        retraced.ok()?;
        let first_unmoved = moved.iter().position(|moved| !moved)?;
        let idler = idled.into_iter().find(|&seat| !moved[seat]);
        self.players[idler.or(self.leavers.first().copied()).unwrap_or(first_unmoved)].as_ref()
    }

    /// The player and the character, if this was a duel that the player won outright.
    pub fn character_beaten(&self) -> Option<(&PlayerId, Character)> {
        let [Some(player), None] = &self.players[..] else { return None };
        let is_won = self.record.result.as_ref()?.winners == [0];
        Some((player, Character::named(self.record.players.get(1)?)?)).filter(|_| is_won)
    }
}
