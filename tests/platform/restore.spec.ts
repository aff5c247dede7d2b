// The Cloudflare route, with the real Wrangler and its local D1.

import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { TABLES } from "../../host/cloudflare/short-statements.ts";
import { WRANGLER } from "../../host/cloudflare/wrangler.ts";
import { listDatabases } from "../../host/databases.ts";
import { expect } from "../support/index.ts";
import { load } from "./dump.ts";
import { test } from "./hosting.ts";
import { returning } from "./returning.ts";
import type { Manifest } from "./write-fixtures.ts";

const RELEASE = join(import.meta.dirname, "fixtures/0.1.0");
const LARGEST_PICTURE = 64 * 1024;
/** D1's limit on a row is 2,000,000 bytes. */
const LONGEST_GAME = 1_999_900;

function openD1(data: string): DatabaseSync {
  const path = listDatabases(data).find((it) => /d1\/.*[\da-f]{64}/.test(it));
  return new DatabaseSync(join(data, String(path)));
}

function contents(data: string) {
  const database = openD1(data);
  const tables = database.prepare(TABLES).all();
  const read = (table: unknown) => database.prepare(`SELECT * FROM "${table}" ORDER BY 1, 2`).all();
  const rows = tables.map(({ name }) => [name, read(name)]);
  database.close();
  return Object.fromEntries(rows);
}

test("an export of the release's database, with the largest rows, restores whole", async ({
  run,
  folder,
  startServer,
}) => {
  test.slow();
  const manifest: Manifest = JSON.parse(readFileSync(join(RELEASE, "manifest.json"), "utf8"));
  const [source, backup] = [join(folder, "source"), join(folder, "backup.sql")];
  load(RELEASE, source, manifest.dumpedAt);
  const picture = randomBytes(LARGEST_PICTURE);
  const database = openD1(source);
  database
    .prepare("INSERT INTO pictures SELECT ?, id, 'image/png', ? FROM players LIMIT 1")
    .run("a".repeat(32), picture);
  // Letters of three bytes, so that some piece ends within one.
  const padding = "한';".repeat(LONGEST_GAME / 5 - 2000);
  database.prepare("UPDATE games SET data = json_set(data, '$.padding', ?)").run(padding);
  database.close();

  // A local export reads the state that lies beside the configuration.
  const config = join(folder, "wrangler.toml");
  writeFileSync(config, '[[d1_databases]]\nbinding = "DB"\ndatabase_name = "facecard"\n');
  mkdirSync(join(folder, ".wrangler"));
  symlinkSync(source, join(folder, ".wrangler/state"));
  const env = { ...process.env, XDG_CONFIG_HOME: folder };
  const wrangler = (...args: string[]) =>
    run(["node", WRANGLER, "d1", ...args, "--local", "--config", config], env);
  await wrangler("export", "facecard", "--output", backup).succeeds();
  const plainImport = wrangler(
    "execute",
    "facecard",
    "--file",
    backup,
    "--persist-to",
    join(folder, "plain"),
  );
  expect(await plainImport.fails()).toContain("SQLITE_TOOBIG");

  const server = await startServer();
  const later = await server.guest();
  await server.stop();
  const restore = (file: string, ...flags: string[]) =>
    run(["scripts/restore", file, "--local", server.data, ...flags], env);
  const cut = join(folder, "cut.sql");
  writeFileSync(cut, readFileSync(backup, "utf8").split("\nCREATE INDEX")[0] ?? "");
  expect(await restore(cut, "--replace").fails()).toContain("not a whole export");
  expect(await restore(backup).fails()).toContain("the database is not empty");
  await restore(backup, "--replace").succeeds();

  // Later migrations add rows to these two.
  const { d1_migrations: _, open_rooms: __, ...unchanged } = contents(source);
  expect(contents(server.data)).toMatchObject(unchanged);
  await server.start();
  expect((await later.get("/api/me")).status).toBe(401);
  const guest = returning(server, manifest.guests[0]?.cookies ?? {});
  expect((await guest.get(`/api/games/${manifest.finished.id}/summary`)).json.seats).toHaveLength(
    2,
  );
  await guest.join(await guest.createRoom());
});
