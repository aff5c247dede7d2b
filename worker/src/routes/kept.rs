//! Kept rooms. A secret travels in the query string, which is never logged.

use accounts::session;
use protocol::{ErrorCode, Invitation};
use social::kept;

use super::rooms::{self, invite_of, unknown};
use crate::{
    adapters::log,
    http::{ApiError, ApiRequest, ApiResult, Reply, done, json},
    objects::room::remote::Remote,
};

pub async fn keep(request: &ApiRequest, code: &str) -> Reply {
    let (caller, room) = rooms::require(request, code).await?;
    let me = caller.session.player.id;
    match room.keepsake(&me).await? {
        Some((keepsake, true)) => {
            kept::keep(&request.context(), &me, &keepsake).await?;
            room.set_kept(&keepsake.room.invite, true).await?;
            done()
        }
        Some(_) => Err(ApiError::new(ErrorCode::NotHost, "Only the host can keep the room.")),
        None => Err(unknown(request, Some(&me)).await),
    }
}

pub async fn past_evenings(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require(cx).await?.player.id;
    let Some(found) = kept::find(cx, &secret(request)?, &me).await? else {
        return Err(unknown(request, Some(&me)).await);
    };
    let open = Remote::find(&request.site, &found.code).await?.keepsake(&me).await?;
    json(&kept::past_evenings(cx.db, &me, found, open.as_ref().map(|(open, _)| open)).await?)
}

pub async fn delete(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require(cx).await?.player.id;
    let gone = kept::delete(cx, &me, &secret(request)?).await?;
    // It is deleted either way, and a room that misses this finds out with its next report.
    let tell = async {
        Remote::find(&request.site, &gone.code).await?.set_kept(&gone.invite, false).await
    };
    if let Err(cause) = tell.await {
        log::error("unkeeping_failed", &cause);
    }
    done()
}

pub async fn list(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    json(&kept::list(cx, &session::require(cx).await?.player.id).await?)
}

pub async fn unlist(request: &ApiRequest) -> Reply {
    let me = session::require(&request.context()).await?.player.id;
    kept::unlist(&request.site.db, &me, &secret(request)?).await?;
    done()
}

/// What a link leads to, for someone who has yet to sign in. It opens no room.
pub async fn invitation(request: &ApiRequest, code: &str) -> Reply {
    match invitation_to(request, code).await? {
        Some(invitation) => json(&invitation),
        None => Err(unknown(request, None).await),
    }
}

/// None unless the request has one of the room's secrets.
pub async fn invitation_to(request: &ApiRequest, code: &str) -> ApiResult<Option<Invitation>> {
    let (site, secret) = (&request.site, &secret(request)?);
    protocol::code::check(code)?;
    if let Some(open) = Remote::find(site, code).await?.invitation(secret).await? {
        return Ok(Some(open));
    }
    let Some(found) = kept::find(&request.context(), secret, "").await? else { return Ok(None) };
    match Remote::find(site, &found.code).await?.invitation(secret).await? {
        None => Ok(Some(found.invitation()?)),
        moved => Ok(moved),
    }
}

fn secret(request: &ApiRequest) -> ApiResult<String> {
    let missing = || ApiError::new(ErrorCode::Malformed, "The address needs ?invite=SECRET.");
    invite_of(request).ok_or_else(missing)
}
