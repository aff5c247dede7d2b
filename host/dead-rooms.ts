// workerd empties the file of a room or a tournament that is deleted, but leaves it on the disk.

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Miniflare } from "miniflare";
import { STATE } from "./databases.ts";
import { config } from "./runtime.ts";

const ROOM_FILE = /^([\da-f]{64})\.sqlite$/;
const PARTS = ["", "-wal", "-shm"];

/** No room is made in an object twice, so nothing will write to these files again. */
export async function removeDeadRooms(
  runtime: Miniflare,
  data: string,
  quietMs: number,
): Promise<void> {
  for (const kind of ["Room", "Tournament"]) {
    const folder = join(data, STATE, "do", `${config.name}-${kind}`);
    if (existsSync(folder)) await removeDeadIn(folder, runtime, quietMs);
  }
}

async function removeDeadIn(folder: string, runtime: Miniflare, quietMs: number): Promise<void> {
  // First, because a room's code is taken before its file is made.
  const objects = readdirSync(folder).flatMap((name) => ROOM_FILE.exec(name)?.[1] ?? []);
  const database = await runtime.getD1Database("DB");
  const open = await database.prepare("SELECT object FROM open_rooms").raw<[string]>();
  const inUse = new Set(open.flat());
  for (const object of objects.filter((it) => !inUse.has(it))) {
    const file = join(folder, `${object}.sqlite`);
    if (wasWrittenWithin(file, quietMs) || holdsRoom(file)) continue;
    for (const part of PARTS) rmSync(file + part, { force: true });
  }
}

/** The health check writes to an object that has no code. */
function wasWrittenWithin(file: string, ms: number): boolean {
  return statSync(file).mtimeMs > Date.now() - ms;
}

/** As one from an earlier release does, whose object is not listed. */
function holdsRoom(file: string): boolean {
  const database = new DatabaseSync(file, { readOnly: true, timeout: 1000 });
  try {
    return database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'room'").get() !== undefined;
  } finally {
    database.close();
  }
}
