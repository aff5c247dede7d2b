import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Client, expect } from "../support/index.ts";
import { bet, finishGame, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { test } from "./hosting.ts";
import { position } from "./position.ts";

test("a backup of a running site brings back its players and games", async ({
  serve,
  run,
  folder,
}) => {
  const shell = (line: string) =>
    run(["bash", "-c", line], { ARCHIVE: join(folder, "backup.tar.gz") });
  const restore = 'node host/restore.ts < "$ARCHIVE"';
  expect(await shell("node host/backup.ts").fails()).toContain("there is no site's data");

  const site = await serve();
  const game = await gameUnderWay(await newGuests(site));
  await bet(game.sockets, "min");
  const saved = game.sockets.map(position);
  await shell('node host/backup.ts > "$ARCHIVE"').succeeds();
  await finishGame(game.sockets);
  const latecomer = await new Client(site.url).signIn();

  expect(await shell(restore).fails()).toContain("stop the site first");
  await site.program.kill();
  expect(await shell('head -c 900 "$ARCHIVE" | node host/restore.ts').fails()).toContain(
    "not a whole",
  );
  expect(await shell("tar -cz LICENSE | node host/restore.ts").fails()).toContain(
    "no Facecard database",
  );
  expect(readdirSync(join(folder, "data"))).toEqual(["v3"]);

  expect(await shell(restore).succeeds()).toContain("the data from before is in");
  await serve();
  const sockets = await joinAll(game.clients, game.code);
  expect(sockets.map(position)).toEqual(saved);
  await finishGame(sockets);
  expect((await latecomer.get("/api/me")).status).toBe(401);
});
