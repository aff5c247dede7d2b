// The real script and the real Wrangler, against a stand-in for Cloudflare's API.

import { randomBytes } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { config } from "../../host/runtime.ts";
import { expect, type Json } from "../support/index.ts";
import type { Environment, Program } from "../support/program.ts";
import { copyCheckout } from "./checkout.ts";
import { CloudflareMock } from "./cloudflare-mock.ts";
import { test as base } from "./hosting.ts";

const test = base.extend<{
  cloudflare: CloudflareMock;
  checkout: string;
  /** The environment of someone who is logged in to the stand-in. */
  account: Environment;
  deploy: (settings: string, env?: Environment, ...flags: string[]) => Program;
}>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cloudflare: ({}, use) => use(new CloudflareMock()),

  checkout: ({ folder }, use) => use(copyCheckout(folder)),

  account: async ({ cloudflare, folder }, use) => {
    const others = Object.entries(process.env).filter(([name]) => !/^(CLOUDFLARE|CF)_/.test(name));
    await use({
      ...Object.fromEntries(others),
      CLOUDFLARE_API_BASE_URL: await cloudflare.listen(),
      CLOUDFLARE_API_TOKEN: CloudflareMock.TOKEN,
      // Away from any real login, and from the account that Wrangler remembers.
      XDG_CONFIG_HOME: folder,
      WRANGLER_CACHE_DIR: folder,
    });
  },

  deploy: async ({ account, checkout, run, folder, server }, use) => {
    await use((settings, env, ...flags) => {
      const file = join(folder, "settings");
      writeFileSync(file, settings);
      return run(
        [join(checkout, "scripts/deploy"), "--settings", file, "--url", server.url, ...flags],
        {
          ...account,
          ...env,
        },
      );
    });
  },
});

const MIGRATIONS = readdirSync(join(ROOT, "worker/migrations")).map(() => "migrate");

const uploadedPage = (checkout: string): string =>
  readFileSync(join(checkout, config.assets.directory, "index.html"), "utf8");

test("a missing or refused login, or a wrong region, is named before anything changes", async ({
  deploy,
  cloudflare,
}) => {
  expect(await deploy("", { CLOUDFLARE_API_TOKEN: "" }).fails()).toContain("not logged in");
  expect(await deploy("", { CLOUDFLARE_API_TOKEN: "stale" }).fails()).toContain(
    "Invalid API Token",
  );
  expect(await deploy("", {}, "--location=seoul").fails()).toContain("must be one of apac");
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

test("a new account gets a live site, and a second run changes only the code", async ({
  deploy,
  cloudflare,
  checkout,
}) => {
  test.slow();
  expect(await deploy("CODE_DIGITS=3").fails()).toContain("The setting CODE_DIGITS must be");
  expect(cloudflare.changes).toEqual([]);

  // However small the build, this takes the Worker past a megabyte gzipped.
  const ballast = randomBytes(1_100_000).toString("base64");
  appendFileSync(join(checkout, "worker/entry.ts"), `Object.assign(Room, { it: "${ballast}" });`);
  const output = await deploy(
    "SITE_NAME=Moonlight\nGITHUB_CLIENT_ID=id\nGITHUB_CLIENT_SECRET=pa$word\nSTUN_URLS=stun:127.0.0.1:3478",
    {},
    "--location=apac",
  ).succeeds();
  expect(output).toMatch(/its invite page: ok.*a game of Indian Poker: ok.*live at/s);
  expect(output).not.toContain("pa$word");
  expect(uploadedPage(checkout)).toContain("<title>Moonlight</title>");
  expect(cloudflare.changes.splice(0)).toEqual([
    "create database in apac",
    ...MIGRATIONS,
    "upload",
  ]);

  const { metadata, files } = cloudflare.uploads[0] ?? {};
  expect(files?.some((name) => name.endsWith(".wasm"))).toBe(true);
  expect(metadata.migrations.steps).toEqual([
    { new_sqlite_classes: ["Room", "Hall"] },
    { new_sqlite_classes: ["Tournament"] },
  ]);
  expect(metadata.assets.config._headers).toContain("Content-Security-Policy");
  expect(Object.fromEntries(metadata.bindings.map((one: Json) => [one.name, one.type]))).toEqual({
    ASSETS: "assets",
    DB: "d1",
    HALL: "durable_object_namespace",
    ROOMS: "durable_object_namespace",
    ROWS_PER_CLIENT_DAY: "plain_text",
    ROWS_PER_DAY: "plain_text",
    SITE_NAME: "secret_text",
    STUN_URLS: "plain_text",
    TOURNAMENTS: "durable_object_namespace",
    GITHUB_CLIENT_ID: "secret_text",
    GITHUB_CLIENT_SECRET: "secret_text",
  });
  expect(metadata.bindings).toContainEqual(expect.objectContaining({ text: "pa$word" }));
  expect(metadata.bindings.filter((one: Json) => one.name === "STUN_URLS")).toMatchObject([
    { text: "stun:127.0.0.1:3478" },
  ]);

  await deploy("").succeeds();
  expect(cloudflare.changes).toEqual(["upload"]);
  // The mock goes on saying that the site has the objects of the last release.
  expect(cloudflare.uploads[1]?.metadata.migrations).toEqual({
    old_tag: "v1",
    new_tag: "v2",
    steps: [{ new_sqlite_classes: ["Tournament"] }],
  });
  expect(cloudflare.unknown).toEqual([]);
});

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
