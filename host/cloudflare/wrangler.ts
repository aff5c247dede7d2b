import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../root.ts";
import { config } from "../runtime.ts";
import { fail } from "../terminal.ts";

const MANIFEST = createRequire(import.meta.url).resolve("wrangler/package.json");
export const WRANGLER = join(MANIFEST, "../bin/wrangler.js");

/** The banner asks the npm registry for a newer Wrangler. */
const QUIET = { WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true" };

/** Without these, Wrangler looks for a configuration in the current folder. */
let projectArgs: string[] = [];

/**
 * Points Wrangler at a copy of what is built, in a folder that lasts as long as this process. Wrangler
 * writes beside its configuration, and the package's own folder may be shared or read-only.
 */
export function openProject(): string {
  const folder = mkdtempSync(join(tmpdir(), "facecard-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const migrations = "worker/migrations";
  cpSync(join(ROOT, migrations), join(folder, migrations), { recursive: true });
  const file = join(folder, "wrangler.json");
  const main = join(ROOT, "worker/dist/index.js");
  writeFileSync(file, JSON.stringify({ ...config, main, build: undefined }));
  projectArgs = ["--config", file];
  return folder;
}

/** Runs Wrangler on this terminal, where it may ask questions. */
export function wrangler(args: string[], env: Record<string, string> = {}): void {
  const { status } = spawnSync(process.execPath, [WRANGLER, ...args, ...projectArgs], {
    stdio: "inherit",
    env: { ...process.env, ...QUIET, ...env },
  });
  if (status !== 0)
    fail(`wrangler ${args[0]} failed, for the reason above. It is safe to try again.`);
}

/** With no question: Wrangler takes "no" for a success, and the new code would meet the old schema. */
export function applyMigrations(place: string[]): void {
  wrangler(["d1", "migrations", "apply", "DB", ...place], { CI: "true" });
}

/** Runs Wrangler for its output. */
export function askWrangler(args: string[]): { ok: boolean; stdout: string; output: string } {
  const line = [WRANGLER, ...args, ...projectArgs];
  const { status, stdout, stderr } = spawnSync(process.execPath, line, {
    encoding: "utf8",
    env: { ...process.env, ...QUIET },
  });
  return { ok: status === 0, stdout, output: stdout + stderr };
}

export interface Deployment {
  targets?: string[];
}

/** Runs `wrangler deploy`, and returns what it recorded. */
export function wranglerDeploy(args: string[], project: string): Deployment {
  const record = join(project, "deploy.jsonl");
  rmSync(record, { force: true });
  wrangler(["deploy", ...args], { WRANGLER_OUTPUT_FILE_PATH: record });
  const entries = readFileSync(record, "utf8").trim().split("\n");
  return entries.map((line) => JSON.parse(line)).find((entry) => entry.type === "deploy");
}
