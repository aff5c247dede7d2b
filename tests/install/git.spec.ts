import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { test } from "../platform/hosting.ts";
import { expect, freePort } from "../support/index.ts";

test("npm builds the last commit from its Git address, and the site plays", async ({
  run,
  folder,
}) => {
  const home = join(folder, "home");
  mkdirSync(home);
  // The clean root has the cold, optimised build.
  const building = {
    ...process.env,
    FACECARD_PROFILE: "quick",
    CARGO_TARGET_DIR: join(ROOT, "target/from-git"),
  };
  await run(["npm", "install", "--prefix", home, `git+file://${ROOT}`], building, home).succeeds();
  expect(readdirSync(join(home, "node_modules"))).not.toContain("preact");

  const PORT = String(await freePort());
  const command = join(home, "node_modules/.bin/facecard-site");
  await run([command, "serve"], { PORT, ISSUER_PORT: "0" }, home).says(/"event":"listening"/);
  expect(await run([command, "smoke", `localhost:${PORT}`], {}, home).succeeds()).toContain(
    "works",
  );
});
