#!/usr/bin/env node
// `facecard-site`. Each command is a program that reads the rest of the arguments for itself.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./root.ts";
import { explain, fail } from "./terminal.ts";

const HELP = `Usage: facecard-site COMMAND

On Cloudflare, with the settings in .prod.vars:
  deploy                      Puts the site online or upgrades it, and plays a game there
    --plan free|paid          Your Workers plan. It is asked for once, and kept in .prod.vars
    --location REGION         Where to make the database: apac, oc, weur, eeur, wnam or enam
    --yes                     Asks nothing: the free plan, and a database near this machine
    --settings FILE           Another file of settings
    --url URL                 Where to play, if not at PUBLIC_URL or the workers.dev address
    --no-check                Plays no game
    --dry-run                 Only checks the settings and the Worker; needs no account
  backup --cloudflare FILE    Exports the database, as SQL
  restore --cloudflare FILE   Puts an export back
    --replace                 Deletes what the database holds; without this, it must be empty
    --location REGION         Where to make the database, if there is none
    --local FOLDER            Restores into this data folder instead

On this machine, with the settings in .env and the data in .data:
  serve                       Runs the site, at http://localhost:8787 unless PORT is set
  backup [FILE]               Writes a .tar.gz, to standard output if no file is named
  restore [FILE]              Puts a backup back, while the site is stopped

Anywhere:
  smoke URL                   Checks a running site by playing a game
  --help, --version

Settings and data are kept in the current folder. Every setting is in
${join(ROOT, "docs/hosting.md")}`;

type Commands = Record<string, () => Promise<unknown>>;

const ON_CLOUDFLARE: Commands = {
  deploy: () => import("./cloudflare/deploy.ts"),
  backup: () => import("./cloudflare/backup.ts"),
  restore: () => import("./cloudflare/restore.ts"),
};

const HERE: Commands = {
  serve: () => import("./serve.ts"),
  backup: () => import("./backup.ts"),
  restore: () => import("./restore.ts"),
  smoke: () => import("./smoke.ts"),
};

/** npm only warns, and an older Node.js would stop at some import that it lacks. */
function requireRecentNode(): void {
  const least = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).engines.node.slice(2);
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) < 0) {
    fail(`this needs Node.js ${least} or later, not ${process.versions.node}: https://nodejs.org`);
  }
}

async function run(words: string[]): Promise<unknown> {
  const [command = "help", ...args] = words.filter((word) => word !== "--cloudflare");
  if (command === "help" || words.includes("--help") || words.includes("-h")) {
    return console.log(HELP);
  }
  // `scripts/package` writes it in.
  if (command === "--version" || command === "-v") return console.log(process.env.FACECARD_VERSION);

  const remote = command === "deploy" || words.includes("--cloudflare");
  const commands = remote ? ON_CLOUDFLARE : HERE;
  if (!Object.hasOwn(commands, command)) {
    fail(`there is no command "${command}"${remote ? " for Cloudflare" : ""}.\n\n${HELP}`);
  }
  requireRecentNode();
  if (!remote && existsSync(".env")) process.loadEnvFile();
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  return commands[command]?.();
}

await run(process.argv.slice(2)).catch((error) => fail(explain(error)));
