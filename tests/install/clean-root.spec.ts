// The last commit, on a machine with no Rust and no micromamba.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { MIGRATIONS } from "../platform/cloudflare-mock.ts";
import { test } from "../platform/hosting.ts";
import { expect, freePort } from "../support/index.ts";

/** The arguments of each such instruction in one stage of the Dockerfile. */
function instructions(stage: string, kind: string): string[] {
  const stages = readFileSync(join(ROOT, "Dockerfile"), "utf8").split(/^FROM \S+ AS /m);
  const lines = stages.find((text) => text.startsWith(`${stage}\n`))?.split("\n") ?? [];
  return lines.filter((line) => line.startsWith(kind)).map((line) => line.slice(kind.length + 1));
}

test("the deploy button's scripts put a site online, and the image's steps serve one", async ({
  run,
  folder,
  account,
  cloudflare,
}) => {
  const root = join(folder, "root");
  const inRoot = (...line: string[]) =>
    run(["tests/install/clean-root", root, ...line], process.env);
  await inRoot().succeeds();
  await inRoot("command -v cargo rustc rustup micromamba").fails();
  mkdirSync(join(root, "repo"));
  await run(["sh", "-c", 'git archive HEAD | tar -x -C "$0/repo"', root]).succeeds();

  // The button makes the database under the user's own name for it.
  const toml = join(root, "repo/wrangler.toml");
  const renamed = `database_name = "club"\ndatabase_id = "${cloudflare.provision("club")}"`;
  writeFileSync(toml, readFileSync(toml, "utf8").replace('database_name = "facecard"', renamed));
  const login = ["CLOUDFLARE_API_BASE_URL", "CLOUDFLARE_API_TOKEN"].map(
    (name) => `${name}=${account[name]}`,
  );
  const step = (line: string) => inRoot(`cd /repo; CI=true WORKERS_CI=1 ${line}`).succeeds();
  expect(await step("npm clean-install")).not.toContain("installing Rust");
  expect(await test.step("build", () => step("npm run build"))).toMatch(
    /rustup-init .*--target wasm32-unknown-unknown.*Finished `release`/s,
  );
  expect(await step(`${login.join(" ")} npm run deploy`)).toContain("live at https://");
  expect(cloudflare.changes).toEqual([...MIGRATIONS, "upload"]);
  expect(cloudflare.unknown).toEqual([]);

  await step(String(instructions("build", "RUN").at(-1)));
  const steps = [...instructions("package", "RUN"), ...instructions("site", "RUN")];
  await inRoot(`mkdir /app; cd /app; cp /repo/package*.json .; ${steps.join("; ")}`).succeeds();
  const port = await freePort();
  const env = `${instructions("site", "ENV")} PORT=${port} BIND=127.0.0.1 ISSUER_HOST=127.0.0.1 ISSUER_PORT=0`;
  const user = "setpriv --reuid 1000 --regid 1000 --clear-groups";
  const inImage = (line: string) => inRoot(`cd /app; ${env} exec ${user} ${line}`);
  const site = inImage(JSON.parse(String(instructions("site", "CMD"))).join(" "));
  await site.says(/"event":"listening"/);
  await run(["scripts/smoke", `localhost:${port}`], process.env).succeeds();
  await inImage("node host/backup.ts > /tmp/backup.tar.gz").succeeds();
  expect(await site.stop()).toBe(0);
  expect(await inImage("node host/restore.ts < /tmp/backup.tar.gz").succeeds()).toContain(
    "the data from before is in /data/replaced-",
  );
  await inImage("node host/serve.ts").says(/"event":"listening"/);
});
