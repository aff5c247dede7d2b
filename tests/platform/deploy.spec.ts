// The checkout's script and the real Wrangler, against a stand-in for Cloudflare's API.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config } from "../../host/runtime.ts";
import { expect } from "../support/index.ts";
import type { Environment, Program } from "../support/program.ts";
import { copyCheckout } from "./checkout.ts";
import { MIGRATIONS } from "./cloudflare-mock.ts";
import { test as base } from "./hosting.ts";

const test = base.extend<{
  checkout: string;
  deploy: (settings: string, env?: Environment, ...flags: string[]) => Program;
}>({
  checkout: ({ folder }, use) => use(copyCheckout(folder)),

  deploy: async ({ account, checkout, run, folder }, use) => {
    await use((settings, env, ...flags) => {
      const file = join(folder, "settings");
      writeFileSync(file, settings);
      return run([join(checkout, "scripts/deploy"), "--settings", file, "--no-check", ...flags], {
        ...account,
        ...env,
      });
    });
  },
});

const uploadedPage = (checkout: string): string =>
  readFileSync(join(checkout, config.assets.directory, "index.html"), "utf8");

test("a missing or refused login, a wrong region or a wrong setting is named before anything changes", async ({
  deploy,
  cloudflare,
}) => {
  expect(await deploy("", { CLOUDFLARE_API_TOKEN: "" }).fails()).toContain("not logged in");
  expect(await deploy("", { CLOUDFLARE_API_TOKEN: "stale" }).fails()).toContain(
    "Invalid API Token",
  );
  expect(await deploy("", {}, "--location=seoul").fails()).toContain("must be one of apac");
  expect(await deploy("CODE_DIGITS=3").fails()).toContain("The setting CODE_DIGITS must be");
  expect(cloudflare.changes).toEqual([]);
});

for (const setting of ["LOCAL_ISSUER=http://127.0.0.1:8788", "GUESTS_PER_HOUR=1000000"]) {
  test(`${setting} is kept out of a deployment`, async ({ deploy, cloudflare }) => {
    expect(await deploy(setting).fails()).toContain(
      `${setting.split("=")[0]} is set as it is for development`,
    );
    expect(cloudflare.changes).toEqual([]);
  });
}

test("Wrangler alone names the pages and migrates first, and a dry run touches no account", async ({
  run,
  account,
  checkout,
  cloudflare,
}) => {
  test.slow();
  const wrangler = (line: string, env?: Environment) =>
    run(["bash", "-c", `cd "$0" && exec npx wrangler ${line}`, checkout], { ...account, ...env });
  const loggedOut = { CLOUDFLARE_API_TOKEN: "" };
  writeFileSync(join(checkout, ".prod.vars"), "SITE_NAME=Moonlight");
  await wrangler("deploy --dry-run --var 'SITE_CONTACT:Ask at: the bar'", loggedOut).succeeds();
  expect(uploadedPage(checkout)).toMatch(/<title>Moonlight<.*content="Ask at: the bar"/s);
  expect(await wrangler("deploy", loggedOut).fails()).toContain("not logged in");
  expect(cloudflare.changes).toEqual([]);

  await wrangler("deploy").succeeds();
  expect(cloudflare.changes.splice(0).slice(1)).toEqual([...MIGRATIONS, "upload"]);

  writeFileSync(join(checkout, "worker/migrations/9999_broken.sql"), "NOT SQL;");
  expect(await wrangler("deploy").fails()).toContain("could not be migrated");
  expect(await wrangler("versions upload").fails()).toContain("needs a migration first");
  expect(cloudflare.changes).not.toContain("upload");
});
