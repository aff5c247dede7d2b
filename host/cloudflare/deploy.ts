// Everything that can be checked here is checked before the account is changed.

import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { healthProblem } from "../health.ts";
import { writePages } from "../pages.ts";
import { program, ROOT } from "../root.ts";
import { config, startRuntime } from "../runtime.ts";
import type { Vars } from "../settings.ts";
import { explain, fail, fromCaller, say } from "../terminal.ts";
import { DEVELOPMENT_VARS, readVars } from "../vars.ts";
import { checkLocation, createDatabase, databaseExists, requireLogin } from "./account.ts";
import { nextSteps } from "./next-steps.ts";
import { askLocation, askPlan, keepRowsPerDay, ROWS_PER_DAY } from "./questions.ts";
import { applyMigrations, askWrangler, openProject, wranglerDeploy } from "./wrangler.ts";

const OWN_SETTINGS = ".prod.vars";
/** A new workers.dev name takes minutes to resolve and get its certificate. */
const LIVE_WITHIN_MS = 5 * 60_000;
/** They point the Worker at stand-ins for real services. */
const DEVELOPMENT_ONLY = /^(LOCAL_.*|CLOUDFLARE_TURN_API)$/;

const { values: options } = parseArgs({
  options: {
    "dry-run": { type: "boolean" },
    location: { type: "string" },
    "no-check": { type: "boolean" },
    plan: { type: "string" },
    settings: { type: "string" },
    url: { type: "string" },
    yes: { type: "boolean" },
  },
});
const project = openProject();

function run(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

function checkOptions(): void {
  if (options.url && !/^https?:\/\/./.test(options.url)) fail("--url must start with https://");
  if (options.plan !== undefined && !Object.hasOwn(ROWS_PER_DAY, options.plan)) {
    fail("--plan must be free or paid");
  }
  checkLocation(options.location);
}

function readSettings(): Vars {
  if (options.settings === undefined) return readVars(OWN_SETTINGS);
  const path = fromCaller(options.settings);
  return existsSync(path) ? readVars(path) : fail(`there is no file ${path}`);
}

/** The ROWS_PER_DAY of a plan that is chosen now. A host who has set their own is not asked. */
async function chosenRows(settings: Vars): Promise<string | undefined> {
  if (options.plan) return ROWS_PER_DAY[options.plan];
  const isSet = "ROWS_PER_DAY" in settings || `${config.vars.ROWS_PER_DAY}` !== ROWS_PER_DAY.free;
  return isSet || options.yes || options["dry-run"] ? undefined : ROWS_PER_DAY[await askPlan()];
}

function refuseDevelopmentSettings(vars: Vars): void {
  for (const [name, value] of Object.entries(vars)) {
    if (value !== "" && (DEVELOPMENT_ONLY.test(name) || DEVELOPMENT_VARS[name] === String(value))) {
      fail(`${name} is set as it is for development, which a public site must not be. Remove it.`);
    }
  }
}

/** The Worker is the judge of its own settings. */
async function checkSettings(vars: Vars): Promise<void> {
  const runtime = await startRuntime({ port: 0, data: project, vars, onLog: () => {} });
  const problem = await healthProblem(await runtime.ready).finally(() => runtime.dispose());
  if (problem) fail(problem);
}

function upload(settings: Vars): string | undefined {
  // A name is bound once, so a setting that wrangler.toml declares is replaced rather than made secret.
  const declared = Object.keys(settings).filter((name) => name in config.vars);
  const secrets = Object.entries(settings).filter(([name]) => !declared.includes(name));
  const args = declared.flatMap((name) => ["--var", `${name}:${settings[name]}`]);
  // As JSON, since Wrangler would expand a $ in the other form.
  const file = join(project, "secrets.json");
  writeFileSync(file, JSON.stringify(Object.fromEntries(secrets)), { mode: 0o600 });
  if (secrets.length > 0) args.push("--secrets-file", file);
  return wranglerDeploy(args, project).targets?.find((target) => target.startsWith("https://"));
}

async function checkLive(url: string, vars: Vars): Promise<void> {
  say(`deployed; waiting for ${url}`);
  const deadline = Date.now() + LIVE_WITHIN_MS;
  for (;;) {
    const problem = await healthProblem(url).catch(explain);
    if (!problem) break;
    if (Date.now() > deadline) fail(`${url} is deployed but not answering: ${problem}`);
    await setTimeout(5000);
  }
  if (/^(false|0)$/i.test(vars.ALLOW_GUESTS ?? "")) say("guests are off, so no game was played");
  else if (!run(process.execPath, program("smoke"), url))
    fail(
      `${url} is deployed but a game failed. Unless CHANGELOG.md rules it out for this release, go back with: npx wrangler rollback --name ${config.name}`,
    );
}

/** Builds, checks and bundles, and needs no account. */
async function prepare(vars: Vars): Promise<void> {
  // The package has no such script, and comes built.
  const build = join(ROOT, "scripts/build");
  if (existsSync(build) && !run("bash", build, "--release")) fail("the build failed");
  await checkSettings(vars);
  writePages(join(project, config.assets.directory), vars);
  const { ok, output } = askWrangler(["deploy", "--dry-run"]);
  if (!ok) fail(`the Worker could not be bundled:\n${output}`);
  if (options["dry-run"]) console.log(output);
  say("the settings and the Worker are ready");
}

async function deploy(): Promise<void> {
  checkOptions();
  const settings = readSettings();
  refuseDevelopmentSettings({ ...config.vars, ...settings });
  const rows = await chosenRows(settings);
  if (rows) settings.ROWS_PER_DAY = rows;
  const vars = { ...config.vars, ...settings };
  if (options["dry-run"]) return prepare(vars);

  requireLogin();
  const isNew = !databaseExists(options.location);
  const location = options.location ?? (isNew && !options.yes ? await askLocation() : undefined);
  await prepare(vars);
  if (rows && options.settings === undefined) keepRowsPerDay(OWN_SETTINGS, rows);

  if (isNew) createDatabase(location);
  // Before the code, so that a release never meets an older schema.
  applyMigrations(["--remote"]);
  const target = upload(settings);
  const url = options.url ?? (vars.PUBLIC_URL || target);
  if (!url)
    fail("the site is deployed, but has no workers.dev address. Set PUBLIC_URL to its own.");
  if (!options["no-check"]) await checkLive(url, vars);
  console.log(nextSteps(url, vars, options.settings ?? OWN_SETTINGS));
}

await deploy();
