//! The two loose maps have no fields to derive a schema from, so theirs come from the games' specs.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::{HouseRules, SettingsChange, SettingsRequest, TextSetting};
use crate::{BotLevel, GameKind, NumberOption};

impl JsonSchema for SettingsChange {
    fn schema_name() -> Cow<'static, str> {
        "SettingsChange".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut fields = json!({
            "game": generator.subschema_for::<GameKind>(),
            "house_rules": generator.subschema_for::<HouseRules>(),
            "listed": { "type": "boolean" },
            "spectators": { "type": "boolean" },
        });
        let numbers: Vec<_> = GameKind::ALL.iter().flat_map(|game| game.numbers()).collect();
        for NumberOption { name, .. } in &numbers {
            fields[*name] = widest(numbers.iter().filter(|other| other.name == *name));
        }
        let no_clock = json!({ "const": 0, "description": "No clock. Only round one table." });
        fields["turn_seconds"] = json!({ "anyOf": [fields["turn_seconds"], no_clock] });
        for setting in TextSetting::ALL {
            fields[setting.field()] =
                json!({ "type": "string", "maxLength": setting.most_chars() });
        }
        json_schema!({ "type": "object", "properties": fields })
    }
}

fn widest<'a>(options: impl Iterator<Item = &'a NumberOption> + Clone) -> Value {
    json!({
        "type": "integer",
        "minimum": options.clone().map(|option| option.range.start()).min(),
        "maximum": options.map(|option| option.range.end()).max(),
    })
}

impl JsonSchema for SettingsRequest {
    fn schema_name() -> Cow<'static, str> {
        "SettingsRequest".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = SettingsChange::json_schema(generator);
        if let Some(fields) = schema.get_mut("properties") {
            fields["bot"] = generator.subschema_for::<BotLevel>().into();
            fields["in_person"] = json!({ "type": "boolean" });
        }
        let either = json!([{ "required": ["game"] }, { "required": ["in_person"] }]);
        schema.insert("anyOf".to_owned(), either);
        schema
    }
}
