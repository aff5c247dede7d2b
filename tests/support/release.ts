// A release, as `scripts/lib/release.sh` builds it.

import { join } from "node:path";
import type { Server, Vars } from "./server.ts";

export const RELEASE: string = process.env.FACECARD_RELEASE ?? "";

/** With that release's own pages, migrations and runtime. */
export async function startRelease(vars: Vars = {}): Promise<Server> {
  const support = await import(join(RELEASE, "tests/support/server.ts"));
  return support.Server.start(vars);
}
