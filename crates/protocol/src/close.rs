/// Why the server closed a socket. After any other code a client should reconnect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum CloseCode {
    /// The player sent `leave`.
    Left = 4000,
    /// The same player connected again, as from a second tab.
    Replaced = 4001,
    /// The host removed the player.
    Removed = 4002,
    /// The room was idle and has been deleted.
    Expired = 4003,
    /// The session ended, or the account was deleted or banned.
    SignedOut = 4004,
    /// The connection was refused; the `error` before it says why.
    Refused = 4005,
    /// Too many messages. Reconnecting is allowed.
    Flood = 4008,
    /// A frame passed the size limit. Reconnecting is allowed.
    TooLarge = 4009,
    /// The heartbeat stopped. Reconnecting is expected.
    Silent = 4010,
}

impl CloseCode {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Replaced => "replaced",
            Self::Removed => "removed",
            Self::Expired => "expired",
            Self::SignedOut => "signed_out",
            Self::Refused => "refused",
            Self::Flood => "flood",
            Self::TooLarge => "too_large",
            Self::Silent => "silent",
        }
    }
}
