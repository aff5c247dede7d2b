// What Wrangler alone would leave undone after a build: it writes the pages, and migrates the database.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { unstable_getVarsForDev, unstable_readConfig } from "wrangler";
import { createDatabase, databaseExists, requireLogin } from "../../host/cloudflare/account.ts";
import { askWrangler } from "../../host/cloudflare/wrangler.ts";
import { writePages } from "../../host/pages.ts";
import type { Vars } from "../../host/settings.ts";
import { explain, fail } from "../../host/terminal.ts";
import { readVars } from "../../host/vars.ts";

/** Wrangler tells a build only "dev" or "deploy", and says "deploy" for a dry run too. */
function argumentsOf(pid: string): string[] {
  const file = `/proc/${pid}/cmdline`;
  if (existsSync(file)) return readFileSync(file, "utf8").split("\0");
  const line = execFileSync("ps", ["-ww", "-o", "args=", "-p", pid], { encoding: "utf8" });
  // ps drops the quotes, and the value of a --var may hold spaces.
  return line.trim().match(/(?<=--var[ =]).+?(?= -|$)|[^ =]+/g) ?? [];
}

function typedCommand(pid: string) {
  const { values, positionals } = parseArgs({
    args: argumentsOf(pid),
    strict: false,
    options: {
      config: { type: "string", short: "c" },
      env: { type: "string", short: "e" },
      "env-file": { type: "string", multiple: true },
      "persist-to": { type: "string" },
      profile: { type: "string" },
      var: { type: "string", multiple: true },
    },
  });
  const all = (name: string): string[] => [values[name] ?? []].flat().map(String);
  return { all, words: positionals };
}

type Typed = ReturnType<typeof typedCommand>;

const isDev = process.env.WRANGLER_COMMAND === "dev";

function brandPages({ all }: Typed): void {
  const env = all("env")[0] ?? process.env.CLOUDFLARE_ENV;
  const config = unstable_readConfig({ config: all("config")[0], env }, { hideWarnings: true });
  const devVars = (): Vars => {
    const files = all("env-file").length > 0 ? all("env-file") : undefined;
    const bindings = unstable_getVarsForDev(config.configPath, files, {}, env, true);
    return Object.fromEntries(Object.entries(bindings).map(([name, it]) => [name, `${it.value}`]));
  };
  writePages(config.assets?.directory ?? fail("the configuration names no folder of assets"), {
    ...config.vars,
    ...(isDev ? devVars() : readVars(".prod.vars")),
    ...Object.fromEntries(all("var").map((pair) => pair.split(/:(.*)/s))),
  });
}

function migrate({ all, words }: Typed): void {
  const passOn = (name: string): string[] => all(name).map((value) => `--${name}=${value}`);
  const target = ["config", "env", "env-file", "profile"].flatMap(passOn);
  const migrations = (...args: string[]): string => {
    const { ok, output } = askWrangler(["d1", "migrations", ...args, ...target]);
    return ok ? output : fail(`the database could not be migrated:\n${output}`);
  };
  const uploads = !all("dry-run").some((value) => value !== "false");
  if (isDev) {
    migrations("apply", "DB", "--local", ...passOn("persist-to"));
  } else if (uploads && words.includes("deploy")) {
    // Another target's database is the host's own to make.
    if (target.length === 0 && !process.env.CLOUDFLARE_ENV) {
      requireLogin();
      if (!databaseExists()) createDatabase();
    }
    migrations("apply", "DB", "--remote");
  } else if (uploads && words.includes("upload")) {
    // A version may never go live, so it must not change the live database.
    if (!migrations("list", "DB", "--remote").includes("No migrations to apply")) {
      fail("this version needs a migration first: npx wrangler d1 migrations apply DB --remote");
    }
  }
}

try {
  const typed = typedCommand(process.argv[2] ?? "");
  brandPages(typed);
  migrate(typed);
} catch (error) {
  fail(explain(error));
}
