// The usual fixtures, in a browser whose camera shows a moving face.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, lightLaunchOptions, type Player } from "../../support/index.ts";
import type { PlayerOptions } from "../../support/player.ts";
import { filmFace } from "./camera.ts";
import { callArguments, makeRoom, type Sitting, sit } from "./seating.ts";

export { button, seatOf } from "../../support/page.ts";
export { LAN_NAME } from "./seating.ts";
export * from "./steps.ts";
export { expect };

type Options = PlayerOptions & Sitting & { server?: { url: string } };

export interface Fixtures {
  /** A browser that makes a room and sits in it. `link` is its invite link. */
  host: (settings?: object, options?: Options) => Promise<Player & { code: string; link: string }>;
  /** A browser that sits down by way of `path`. */
  guest: (path: string, options?: Options) => Promise<Player>;
}

const defaults = { permissions: ["camera", "microphone"], viewport: { width: 400, height: 720 } };

export const test = base.extend<Fixtures, { filmWidth: number }>({
  filmWidth: [160, { scope: "worker", option: true }],

  launchOptions: [
    async ({ filmWidth }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "facecard-film-"));
      await use(lightLaunchOptions(callArguments(await filmFace(folder, { width: filmWidth }))));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  host: ({ player }, use) =>
    use(async (settings = {}, options = {}) => {
      const host = await player({ ...defaults, ...options, path: null });
      const room = await makeRoom(host.client, settings);
      await sit(host, room.link, options);
      return Object.assign(host, room);
    }),

  guest: ({ player }, use) =>
    use(async (path, options = {}) => {
      const guest = await player({ ...defaults, ...options, path: null });
      await sit(guest, path, options);
      return guest;
    }),
});
