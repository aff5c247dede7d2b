//! The token bucket behind a socket's limits. Times are in milliseconds.

/// `burst` tokens at once, then one `every` so long.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub every: u64,
}

/// Kept as the time when it will be full again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bucket {
    full_at: u64,
}

impl Bucket {
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        self.take_many(1, rate, now)
    }

    /// All of them, or none.
    pub fn take_many(&mut self, tokens: u64, rate: Rate, now: u64) -> bool {
        let full_at = self.full_at.max(now) + tokens * rate.every;
        let allowed = full_at - now <= rate.burst * rate.every;
        if allowed {
            self.full_at = full_at;
        }
        allowed
    }

    pub fn is_full(self, now: u64) -> bool {
        self.full_at <= now
    }
}
