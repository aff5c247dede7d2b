// What scripts/package builds. It deploys with the real Wrangler, to a stand-in for Cloudflare's API.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { Client, expect, freePort, type Json } from "../support/index.ts";
import { bet, finishGame, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { MIGRATIONS } from "./cloudflare-mock.ts";
import { test } from "./operator.ts";
import { position } from "./position.ts";

/** Each file of the installed package, and when it was written. */
function installed(home: string): string[] {
  const folder = join(home, "node_modules/facecard-site");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);
}

test("the command says what it is, and names what it does not know", async ({
  operator: { type },
  tarball,
}) => {
  const version = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1];
  expect(basename(tarball)).toBe(`facecard-site-${version}.tgz`);
  expect(await type("facecard-site --version").succeeds()).toBe(`${version}\n`);
  expect(await type("facecard-site deploy --help").succeeds()).toContain("--plan free|paid");
  expect(await type("facecard-site start").fails()).toMatch(/no command "start".*Usage/s);
  expect(await type("facecard-site backup --all").fails()).toContain("Unknown option '--all'");
  expect(await type("cd node_modules && facecard-site backup it").fails()).toContain(
    "npm may delete",
  );
});

test("a site is served, backed up, reinstalled and restored, all in the operator's folder", async ({
  operator: { type, home, install },
}) => {
  const [port, issuerPort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  writeFileSync(join(home, ".env"), `PORT=${port}\nISSUER_PORT=${issuerPort}\nSITE_NAME=Moonlight`);
  const serve = async () => {
    const site = type("exec facecard-site serve");
    await site.says(/"event":"listening"/);
    return site;
  };
  const untouched = installed(home);
  writeFileSync(join(home, "backup.tar.gz"), "the last one");
  expect(await type("facecard-site backup backup.tar.gz").fails()).toContain("no site's data");
  expect(readFileSync(join(home, "backup.tar.gz"), "utf8")).toBe("the last one");

  const site = await serve();
  expect((await new Client(url).get("/")).text).toContain("<title>Moonlight</title>");
  const game = await gameUnderWay(await newGuests({ url }));
  await bet(game.sockets, "min");
  const saved = game.sockets.map(position);
  await type("facecard-site backup backup.tar.gz").succeeds();
  await finishGame(game.sockets);
  const latecomer = await new Client(url).signIn();
  const discovery = `http://127.0.0.1:${issuerPort}/.well-known/openid-configuration`;
  await expect(async () => expect((await fetch(discovery)).status).toBe(200)).toPass();
  const restore = "facecard-site restore backup.tar.gz";
  expect(await type(restore).fails()).toContain("stop the site first");
  expect(await site.stop()).toBe(0);
  expect(installed(home)).toEqual(untouched);

  install();
  expect(await type("head -c 900 backup.tar.gz | facecard-site restore").fails()).toContain(
    "not a whole",
  );
  expect(await type("tar -cz .env | facecard-site restore").fails()).toContain(
    "no Facecard database",
  );
  expect(readdirSync(join(home, ".data"))).toEqual(["lock", "pages", "shared", "v3"]);
  expect(await type(restore).succeeds()).toContain("the data from before is in");
  await serve();
  const sockets = await joinAll(game.clients, game.code);
  expect(sockets.map(position)).toEqual(saved);
  await finishGame(sockets);
  expect((await latecomer.get("/api/me")).status).toBe(401);
});

test("a first deploy asks for the plan and region, and a second changes only the code", async ({
  operator: { type, typeAtTerminal, home },
  account,
  cloudflare,
  server,
}) => {
  test.slow();
  const deploy = `facecard-site deploy --url ${server.url}`;
  const untouched = installed(home);
  expect(await type(deploy, account).fails()).toMatch(/no terminal.*--plan.*--location/);
  expect(await type(`${deploy} --plan pro`, account).fails()).toContain("must be free or paid");
  expect(cloudflare.changes).toEqual([]);

  const settings =
    "SITE_NAME=Moonlight\nGITHUB_CLIENT_ID=id\nGITHUB_CLIENT_SECRET=pa$word\nSTUN_URLS=stun:127.0.0.1:3478";
  writeFileSync(join(home, ".prod.vars"), settings);
  const first = typeAtTerminal(deploy, account);
  await first.answer(/Which Workers plan.*\[1\]/s, "gold");
  await first.answer(/gold.*\[1\]/s, "2");
  await first.answer(/Which region.*\[1\]/s, "apac");
  const output = await first.succeeds();
  const [, ending] = output.split(`Facecard is live at ${server.url}`);
  expect(output).toMatch(/its invite page: ok.*a game of Indian Poker: ok/s);
  expect(ending).toMatch(/ADMIN_TOKEN.*CLOUDFLARE_TURN_KEY_ID/s);
  expect(ending).not.toContain("Sign-in");
  expect(output).not.toContain("pa$word");
  expect(cloudflare.changes.splice(0)).toEqual([
    "create database in apac",
    ...MIGRATIONS,
    "upload",
  ]);
  expect(cloudflare.page).toContain("<title>Moonlight</title>");

  const { metadata, files } = cloudflare.uploads[0] ?? {};
  expect(files?.some((name) => name.endsWith(".wasm"))).toBe(true);
  expect(metadata.migrations.steps).toEqual([
    { new_sqlite_classes: ["Room", "Hall"] },
    { new_sqlite_classes: ["Tournament"] },
  ]);
  expect(metadata.assets.config._headers).toContain("Content-Security-Policy");
  const bindings = (upload: number): string[] =>
    cloudflare.uploads[upload]?.metadata.bindings
      .map(({ name, type, text = "" }: Json) => `${name} ${type} ${text}`.trim())
      .sort();
  expect(bindings(0)).toEqual([
    "ASSETS assets",
    "DB d1",
    "GITHUB_CLIENT_ID secret_text id",
    "GITHUB_CLIENT_SECRET secret_text pa$word",
    "HALL durable_object_namespace",
    "ROOMS durable_object_namespace",
    "ROWS_PER_CLIENT_DAY plain_text 40000",
    "ROWS_PER_DAY plain_text 0",
    "SITE_NAME secret_text Moonlight",
    "STUN_URLS plain_text stun:127.0.0.1:3478",
    "TOURNAMENTS durable_object_namespace",
  ]);

  expect(await type("facecard-site deploy --no-check", account).succeeds()).toContain(
    "live at https://facecard.test.workers.dev",
  );
  expect(cloudflare.changes).toEqual(["upload"]);
  expect(bindings(1)).toContain("ROWS_PER_DAY plain_text 0");
  // The mock goes on saying that the site has the objects of the last release.
  expect(cloudflare.uploads[1]?.metadata.migrations).toEqual({
    old_tag: "v1",
    new_tag: "v2",
    steps: [{ new_sqlite_classes: ["Tournament"] }],
  });
  expect(cloudflare.unknown).toEqual([]);
  expect(installed(home)).toEqual(untouched);
});
