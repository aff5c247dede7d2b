import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { stored } from "../accounts/games.ts";
import { expect } from "../support/index.ts";
import { finishGame, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { test } from "./hosting.ts";

test("a game that ends during a backup is in history after the restore", async ({
  serve,
  run,
  folder,
}) => {
  const shell = (line: string) => run(["bash", "-c", line, join(folder, "backup.tar.gz")]);
  const site = await serve();
  const { clients, sockets, code } = await gameUnderWay(await newGuests(site));

  // The backup waits at this file, which comes before every room's.
  const rooms = "v3/do/facecard-Room";
  const obstacle = new DatabaseSync(join(folder, "data", rooms, "0.sqlite"));
  obstacle.exec("BEGIN EXCLUSIVE");
  const backup = shell('node host/backup.ts > "$0"');
  await expect.poll(() => globSync(join(folder, "data/backup-*", rooms))).toHaveLength(1);
  await finishGame(sockets);
  const id = await stored(clients[0], sockets[0].table.result?.id ?? "");
  obstacle.close();
  await backup.succeeds();

  await site.program.kill();
  await shell('node host/restore.ts < "$0"').succeeds();
  await serve();
  const [back] = await joinAll(clients, code);
  expect(back.table.result?.id).toBe(id);
  await stored(clients[0], id);
});
