// A server on `watched-worker.js`.

import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { bundle } from "./bundle.ts";
import type { Server } from "./server.ts";

export interface Fault {
  /** A pattern for a trip's SQL, or for the words "a call to a room". "a panic" makes Rust panic. */
  match: string;
  error?: string;
  /** The work is done, and only its answer is lost. */
  afterwards?: boolean;
  delayMs?: number;
  /** Every time, without this. */
  times?: number;
}

export interface Seen {
  /** The SQL of each. */
  trips: string[];
  rooms: { id: string; hint?: string }[];
  /** As D1 bills them, with the indexes'. */
  rowsWritten: number;
}

export function watchedBundle(folder: string): Promise<string> {
  const site = join(ROOT, "worker/entry.ts");
  return bundle(join(import.meta.dirname, "watched-worker.js"), folder, { site });
}

/** Replaces the faults in force, and forgets what has been seen. */
export async function setFaults(server: Server, ...faults: Fault[]): Promise<void> {
  await server.client().request("PUT", "/api/watched", faults);
}

/** Since the last look. */
export async function seenBy(server: Server): Promise<Seen> {
  return (await server.client().get("/api/watched")).json;
}
