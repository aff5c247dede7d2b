//! Everything that a site's operator can set. `docs/hosting.md` lists the names.

mod brand;
mod ice;
mod providers;
mod survey;
mod vars;

use std::ops::RangeInclusive;

pub use brand::Brand;
pub use ice::{IceSettings, Relay};
pub use providers::providers;
use room::Timing;
use site::Policy;
use social::admin_token::AdminToken;
pub use survey::survey;
use url::Url;
pub use vars::{BadSetting, Vars};

const ANY_RATE: RangeInclusive<u32> = 1..=1_000_000_000;
const ANY_CAP: RangeInclusive<u32> = 0..=1_000_000_000;

/// Not `Debug`, since it holds secrets.
pub struct SiteSettings {
    /// The site's origin, when a proxy in front hides it from the Worker.
    pub public_url: Option<Url>,
    pub brand: Brand,
    pub policy: Policy,
    /// How long a sign-in provider may take over one request.
    pub provider_seconds: u32,
    pub timing: Timing,
    /// How long a listed room may be quiet before the hall asks whether it is still there.
    pub listing_check_seconds: u32,
    /// Moderation is off without it.
    pub admin_token: Option<AdminToken>,
    pub ice: IceSettings,
}

impl SiteSettings {
    pub fn read(vars: Vars) -> Result<Self, BadSetting> {
        Ok(Self {
            public_url: vars.origin("PUBLIC_URL")?,
            brand: Brand::read(vars)?,
            policy: policy(vars)?,
            provider_seconds: vars.number("PROVIDER_SECONDS", 10, 1..=60)?,
            timing: timing(vars)?,
            listing_check_seconds: vars.number("LISTING_CHECK_SECONDS", 300, 1..=86_400)?,
            admin_token: vars.admin_token("ADMIN_TOKEN")?,
            ice: IceSettings::read(vars)?,
        })
    }
}

fn policy(vars: Vars) -> Result<Policy, BadSetting> {
    let (usual, rate) = (Policy::default(), |name, usual| vars.number(name, usual, ANY_RATE));
    let cap = |name, usual| vars.number(name, usual, ANY_CAP);
    Ok(Policy {
        allow_guests: vars.switch("ALLOW_GUESTS", usual.allow_guests)?,
        session_days: vars.number("SESSION_DAYS", usual.session_days, 1..=400)?,
        guest_name_days: vars.number("GUEST_NAME_DAYS", usual.guest_name_days, 2..=400)?,
        guests_per_hour: rate("GUESTS_PER_HOUR", usual.guests_per_hour)?,
        rooms_per_hour: rate("ROOMS_PER_HOUR", usual.rooms_per_hour)?,
        open_rooms_per_client: rate("OPEN_ROOMS_PER_CLIENT", usual.open_rooms_per_client)?,
        tournaments_per_day: rate("TOURNAMENTS_PER_DAY", usual.tournaments_per_day)?,
        wrong_codes_per_hour: rate("WRONG_CODES_PER_HOUR", usual.wrong_codes_per_hour)?,
        writes_per_hour: rate("WRITES_PER_HOUR", usual.writes_per_hour)?,
        relay_grants_per_day: cap("TURN_DAILY_GRANTS", usual.relay_grants_per_day)?,
        relay_grants_per_client: cap("TURN_GRANTS_PER_CLIENT", usual.relay_grants_per_client)?,
        rows_per_client_day: cap("ROWS_PER_CLIENT_DAY", usual.rows_per_client_day)?,
        rows_per_day: cap("ROWS_PER_DAY", usual.rows_per_day)?,
        code_digits: vars.number("CODE_DIGITS", usual.code_digits, protocol::code::DIGITS)?,
    })
}

fn timing(vars: Vars) -> Result<Timing, BadSetting> {
    let usual = Timing::default();
    let millis = |name, usual: u64, most| {
        vars.number(name, (usual / 1000) as u32, 1..=most).map(|seconds| u64::from(seconds) * 1000)
    };
    Ok(Timing {
        grace: millis("GRACE_SECONDS", usual.grace, 3600)?,
        heartbeat: millis("HEARTBEAT_SECONDS", usual.heartbeat, 600)?,
        idle: millis("IDLE_ROOM_SECONDS", usual.idle, 86_400)?,
    })
}
