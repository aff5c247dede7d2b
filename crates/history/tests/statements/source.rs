//! Finds the SQL in the source, so that a new statement cannot go unmeasured.

use std::{fs, path::Path};

use regex_lite::Regex;

/// All that can reach D1. A room's own storage is another database.
const FOLDERS: [&str; 6] =
    ["site/src", "accounts/src", "sweep/src", "social/src", "history/src", "../worker/src"];
const NOT_OF_D1: &str = "objects/runtime/storage.rs";

/// A string literal, cut at its `{placeholders}`.
#[derive(Debug)]
pub struct Piece(Vec<String>);

impl Piece {
    pub fn is_in(&self, statement: &str) -> bool {
        let rest = |text, part: &String| Some(str::split_once(text, &**part)?.1);
        self.0.iter().try_fold(statement, rest).is_some()
    }
}

pub fn pieces_of_sql() -> Vec<Piece> {
    // Comments and characters are matched too, since a quote in one opens no string.
    let literal = Regex::new(r#"(?s)//[^\n]*|'"'|"((?:[^"\\]|\\.)*)""#).unwrap();
    let keyword = Regex::new(r"\b(SELECT|INSERT|REPLACE|UPDATE|DELETE|FROM|WHERE|AND)\b").unwrap();
    let placeholder = Regex::new(r"\{\w*\}").unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources: Vec<String> = FOLDERS.iter().flat_map(|it| read_all(&root.join(it))).collect();
    (sources.iter().flat_map(|source| literal.captures_iter(source)))
        .filter_map(|found| Some(found.get(1)?.as_str()).filter(|text| keyword.is_match(text)))
        .map(|text| Piece(placeholder.split(text).map(str::to_owned).collect()))
        .collect()
}

fn read_all(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with(NOT_OF_D1) => Vec::new(),
        Err(_) => vec![fs::read_to_string(path).unwrap()],
    }
}
