//! Prints the wire types and each game's options as TypeScript,
//! so that the frontend cannot drift from the server.

use std::collections::BTreeMap;

use protocol::{
    GameKind, HouseRule, NumberOption, TextSetting, account, kept,
    ladder::{self, Character},
    programs, social, tournament,
};
use serde_json::{Map, Value, json};
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = T::decl(&self.config);
        let name = T::ident(&self.config);
        match self.by_name.insert(name.clone(), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(earlier) => assert_eq!(earlier, declaration, "two wire types are named {name}"),
        }
    }
}

fn describe(game: GameKind) -> Value {
    let spec = game.spec();
    let number = |NumberOption { name, range, usual, .. }| json!({ "name": name, "min": range.start(), "max": range.end(), "usual": usual });
    let rule = |HouseRule { name, on_if_listed_for, .. }: &HouseRule| json!({ "name": name, "on_if_listed_for": on_if_listed_for });
    json!({
        "players": { "min": spec.players.start(), "max": spec.players.end() },
        "numbers": game.numbers().into_iter().map(number).collect::<Value>(),
        "house_rules": spec.house_rules.iter().map(rule).collect::<Value>(),
        "cards": spec.cards,
        "rated": spec.rated,
        "drop_in": spec.drop_in,
        "waits_for_leavers": spec.waits_for_leavers,
        "scene_ms": spec.scene_ms.iter().copied().collect::<Value>(),
    })
}

fn main() {
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    // Whatever these mention is declared too.
    declarations.visit::<protocol::ClientMessage>();
    declarations.visit::<protocol::ServerMessage>();
    declarations.visit::<protocol::SettingsRequest>();
    declarations.visit::<protocol::account::Me>();
    declarations.visit::<protocol::account::Account>();
    declarations.visit::<protocol::account::NicknameCheck>();
    declarations.visit::<protocol::account::NicknameOffer>();
    declarations.visit::<protocol::account::FaceRequest>();
    declarations.visit::<protocol::account::SignInOptions>();
    declarations.visit::<protocol::account::SignInFailure>();
    declarations.visit::<protocol::account_history::Profile>();
    declarations.visit::<protocol::account_history::GamesPage>();
    declarations.visit::<protocol::account_history::Steps>();
    declarations.visit::<protocol::review::Review>();
    declarations.visit::<protocol::review::Costs>();
    declarations.visit::<protocol::improvement::Improvement>();
    declarations.visit::<protocol::puzzle::Puzzle>();
    declarations.visit::<protocol::daily::DaysPlayed>();
    declarations.visit::<protocol::CreatedRoom>();
    declarations.visit::<protocol::RoomSummary>();
    declarations.visit::<protocol::Invitation>();
    declarations.visit::<kept::KeptListing>();
    declarations.visit::<kept::PastEvenings>();
    declarations.visit::<ladder::Rung>();
    declarations.visit::<protocol::site::SiteFacts>();
    declarations.visit::<protocol::site::Status>();
    declarations.visit::<programs::NewToken>();
    declarations.visit::<programs::TokenListing>();
    declarations.visit::<protocol::screen::ScreenLink>();
    declarations.visit::<tournament::TournamentRequest>();
    declarations.visit::<tournament::TournamentMessage>();
    declarations.visit::<tournament::RulesRequest>();
    declarations.visit::<tournament::CreatedTournament>();
    declarations.visit::<tournament::PastTournament>();
    declarations.visit::<tournament::RunningTournament>();
    protocol::social::visit_types(&mut declarations);

    println!("// Generated from the protocol crate. Do not edit.");
    for declaration in declarations.by_name.values() {
        println!("\nexport {declaration}");
    }
    let name = |variant: Value| variant.as_str().unwrap_or_default().to_owned();
    let games: Map<_, _> =
        GameKind::ALL.iter().map(|&game| (name(json!(game)), describe(game))).collect();
    println!("\nexport const GAMES = {:#} as const;", Value::Object(games));
    let limits = json!({ "rooms": kept::MOST_KEPT_ROOMS, "days": kept::KEPT_DAYS });
    println!("\nexport const KEPT = {limits} as const;");
    let limits = json!({
        "most": programs::MOST_TOKENS,
        "days": programs::TOKEN_DAYS,
        "name": programs::MAX_TOKEN_NAME_CHARS,
    });
    println!("\nexport const TOKENS = {limits} as const;");
    let limits = json!({
        "chat_characters": protocol::MAX_CHAT_CHARS,
        "name_characters": TextSetting::Name.most_chars(),
        "forfeit_characters": TextSetting::Forfeit.most_chars(),
        "report_characters": social::MAX_REPORT_NOTE_CHARS,
        "players_asked_after": social::MOST_PLAYERS_ASKED_AFTER,
        "picture_bytes": account::MAX_PICTURE_BYTES,
    });
    println!("\nexport const MOST = {limits} as const;");
    let (swiss, bank) = (tournament::SWISS_ROUNDS, tournament::BANK_SECONDS);
    let limits = json!({
        "players": { "min": tournament::PLAYERS.start(), "max": tournament::PLAYERS.end() },
        "swiss_rounds": { "min": swiss.start(), "max": swiss.end(), "usual": tournament::USUAL_SWISS_ROUNDS },
        "bank_seconds": { "min": bank.start(), "max": bank.end(), "usual": tournament::USUAL_BANK_SECONDS },
        "cuts": tournament::CUTS,
        "usual_cut": tournament::USUAL_CUT,
    });
    println!("\nexport const TOURNAMENT = {limits} as const;");
    println!("\nexport const PUZZLE_DAYS = {};", protocol::puzzle::DAYS);
    let person = |it: Character| {
        let (nickname, korean) = (it.nickname(), it.korean_name());
        json!({ "nickname": nickname, "korean": korean, "picture": it.picture() })
    };
    let characters: Map<_, _> =
        Character::ALL.map(|it| (name(json!(it)), person(it))).into_iter().collect();
    let ladder = json!({ "game": ladder::GAME, "characters": characters });
    println!("\nexport const LADDER = {ladder:#} as const;");
    let gone = json!({ "deleted": account::DELETED_NAME, "removed": account::REMOVED_NAME });
    println!("\nexport const GONE_NAMES = {gone} as const;");
    println!("\nexport const LONGEST_PAUSE_MINUTES = {};", protocol::LONGEST_PAUSE_MINUTES);
    println!("\nexport const KNOCK_SECONDS = {};", protocol::KNOCK_SECONDS);
    println!("\nexport const HURRY_SECONDS = {};", protocol::HURRY_SECONDS);
    println!("\nexport const RETRY_MS = {:?} as const;", protocol::RETRY_MS);
}
