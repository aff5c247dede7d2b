// workerd empties the file of a room or a tournament that is deleted, but leaves it on the disk.

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { STATE } from "./databases.ts";
import { config } from "./runtime.ts";

const OBJECT_FILE = /^([\da-f]{64})\.sqlite$/;
const PARTS = ["", "-wal", "-shm"];

/** No room is made in an object twice, so nothing will write to these files again. */
export function removeDeadRooms(data: string, quietMs: number): void {
  for (const kind of ["Room", "Tournament"]) {
    const folder = join(data, STATE, "do", `${config.name}-${kind}`);
    if (existsSync(folder)) removeDeadIn(folder, data, quietMs);
  }
}

function removeDeadIn(folder: string, data: string, quietMs: number): void {
  // First, because a room's code is taken before its file is made.
  const objects = readdirSync(folder).flatMap((name) => OBJECT_FILE.exec(name)?.[1] ?? []);
  const inUse = listedObjects(data);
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

/**
 * From D1's file. Asking through Miniflare blocks this thread until workerd answers, which it never
 * does if a busy site fills its log's pipe meanwhile.
 */
function listedObjects(data: string): Set<unknown> {
  const folder = join(data, STATE, "d1", "miniflare-D1DatabaseObject");
  const file = readdirSync(folder).find((name) => OBJECT_FILE.test(name));
  if (!file) throw new Error("the database's file is missing");
  return new Set(
    select(join(folder, file), "SELECT object FROM open_rooms").map((row) => row.object),
  );
}

/** As one from an earlier release does, whose object is not listed. */
function holdsRoom(file: string): boolean {
  return select(file, "SELECT 1 FROM sqlite_master WHERE name = 'room'").length > 0;
}

function select(file: string, query: string): Record<string, unknown>[] {
  const database = new DatabaseSync(file, { readOnly: true, timeout: 1000 });
  try {
    return database.prepare(query).all();
  } finally {
    database.close();
  }
}
