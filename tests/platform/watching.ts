import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADMIN_TOKEN, test as base } from "../social/fixtures.ts";
import type { Server } from "../support/index.ts";
import { watchedBundle } from "../support/watched.ts";

/** `watched` is a private server whose D1 and rooms can be made to fail. */
export const test = base.extend<{ watched: Server }>({
  watched: async ({ startServer }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "facecard-watched-"));
    await use(await startServer({ ADMIN_TOKEN }, await watchedBundle(folder)));
    rmSync(folder, { recursive: true });
  },
});
