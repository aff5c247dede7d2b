//! A player's own account: signing in as a guest, nickname, picture, data and leaving.

use accounts::{avatar, daily, data, identity, leaving, names, picture, session};
use protocol::{
    ErrorCode, Refusal,
    account::{FaceRequest, NicknameCheck, NicknameOffer, NicknameRequest},
};
use site::limits::Limit;
use worker::Response;

use crate::{
    adapters::providers,
    http::{ApiError, ApiRequest, Reply, WithHeader, attachment, done, json},
};

pub async fn sign_in_guest(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    names::check_guests_allowed(cx)?;
    // A browser that keeps no cookie would lose the guest at once, and the name with it.
    if request.header("Facecard-Probe").is_some() && request.header("Cookie").is_none() {
        let message = "The cookie that /api/auth/providers set did not come back.";
        return Err(Refusal::new(ErrorCode::Malformed, message).in_field("cookies").into());
    }
    let NicknameRequest { nickname } = request.json().await?;
    let (me, token) = names::sign_in_guest(cx, &nickname).await?;
    request.sweep_afterwards();
    Ok(json(&me)?.with_header("Set-Cookie", &request.signed_in_with(&token))?)
}

/// Every page load asks, so this is also where a session is renewed.
pub async fn show(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let session = session::require_even_new(cx).await?;
    let reply = json(&session.player)?;
    match (session::renew(cx, &session).await?, &cx.token) {
        (true, Some(token)) => {
            request.sweep_afterwards();
            Ok(reply.with_header("Set-Cookie", &request.signed_in_with(token))?)
        }
        _ => Ok(reply),
    }
}

pub async fn details(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let id = session::require_even_new(cx).await?.player.id;
    json(&identity::details(cx, &id, request.providers()?).await?)
}

pub async fn download(request: &ApiRequest) -> Reply {
    attachment(&data::download(&request.context()).await?, "facecard-data.json")
}

pub async fn add_days(request: &ApiRequest) -> Reply {
    json(&daily::add(&request.context(), request.json().await?).await?)
}

pub async fn sign_out(request: &ApiRequest) -> Reply {
    leaving::sign_out(&request.context(), &request.site).await?;
    signed_out(request)
}

pub async fn sign_out_everywhere(request: &ApiRequest) -> Reply {
    leaving::sign_out_everywhere(&request.context(), &request.site).await?;
    signed_out(request)
}

pub async fn delete(request: &ApiRequest) -> Reply {
    leaving::delete_account(&request.context(), &request.site).await?;
    signed_out(request)
}

fn signed_out(request: &ApiRequest) -> Reply {
    Ok(done()?.with_header("Set-Cookie", &request.session_cookie().clear())?)
}

pub async fn check_nickname(request: &ApiRequest) -> Reply {
    let typed = request.query("name").unwrap_or_default();
    json(&NicknameCheck { refusal: names::check(&request.context(), &typed).await? })
}

pub async fn offer_nickname(request: &ApiRequest) -> Reply {
    let typed = request.query("name").unwrap_or_default();
    json(&NicknameOffer { nickname: names::offer(&request.context(), &typed).await? })
}

pub async fn rename(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require_even_new(cx).await?.player;
    let NicknameRequest { nickname } = request.json().await?;
    json(&names::rename(cx, &request.site, me, &nickname).await?)
}

/// The file is the body.
pub async fn upload_picture(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require_even_new(cx).await?.player;
    json(
        &avatar::upload(cx, &request.site, me, &request.bytes(picture::STORED.bytes).await?)
            .await?,
    )
}

pub async fn pick_face(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require_even_new(cx).await?.player;
    let FaceRequest { face } = request.json().await?;
    json(&avatar::pick_face(cx, &request.site, me, face).await?)
}

pub async fn remove_picture(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    json(&avatar::remove(cx, &request.site, session::require_even_new(cx).await?.player).await?)
}

/// Pages load nothing from other origins, so the picture passes through here. The page then shrinks
/// and uploads it like any other.
pub async fn provider_picture(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let id = session::require_even_new(cx).await?.player.id;
    let url = (identity::of_player(cx, &id, request.providers()?).await?)
        .and_then(|(provider, known)| provider.own_picture(&known.picture_url?))
        .ok_or_else(|| ApiError::new(ErrorCode::NotFound, "The provider gave no picture."))?;
    Limit::Writes.spend(cx).await?;
    let bytes = (providers::download(&request.site, &url, picture::FROM_PROVIDER.bytes).await)
        .map_err(|_| {
            ApiError::new(ErrorCode::Unavailable, "The provider did not send the picture.")
        })?;
    let media_type = picture::check(&bytes, picture::FROM_PROVIDER)?;
    Ok(Response::from_bytes(bytes)?.with_header("Content-Type", media_type)?)
}

pub async fn picture(request: &ApiRequest, id: &str) -> Reply {
    let found = avatar::load(&request.site.db, id).await?.ok_or_else(ApiError::not_found)?;
    lasting(found.bytes, &found.media_type)
}

pub fn face(file: &str) -> Reply {
    lasting(
        accounts::face::draw(file).ok_or_else(ApiError::not_found)?.into_bytes(),
        "image/svg+xml",
    )
}

fn lasting(bytes: Vec<u8>, media_type: &str) -> Reply {
    let response = Response::from_bytes(bytes)?.with_header("Content-Type", media_type)?;
    Ok(response.with_header("Cache-Control", "public, max-age=31536000, immutable")?)
}
