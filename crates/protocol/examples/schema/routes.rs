//! Every route. `tests/programs/schema.spec.ts` holds this list to the Worker's own.

use std::collections::BTreeMap;

use games::record::Record;
use protocol::{
    CreatedRoom, Invitation, Refusal, RoomSummary, SettingsRequest,
    account::*,
    account_history::{GameSummary, GamesPage, Profile, Steps},
    daily::DaysPlayed,
    improvement::Improvement,
    kept::{KeptListing, PastEvenings},
    ladder::{ChallengeRequest, Rung},
    programs::{NewToken, TokenListing, TokenRequest},
    review::{Costs, Review},
    screen::ScreenLink,
    site::{SiteFacts, Status},
    social::*,
    tournament::{CreatedTournament, PastTournament, RulesRequest, RunningTournament, Tournament},
};
use schemars::JsonSchema;
use serde_json::{Value, json};

use crate::Shapes;

/// The security schemes that open a route.
type Who = &'static [&'static str];
const ANYONE: Who = &[];
const PLAYER: Who = &["session", "program"];
const PERSON: Who = &["session"];
const ADMIN: Who = &["admin"];

/// A route, such as `GET /nicknames?name`; who may use it; what it does; its body; its replies.
type Route = (&'static str, Who, &'static str, Value, Value);

