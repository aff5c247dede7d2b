//! Checks a finished game's record against the seeds that it reveals.

use super::{Commitment, Deal};
use crate::{
    Card, Outcome,
    record::{Record, ReplayError},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error("the record has no \"deal\", so there is no commitment to check it against")]
    NoDeal,
    #[error(
        "the server seed does not match the commitment: its SHA-256 is {found}, not {promised}"
    )]
    Commitment { promised: Commitment, found: Commitment },
    #[error("the deal lists {seeds} player seeds for {seats} seats")]
    SeedCount { seeds: usize, seats: usize },
    #[error(
        "card {number} of the deck is {recorded}, but the seeds give {dealt}: a card or a \
         player's seed was changed"
    )]
    Card { number: usize, recorded: Card, dealt: Card },
    #[error("the deck lists {recorded} cards, but this game has {dealt}")]
    CardCount { recorded: usize, dealt: usize },
    #[error("the shoe was not reshuffled where the record says")]
    Shuffles,
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("the moves give {}, but the recorded result is {}", tell(played), tell(recorded))]
    Result { played: Box<Outcome>, recorded: Box<Outcome> },
}

/// How the game came out, if the commitment, the cards, the moves and the result all agree.
pub fn verify(record: &Record) -> Result<Outcome, VerifyError> {
    let replayed = record.replay();
    if let Err(unknown @ ReplayError::UnknownVersion(_)) = replayed {
        return Err(unknown.into());
    }
    let deal = record.deal.as_ref().ok_or(VerifyError::NoDeal)?;
    let found = deal.server_seed.commitment();
    if found != deal.commitment {
        return Err(VerifyError::Commitment { promised: deal.commitment, found });
    }
    // The cards come first, because a changed card can make a true move look illegal.
    record.play.record().check_cards(record.version, deal)?;
    let played = replayed?;
    match record.result.clone() {
        Some(recorded) if recorded != played => {
            Err(VerifyError::Result { played: played.into(), recorded: recorded.into() })
        }
        _ => Ok(played),
    }
}

pub(crate) fn check_seats(deal: &Deal, seats: usize) -> Result<(), VerifyError> {
    let seeds = deal.player_seeds.len();
    if seeds == seats { Ok(()) } else { Err(VerifyError::SeedCount { seeds, seats }) }
}

pub(crate) fn check_order(recorded: &[Card], dealt: &[Card]) -> Result<(), VerifyError> {
    match (1..).zip(recorded.iter().zip(dealt)).find(|(_, (recorded, dealt))| recorded != dealt) {
        Some((number, (&recorded, &dealt))) => Err(VerifyError::Card { number, recorded, dealt }),
        None => Ok(()),
    }
}

pub(crate) fn check_count(recorded: &[Card], dealt: &[Card]) -> Result<(), VerifyError> {
    let (recorded, dealt) = (recorded.len(), dealt.len());
    if recorded == dealt { Ok(()) } else { Err(VerifyError::CardCount { recorded, dealt }) }
}

fn tell(outcome: &Outcome) -> String {
    let chips: Vec<String> = outcome.chips.iter().map(ToString::to_string).collect();
    let Outcome { pot, over, winners, .. } = outcome;
    let state = if *over { "over" } else { "unfinished" };
    format!("(chips [{}], pot {pot}, winners {winners:?}, {state})", chips.join(", "))
}
