use protocol::{ErrorCode, Refusal};
use settings::BadSetting;
use sql::Failure;
use worker::Response;

use super::WithHeader;
use crate::adapters::log;

pub type ApiResult<T> = Result<T, ApiError>;

/// Why a request was not done. `?` makes one of a refusal or of any failure of the platform.
#[derive(Debug)]
pub struct ApiError {
    refusal: Refusal,
    retry_after_seconds: Option<u64>,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Refusal::new(code, message).into()
    }

    pub fn not_found() -> Self {
        Self::new(ErrorCode::NotFound, "There is nothing at this address for this method.")
    }

    pub fn code(&self) -> ErrorCode {
        self.refusal.code
    }

    pub fn into_refusal(self) -> Refusal {
        self.refusal
    }

    pub(super) fn into_response(self) -> worker::Result<Response> {
        let body = serde_json::json!({ "error": self.refusal });
        let response = Response::from_json(&body)?.with_status(status(self.code()));
        match self.retry_after_seconds {
            Some(seconds) => response.with_header("Retry-After", &seconds.to_string()),
            None => Ok(response),
        }
    }
}

fn status(code: ErrorCode) -> u16 {
    use ErrorCode::*;
    match code {
        Malformed | NameLength | NameCharacters | BadPicture | BadSetting => 400,
        NotSignedIn | WrongToken => 401,
        WrongOrigin | Banned | GuestsOff | OnboardingNeeded | RoomLocked | Removed
        | CharacterLocked | PrivateDuel | NotForPrograms => 403,
        NotFound | UnknownRoom | UnknownScreen | InviteExpired => 404,
        TooLarge => 413,
        TooFast | TooManyRooms => 429,
        Unavailable | SiteFull => 503,
        // The rest say that the request is sound, but not as things stand.
        _ => 409,
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, retry_after_seconds: None }
    }
}

impl From<site::Error> for ApiError {
    fn from(error: site::Error) -> Self {
        match error {
            site::Error::Refused(refusal) => refusal.into(),
            site::Error::TooFast(refusal, wait) => {
                Self { refusal, retry_after_seconds: Some(wait) }
            }
            site::Error::Failed(cause) => cause.into(),
        }
    }
}

impl From<Failure> for ApiError {
    fn from(cause: Failure) -> Self {
        log::error("failure", &cause);
        Self::new(ErrorCode::Unavailable, "The server could not do that just now. Try again.")
    }
}

impl From<worker::Error> for ApiError {
    fn from(cause: worker::Error) -> Self {
        Failure::of(cause).into()
    }
}

impl From<serde_json::Error> for ApiError {
    fn from(cause: serde_json::Error) -> Self {
        Failure::of(cause).into()
    }
}

impl From<BadSetting> for ApiError {
    fn from(bad: BadSetting) -> Self {
        log::error("bad_setting", &bad);
        Self::new(ErrorCode::Unavailable, bad.to_string())
    }
}
