use protocol::{
    Barred, ConnectionId, Refusal, Settings, account::AccountState, call::IceGrant,
    duel::DuelOrders,
};
use serde::{Deserialize, Serialize};

use crate::{Millis, PlayerId, Purpose, Voucher, Written};

/// Everything that can happen to a room.
#[derive(Clone, Debug)]
pub enum Input<'a> {
    /// Someone asks for a socket. [`crate::Effects::admission`] has the answer.
    Connect(Visitor),
    Frame(ConnectionId, &'a str),
    Disconnect(ConnectionId),
    /// These sockets' client has reached a limit of the site's, which this refusal names.
    Ration(&'a [ConnectionId], &'a Refusal),
    /// The alarm, or any other look at the clock, with each socket's latest heartbeat.
    Check(&'a [(ConnectionId, Millis)]),
    /// Closes the player's socket if `session` opened it.
    SignOut {
        player: &'a str,
        session: &'a str,
    },
    /// A guest has signed in to an account that already existed, which takes over their place.
    HandOver {
        from: &'a str,
        to: &'a str,
    },
    /// The site has taken these of [`crate::Room::owed`], which may be `all` that it was offered.
    Taken {
        vouchers: &'a [Voucher],
        all: bool,
    },
    /// The host replaces the screen link with one that has this `key`, or with none.
    LinkScreen {
        by: &'a str,
        key: Option<&'a str>,
    },
    /// From a duel's tournament.
    Direct(&'a DuelOrders),
    /// The site has begun or ceased to keep this room.
    Keep(bool),
    /// The site keeps this room for this player.
    KeptBy(&'a str),
    /// How this player's account stands now.
    Account(&'a str, &'a AccountState),
    /// This player's account has changed, and the site could not say how.
    Doubt(&'a str),
    /// What this socket is to make its calls with.
    IceServers(ConnectionId, IceGrant),
}

/// A signed-in player at the door, or a screen. The Worker has checked who a player is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Visitor {
    pub player: PlayerId,
    pub nickname: String,
    pub avatar: String,
    /// Names their session without being able to open it.
    pub session: String,
    /// The secret of the link they came by.
    pub invite: Option<String>,
    /// They would rather watch than sit.
    pub watch: bool,
    /// A name that their page has given itself.
    pub page: String,
    /// The page is trying again by itself, so it must not take the place of another.
    pub resumes: bool,
    /// Only their cookie or token gives it, so the room can know them again without the site.
    pub key: String,
    /// What leads to this room without the site's list of codes.
    pub way_back: Option<String>,
    /// As in [`Input::Ration`].
    pub ration: Option<Box<Refusal>>,
    /// The key of a screen's link. A screen has nothing else.
    pub screen: Option<String>,
}

/// All that it takes to open a room of any kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewRoom {
    pub settings: Settings,
    /// Is the host whenever they are seated, even if a guest came first.
    pub creator: Option<PlayerId>,
    #[serde(default)]
    pub purpose: Purpose,
    /// The secrets of the trusted link and of the other. New ones are drawn unless they are given.
    pub invites: Option<[String; 2]>,
    #[serde(default)]
    pub barred: Vec<Barred>,
    /// Who wrote the texts among the `settings`.
    #[serde(default)]
    pub texts: Vec<Written>,
}

impl NewRoom {
    pub fn new(settings: Settings, creator: Option<PlayerId>, purpose: Purpose) -> Self {
        let texts = creator.iter().flat_map(|it| Written::all_in(&settings, it)).collect();
        Self { settings, creator, purpose, invites: None, barred: Vec::new(), texts }
    }
}

/// The waits that the site's operator may set.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// A lost connection counts as leaving after this.
    pub grace: Millis,
    /// A socket is probed after this much silence, and closed a third later.
    pub heartbeat: Millis,
    /// A room where nothing happens is deleted after this.
    pub idle: Millis,
}

impl Default for Timing {
    fn default() -> Self {
        Self { grace: 90_000, heartbeat: 30_000, idle: 1_800_000 }
    }
}

impl Timing {
    pub fn silence_limit(self) -> Millis {
        self.heartbeat * 4 / 3
    }
}
