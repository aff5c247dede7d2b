//! What the runtime gives the rest of the site.

pub mod clock;
pub mod d1;
pub mod log;
pub mod providers;
pub mod random;
pub mod site;
pub mod turn;
pub mod vars;
