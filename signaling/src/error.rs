use protocol::{ErrorCode, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error("Join the call first.")]
    NotInCall,
    #[error("That player is not in the call.")]
    PeerNotInCall,
    #[error("Name another player than yourself.")]
    Yourself,
    #[error("The two of you have not both agreed to a call.")]
    NotAgreed,
    #[error("{what} may hold at most {limit} bytes.")]
    TooLarge { what: &'static str, limit: usize },
    #[error("A signal holds either a `description` or a `candidate`.")]
    NotOnePayload,
    #[error("The description is refused: {0}.")]
    BadDescription(String),
    #[error("The candidate is refused: {0}.")]
    BadCandidate(&'static str),
    #[error("That candidate would show the address that you asked to hide.")]
    ShowsAddress,
}

impl From<CallError> for Refusal {
    fn from(error: CallError) -> Self {
        let refusal = |code| Refusal::new(code, error.to_string());
        match error {
            CallError::NotInCall | CallError::PeerNotInCall => refusal(ErrorCode::NotInCall),
            CallError::Yourself => refusal(ErrorCode::NoSuchPlayer),
            CallError::NotAgreed => refusal(ErrorCode::CallNotAgreed),
            CallError::TooLarge { limit, .. } => {
                refusal(ErrorCode::TooLarge).within(0, limit as u32)
            }
            CallError::NotOnePayload
            | CallError::BadDescription(_)
            | CallError::BadCandidate(_)
            | CallError::ShowsAddress => refusal(ErrorCode::BadSignal),
        }
    }
}
