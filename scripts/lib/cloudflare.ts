// What the scripts ask of the host's Cloudflare account.

import { config } from "../../host/runtime.ts";
import { fail, say } from "./terminal.ts";
import { askWrangler, wrangler } from "./wrangler.ts";

const LOCATIONS = ["apac", "oc", "weur", "eeur", "wnam", "enam"];

export function requireLogin(): void {
  const { ok, output } = askWrangler(["whoami", "--json"]);
  if (ok) return;
  if (/"loggedIn":\s*false/.test(output)) {
    fail(
      "you are not logged in to Cloudflare. Run `npx wrangler login`, or set CLOUDFLARE_API_TOKEN.",
    );
  }
  fail(`Cloudflare could not be reached, or refused the login or token:\n${output}`);
}

export function checkLocation(location: string | undefined): void {
  if (location !== undefined && !LOCATIONS.includes(location)) {
    fail(`--location must be one of ${LOCATIONS.join(", ")}`);
  }
}

/** Without a `location`, Cloudflare puts a new database near this machine. */
export function createDatabaseIfMissing(location: string | undefined): void {
  const name = config.d1_databases[0].database_name;
  const { ok, stdout, output } = askWrangler(["d1", "list", "--json"]);
  if (!ok) fail(`the account's databases could not be listed:\n${output}`);
  const databases: { name: string }[] = JSON.parse(stdout);
  if (!databases.some((database) => database.name === name)) {
    const near = location ? ["--location", location] : [];
    wrangler(["d1", "create", name, "--update-config=false", ...near]);
  } else if (location) {
    say("the database already exists and cannot move, so --location changes nothing");
  }
}