#[rustfmt::skip]
fn routes(s: &Shapes) -> Vec<Route> {
    const NONE: Value = Value::Null;
    let object = |fields| ok(as_json(json!({ "type": "object", "properties": fields })));
    let done = || object(json!({ "ok": { "const": true } }));
    let health = object(json!({ "ok": { "const": true }, "version": { "type": "string" } }));
    let picture = || json!({ "image/*": {} });
    let socket = || json!({ "101": { "description": "A WebSocket" } });
    let redirect = || json!({ "302": { "description": "The browser goes on to `Location`" } });
    vec![
        ("GET /health", ANYONE, "Says whether the site is ready", NONE, health),
        ("GET /site", ANYONE, "The settings that the privacy page follows", NONE, gives::<SiteFacts>(s)),
        ("GET /site/logo", ANYONE, "The picture at SITE_LOGO", NONE, ok(picture())),

        ("POST /guest", ANYONE, "Signs in a new guest", takes::<NicknameRequest>(s), gives::<Me>(s)),
        ("GET /auth/providers", ANYONE, "The ways to sign in", NONE, gives::<SignInOptions>(s)),
        ("GET /auth/{provider}?next", ANYONE, "Starts a sign-in", NONE, redirect()),
        ("GET /auth/{provider}/callback?code&state&error", ANYONE, "Ends a sign-in", NONE, redirect()),

        ("GET /me", PLAYER, "The signed-in player", NONE, gives::<Me>(s)),
        ("GET /me/rooms", PLAYER, "Rooms where you have a seat", NONE, gives::<Vec<RoomSummary>>(s)),
        ("GET /me/account", PERSON, "How you sign in", NONE, gives::<Account>(s)),
        ("GET /me/data", PERSON, "All that is stored about you", NONE, ok(as_json(json!({ "additionalProperties": true })))),
        ("POST /me/daily", PERSON, "Adds days of the daily five to yours, and gives them all", takes::<DaysPlayed>(s), gives::<DaysPlayed>(s)),
        ("POST /me/sign-out", PERSON, "Ends this session", NONE, done()),
        ("POST /me/sign-out-everywhere", PERSON, "Ends every session and token", NONE, done()),
        ("DELETE /me", PERSON, "Deletes the account", NONE, done()),
        ("GET /me/tokens", PERSON, "Your programs' tokens", NONE, gives::<Vec<TokenListing>>(s)),
        ("POST /me/tokens", PERSON, "Makes a token", takes::<TokenRequest>(s), gives::<NewToken>(s)),
        ("DELETE /me/tokens/{id}", PERSON, "Revokes a token, and closes its sockets", NONE, done()),

        ("GET /nicknames?name", ANYONE, "Says whether a nickname is free", NONE, gives::<NicknameCheck>(s)),
        ("GET /nicknames/offer?name", ANYONE, "A free nickname like this one", NONE, gives::<NicknameOffer>(s)),
        ("PUT /me/nickname", PERSON, "Renames you", takes::<NicknameRequest>(s), gives::<Me>(s)),
        ("PUT /me/picture", PERSON, "Sets your picture", picture(), gives::<Me>(s)),
        ("DELETE /me/picture", PERSON, "Returns to the default picture", NONE, gives::<Me>(s)),
        ("PUT /me/face", PERSON, "Takes a drawn face", takes::<FaceRequest>(s), gives::<Me>(s)),
        ("GET /me/provider-picture", PERSON, "Your picture at the provider", NONE, ok(picture())),
        ("GET /pictures/{id}", ANYONE, "An uploaded picture", NONE, ok(picture())),
        ("GET /faces/{file}", ANYONE, "A drawn face", NONE, ok(picture())),

        ("POST /rooms", PLAYER, "Makes a room", takes::<SettingsRequest>(s), gives::<CreatedRoom>(s)),
        ("GET /rooms/{code}", PLAYER, "A room from outside", NONE, gives::<RoomSummary>(s)),
        ("GET /rooms/{code}/socket?invite&watch&refusal&page&resume&way_back", PLAYER, "Enters a room", NONE, socket()),
        ("GET /rooms/{code}/invitation?invite", ANYONE, "Where an invite leads", NONE, gives::<Invitation>(s)),
        ("POST /rooms/{code}/screen", PERSON, "Makes the screen link of the room that you host", NONE, gives::<ScreenLink>(s)),
        ("DELETE /rooms/{code}/screen", PERSON, "Ends that link", NONE, done()),
        ("GET /screen/socket?secret&refusal", ANYONE, "The big screen's frames", NONE, socket()),
        ("GET /ladder", PLAYER, "Your progress on the ladder", NONE, gives::<Vec<Rung>>(s)),
        ("POST /ladder", PLAYER, "Makes a room for a duel", takes::<ChallengeRequest>(s), gives::<CreatedRoom>(s)),

        ("POST /tournaments", PLAYER, "Opens a tournament", takes::<RulesRequest>(s), gives::<CreatedTournament>(s)),
        ("GET /tournaments/{id}", ANYONE, "A running or a finished tournament", NONE, gives::<Tournament>(s)),
        ("GET /tournaments/{id}/socket?refusal", PLAYER, "Follows it, joins it or runs it", NONE, socket()),
        ("POST /tournaments/{id}/screen", PERSON, "Makes the screen link of a tournament that you organise", NONE, gives::<ScreenLink>(s)),
        ("DELETE /tournaments/{id}/screen", PERSON, "Ends that link", NONE, done()),
        ("GET /me/tournaments", PLAYER, "The unfinished ones that you organise or have entered", NONE, gives::<Vec<RunningTournament>>(s)),
        ("GET /players/{id}/tournaments", PLAYER, "The finished ones that a player was in", NONE, gives::<Vec<PastTournament>>(s)),

        ("PUT /rooms/{code}/kept", PERSON, "Keeps the room that you host", NONE, done()),
        ("GET /rooms/{code}/kept?invite", PLAYER, "A kept room's standings", NONE, gives::<PastEvenings>(s)),
        ("DELETE /rooms/{code}/kept?invite", PERSON, "Deletes a room that you keep", NONE, done()),
        ("GET /me/kept-rooms", PLAYER, "The kept rooms on your list", NONE, gives::<Vec<KeptListing>>(s)),
        ("DELETE /me/kept-rooms?invite", PERSON, "Takes one off your list", NONE, done()),

        ("GET /players/{id}", PLAYER, "A profile", NONE, gives::<Profile>(s)),
        ("GET /players/{id}/games?before", PLAYER, "A page of their games", NONE, gives::<GamesPage>(s)),
        ("GET /games/{id}", ANYONE, "A finished game's record", NONE, gives::<Record>(s)),
        ("GET /games/{id}/summary", ANYONE, "Its result, and the chips by round", NONE, gives::<GameSummary>(s)),
        ("GET /games/{id}/steps?seat&from&count", ANYONE, "Its tables, as one seat saw them", NONE, gives::<Steps>(s)),
        ("GET /games/{id}/review?decision", PLAYER, "One of your decisions in it", NONE, gives::<Review>(s)),
        ("GET /games/{id}/costs?from", PLAYER, "What your decisions cost", NONE, gives::<Costs>(s)),
        ("GET /me/improvement", PERSON, "What you gave up in your recent duels", NONE, gives::<Improvement>(s)),
        ("GET /games/{id}/ratings", PLAYER, "What it did to the ratings", NONE, gives::<Vec<RatingChange>>(s)),

        ("GET /hall/socket?refusal", PLAYER, "Follows the listed rooms", NONE, socket()),
        ("GET /match/{game}/socket?refusal", PLAYER, "Looks for a quick match", NONE, socket()),
        ("GET /leaderboard", PLAYER, "The best ratings", NONE, gives::<Leaderboard>(s)),
        ("GET /blocks", PLAYER, "Whom you have blocked", NONE, gives::<Vec<PublicPlayer>>(s)),
        ("PUT /blocks/{id}", PERSON, "Blocks a player", NONE, gives::<PublicPlayer>(s)),
        ("DELETE /blocks/{id}", PERSON, "Unblocks a player", NONE, done()),
        ("GET /former-ids?of", PLAYER, "The ids that these players had as guests", NONE, gives::<BTreeMap<String, Vec<String>>>(s)),
        ("POST /reports", PERSON, "Reports a player", takes::<ReportRequest>(s), done()),

        ("GET /admin/status", ADMIN, "The state of the site", NONE, gives::<Status>(s)),
        ("GET /admin/reports?closed&before", ADMIN, "A page of reports", NONE, gives::<ReportsPage>(s)),
        ("POST /admin/reports/{id}/close", ADMIN, "Closes a report", NONE, done()),
        ("GET /admin/players?q", ADMIN, "Finds players", NONE, gives::<Vec<ModeratedAccount>>(s)),
        ("PUT /admin/players/{id}/ban", ADMIN, "Bans a player", takes::<BanRequest>(s), gives::<ModeratedAccount>(s)),
        ("DELETE /admin/players/{id}/ban", ADMIN, "Lifts a ban", NONE, gives::<ModeratedAccount>(s)),
        ("DELETE /admin/players/{id}/nickname", ADMIN, "Takes a nickname away", NONE, gives::<ModeratedAccount>(s)),
        ("DELETE /admin/players/{id}/picture", ADMIN, "Takes a picture away", NONE, gives::<ModeratedAccount>(s)),
    ]
}

