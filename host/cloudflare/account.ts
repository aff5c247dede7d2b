// What the commands ask of the host's Cloudflare account.

import { config } from "../runtime.ts";
import { fail, hasTerminal, say } from "../terminal.ts";
import { askWrangler, wrangler } from "./wrangler.ts";

export const LOCATIONS = {
  apac: "Asia and the Pacific",
  oc: "Oceania",
  weur: "Western Europe",
  eeur: "Eastern Europe",
  wnam: "Western North America",
  enam: "Eastern North America",
};

const [database] = config.d1_databases;

export function requireLogin(): void {
  const { ok, output } = askWrangler(["whoami", "--json"]);
  if (ok) return;
  if (!/"loggedIn":\s*false/.test(output)) {
    fail(`Cloudflare could not be reached, or refused the login or token:\n${output}`);
  }
  if (!hasTerminal()) {
    fail(
      "you are not logged in to Cloudflare. Run `npx wrangler login`, or set CLOUDFLARE_API_TOKEN.",
    );
  }
  wrangler(["login"]);
}

export function checkLocation(location: string | undefined): void {
  if (location !== undefined && !Object.hasOwn(LOCATIONS, location)) {
    fail(`--location must be one of ${Object.keys(LOCATIONS).join(", ")}`);
  }
}

/** `location` is where the host wanted it. */
export function databaseExists(location?: string): boolean {
  // The deploy button makes one under any name, and writes its id into the configuration.
  const exists = Boolean(database.database_id) || databaseNames().includes(database.database_name);
  if (exists && location) {
    say("the database already exists and cannot move, so --location changes nothing");
  }
  return exists;
}

/** Without a `location`, Cloudflare puts it near this machine. */
export function createDatabase(location?: string): void {
  const near = location ? ["--location", location] : [];
  wrangler(["d1", "create", database.database_name, "--update-config=false", ...near]);
}

function databaseNames(): string[] {
  const { ok, stdout, output } = askWrangler(["d1", "list", "--json"]);
  if (!ok) fail(`the account's databases could not be listed:\n${output}`);
  return JSON.parse(stdout).map(({ name }: { name: string }) => name);
}
