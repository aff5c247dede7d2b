// The backup is opened and checked here before the site's database is changed.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { parseArgs } from "node:util";
import { claimData } from "../folders.ts";
import { explain, fail, fromCaller, say } from "../terminal.ts";
import { checkLocation, createDatabase, databaseExists, requireLogin } from "./account.ts";
import { quoted, shortStatements, TABLES } from "./short-statements.ts";
import { applyMigrations, askWrangler, openProject, wrangler } from "./wrangler.ts";

function openBackup(file: string): DatabaseSync {
  const backup = new DatabaseSync(":memory:", { enableForeignKeyConstraints: false });
  try {
    backup.exec(readFileSync(file, "utf8"));
  } catch (error) {
    fail(`${file} cannot be read as a backup: ${explain(error)}`);
  }
  // An export ends with the indexes, so a file that was cut short between two rows has none.
  if (!backup.prepare("SELECT 1 FROM sqlite_master WHERE name = 'seats_by_player'").get()) {
    fail(`${file} is not a whole export of a Facecard database`);
  }
  return backup;
}

function presentTables(execute: string[]): string[] {
  const { ok, stdout, output } = askWrangler([...execute, "--json", "--command", TABLES]);
  if (!ok) fail(`the database could not be read:\n${output}`);
  const [{ results }]: [{ results: { name: string }[] }] = JSON.parse(stdout);
  return results.map(({ name }) => name);
}

function restore(): void {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      replace: { type: "boolean" },
      location: { type: "string" },
      local: { type: "string" },
    },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) fail("name one export, such as backup.sql");
  checkLocation(options.location);
  const backup = openBackup(fromCaller(file));

  const project = openProject();
  const place = options.local
    ? ["--local", "--persist-to", fromCaller(options.local)]
    : ["--remote"];
  if (!options.local) {
    requireLogin();
    if (!databaseExists(options.location)) createDatabase(options.location);
  } else if (!claimData(fromCaller(options.local))) {
    fail("stop the site first");
  }
  const execute = ["d1", "execute", "DB", ...place];
  const present = presentTables(execute);
  if (present.length > 0 && !options.replace) {
    fail("the database is not empty. Export it, then add --replace to delete what it holds.");
  }

  const statements = [
    "PRAGMA defer_foreign_keys = true",
    ...present.reverse().map((name) => `DROP TABLE ${quoted(name)}`),
    ...shortStatements(backup),
  ];
  // One file, which D1 applies whole or not at all.
  const script = join(project, "restore.sql");
  writeFileSync(script, `${statements.join(";\n")};\n`, { mode: 0o600 });
  wrangler([...execute, "--yes", "--file", script]);
  applyMigrations(place);
  say("restored");
}

restore();
