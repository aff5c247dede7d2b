//! D1 bills every row that is read, so a statement that scans or sorts a table fails its test.

/// What a plan may scan. None of it grows with the site.
const MAY_SCAN: &[&str] = &[
    "CONSTANT ROW",
    // `json_each`.
    "VIRTUAL TABLE",
    // This index holds only the games of the first release, until each has its summary.
    "USING INDEX games_to_summarise",
];

/// Parts of the statements that may sort.
const MAY_SORT: &[&str] = &[
    // One player's rows.
    "ORDER BY blocks.created_at",
    "ORDER BY created_at, name",
    "SELECT DISTINCT value",
    "ORDER BY owner_id = ?1 DESC",
    // One kept room's members.
    "ORDER BY player_id = owner_id DESC",
    "ORDER BY wins DESC, chips DESC",
    "ORDER BY invited DESC",
    // What subqueries found, each up to its limit.
    "ORDER BY random()",
    "ORDER BY id = ?1",
    "FROM counted",
];

pub(crate) fn check(text: &str, plan: &[&str]) {
    // A subquery's own steps are checked, so its result may be read whole.
    let subqueries: Vec<&str> = (plan.iter())
        .filter_map(|step| step.strip_prefix("CO-ROUTINE ").or(step.strip_prefix("MATERIALIZE ")))
        .collect();
    for step in plan {
        let scanned = step.strip_prefix("SCAN ").filter(|name| !subqueries.contains(name));
        let scans = scanned.is_some() || step.contains("AUTOMATIC");
        assert!(!scans || MAY_SCAN.iter().any(|it| step.contains(it)), "{step}: {text}");
        let sorts = step.contains("TEMP B-TREE") && !step.contains("count(DISTINCT)");
        assert!(!sorts || MAY_SORT.iter().any(|it| text.contains(it)), "{step}: {text}");
    }
}
