//! Finding strangers to play, ratings, and safety. `docs/finding-a-game.md` is the guide.

mod hall;
mod moderation;
mod ratings;
mod safety;

pub use hall::HallMessage;
pub use moderation::{BanRequest, Evidence, ModeratedAccount, Report, ReportLine, ReportsPage};
pub use ratings::{ACTIVE_DAYS, GAMES_NEEDED, Leaderboard, RatedPlayer, RatingChange};
pub use safety::{
    MAX_REPORT_NOTE_CHARS, MOST_PLAYERS_ASKED_AFTER, PublicPlayer, ReportReason, ReportRequest,
};

/// Shows the TypeScript generator every type here.
#[cfg(feature = "describe")]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<HallMessage>();
    visitor.visit::<Leaderboard>();
    visitor.visit::<RatingChange>();
    visitor.visit::<ReportRequest>();
    visitor.visit::<ReportsPage>();
    visitor.visit::<BanRequest>();
}
