// Runs wrangler dev beside the local sign-in issuer, and stops both together.

import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { takeChildrenAlong } from "../../host/children.ts";
import { WRANGLER } from "../../host/cloudflare/wrangler.ts";
import { claimData } from "../../host/folders.ts";
import { healthProblem } from "../../host/health.ts";
import { startIssuer } from "../../host/issuer.ts";
import { freePort, portFrom } from "../../host/ports.ts";
import { explain, fail, say } from "../../host/terminal.ts";
import { DEVELOPMENT_VARS, readVars } from "../../host/vars.ts";

const DATA: string = process.env.FACECARD_DATA || ".data";

async function choosePort(): Promise<number> {
  const port = portFrom("PORT", 8787);
  return freePort(port).catch(() =>
    fail(`port ${port} is not free. Try: PORT=${port + 1} scripts/dev`),
  );
}

function wranglerArguments(port: number, defaults: Record<string, string>): string[] {
  // Wrangler reads .dev.vars itself, which keeps secrets off the command line.
  const own = readVars(".dev.vars");
  const vars = Object.entries(defaults).filter(([name]) => !(name in own));
  return [
    ...[WRANGLER, "dev", "--local", "--persist-to", DATA],
    ...["--port", String(port), "--inspector-port", "0"],
    ...vars.flatMap(([name, value]) => ["--var", `${name}:${value}`]),
  ];
}

const port = await choosePort().catch((error) => fail(explain(error)));
if (!claimData(DATA))
  fail(`another site is serving ${DATA}. Try: FACECARD_DATA=.data/2 scripts/dev`);
// Wrangler stops its runtime only if it is asked to end.
takeChildrenAlong("TERM");

const issuerUrl = `http://127.0.0.1:${await freePort()}`;
const args = wranglerArguments(port, { ...DEVELOPMENT_VARS, LOCAL_ISSUER: issuerUrl });
const wrangler = spawn(process.execPath, args, {
  stdio: ["ignore", "inherit", "inherit"],
  env: {
    ...process.env,
    // .env belongs to Docker Compose.
    CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV: "false",
    // These tools wrap each room and write to its storage, which a deployment does not.
    X_LOCAL_EXPLORER: "false",
    X_LOCAL_OBSERVABILITY: "false",
  },
});
const issuer = startIssuer(issuerUrl, (cause) => say(`the local issuer stopped: ${cause}`));

function stop(status: number): void {
  process.exitCode ??= status;
  wrangler.kill();
  issuer.kill();
}

wrangler.on("exit", (status) => stop(status ?? 0));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop(0));

while (process.exitCode === undefined) {
  try {
    const problem = await healthProblem(`http://127.0.0.1:${port}`);
    say(problem ?? `ready at http://localhost:${port}`);
    if (problem) stop(1);
    break;
  } catch {
    await setTimeout(200);
  }
}
