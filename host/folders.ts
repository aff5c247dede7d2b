// Where a self-hosted site keeps things.

import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { connect } from "node:net";
import { join, relative, resolve, sep } from "node:path";
import { DatabaseSync } from "node:sqlite";

const SQLITE_BUSY = 5;
/** A socket's path has room for about this many bytes. */
const SOCKET_PATH = 100;

export interface Folders {
  /** D1 and the rooms. */
  data: string;
  /** What Caddy and coturn may see: the socket and the TURN secret. */
  shared: string;
  /** Where Caddy reaches the site. */
  socket: string;
}

export function folders(): Folders {
  const data = resolve(process.env.FACECARD_DATA || ".data");
  if (data.split(sep).includes("node_modules")) {
    throw new Error(`npm may delete ${data}. Use a folder of your own, or set FACECARD_DATA.`);
  }
  const shared = resolve(process.env.FACECARD_SHARED || join(data, "shared"));
  const whole = join(shared, "site.sock");
  return {
    data,
    shared,
    socket: Buffer.byteLength(whole) < SOCKET_PATH ? whole : relative(".", whole),
  };
}

/** Kept here, since a database that is collected lets go of its lock. */
const locks: DatabaseSync[] = [];

/**
 * False if another program has `data`, even in another container. The system holds the lock for as long
 * as this process lives, so none is ever left behind.
 */
export function claimData(data: string): boolean {
  mkdirSync(data, { recursive: true });
  const lock = new DatabaseSync(join(data, "lock"));
  locks.push(lock);
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return false;
    throw error;
  }
}

/** Two sites with their own data may still have been given one shared folder. */
export async function socketIsTaken({ socket }: Folders): Promise<boolean> {
  const probe = connect(socket);
  try {
    await once(probe, "connect");
    return true;
  } catch {
    return false;
  } finally {
    probe.destroy();
  }
}