pub fn paths(shapes: &Shapes) -> Value {
    let error = json!({ "error": shapes.written::<Refusal>() });
    let refusal = as_json(json!({ "type": "object", "properties": error, "required": ["error"] }));
    let mut paths = json!({});
    for (route, who, summary, body, mut responses) in routes(shapes) {
        let (method, address) = route.split_once(' ').expect("a method, then a path");
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        responses["default"] = json!({ "description": "A refusal", "content": refusal });
        let mut operation = json!({
            "summary": summary,
            "security": who.iter().map(|scheme| json!({ *scheme: [] })).collect::<Value>(),
            "parameters": parameters(path, query),
            "responses": responses,
        });
        if !body.is_null() {
            operation["requestBody"] = json!({ "required": true, "content": body });
        }
        paths[format!("/api{path}")][method.to_lowercase()] = operation;
    }
    paths
}

fn parameters(path: &str, query: &str) -> Value {
    let in_path = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let in_query = query.split_terminator('&');
    let all = in_path.map(|name| (name, "path")).chain(in_query.map(|name| (name, "query")));
    let text = json!({ "type": "string" });
    all.map(
        |(name, at)| json!({ "name": name, "in": at, "required": at == "path", "schema": text }),
    )
    .collect()
}

fn takes<T: JsonSchema>(shapes: &Shapes) -> Value {
    as_json(shapes.read::<T>())
}

fn gives<T: JsonSchema>(shapes: &Shapes) -> Value {
    ok(as_json(shapes.written::<T>()))
}

fn ok(content: Value) -> Value {
    json!({ "200": { "description": "Done", "content": content } })
}

fn as_json(schema: Value) -> Value {
    json!({ "application/json": { "schema": schema } })
}
