// The real script and the real Wrangler, against a stand-in for Cloudflare's API.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { expect, type Json } from "../support/index.ts";
import type { Environment, Program } from "../support/program.ts";
import { CloudflareMock } from "./cloudflare-mock.ts";
import { test as base } from "./hosting.ts";

const test = base.extend<{
  cloudflare: CloudflareMock;
  deploy: (settings: string, env?: Environment, ...flags: string[]) => Program;
}>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cloudflare: ({}, use) => use(new CloudflareMock()),

  deploy: async ({ cloudflare, run, folder, server }, use) => {
    const others = Object.entries(process.env).filter(([name]) => !/^(CLOUDFLARE|CF)_/.test(name));
    const account = {
      ...Object.fromEntries(others),
      CLOUDFLARE_API_BASE_URL: await cloudflare.listen(),
      CLOUDFLARE_API_TOKEN: CloudflareMock.TOKEN,
      // Away from any real login, and from the account that Wrangler remembers.
      XDG_CONFIG_HOME: folder,
      WRANGLER_CACHE_DIR: folder,
    };
    await use((settings, env, ...flags) => {
      const file = join(folder, "settings");
      writeFileSync(file, settings);
      return run(["scripts/deploy", "--settings", file, "--url", server.url, ...flags], {
        ...account,
        ...env,
      });
    });
  },
});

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
}) => {
  test.skip(
    process.env.FACECARD_PROFILE !== "release",
    "it would replace the quick build under test",
  );
  test.slow();
  expect(await deploy("CODE_DIGITS=3").fails()).toContain("The setting CODE_DIGITS must be");
  expect(cloudflare.changes).toEqual([]);

  const output = await deploy(
    "GITHUB_CLIENT_ID=id\nGITHUB_CLIENT_SECRET=pa$word\nSTUN_URLS=stun:127.0.0.1:3478",
    {},
    "--location=apac",
  ).succeeds();
  expect(output).toMatch(
    /bytes gzipped.*its invite page: ok.*a game of Indian Poker: ok.*live at/s,
  );
  expect(output).not.toContain("pa$word");
  const migrations = readdirSync(join(ROOT, "worker/migrations")).map(() => "migrate");
  expect(cloudflare.changes.splice(0)).toEqual([
    "create database in apac",
    ...migrations,
    "upload",
  ]);

  const { metadata, files } = cloudflare.uploads[0] ?? {};
  expect(files?.some((name) => name.endsWith(".wasm"))).toBe(true);
  expect(metadata.migrations.steps).toEqual([{ new_sqlite_classes: ["Room", "Hall"] }]);
  expect(metadata.assets.config._headers).toContain("Content-Security-Policy");
  expect(Object.fromEntries(metadata.bindings.map((one: Json) => [one.name, one.type]))).toEqual({
    ASSETS: "assets",
    DB: "d1",
    HALL: "durable_object_namespace",
    ROOMS: "durable_object_namespace",
    ROWS_PER_CLIENT_DAY: "plain_text",
    ROWS_PER_DAY: "plain_text",
    STUN_URLS: "plain_text",
    GITHUB_CLIENT_ID: "secret_text",
    GITHUB_CLIENT_SECRET: "secret_text",
  });
  expect(metadata.bindings).toContainEqual(expect.objectContaining({ text: "pa$word" }));
  expect(metadata.bindings.filter((one: Json) => one.name === "STUN_URLS")).toMatchObject([
    { text: "stun:127.0.0.1:3478" },
  ]);

  await deploy("").succeeds();
  expect(cloudflare.changes).toEqual(["upload"]);
  expect(cloudflare.uploads[1]?.metadata.migrations).toBeUndefined();
  expect(cloudflare.unknown).toEqual([]);
});
