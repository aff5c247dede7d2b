// Two players in a call, each in a Chromium of their own behind a router of their own.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { filmFace } from "../../call/support/camera.ts";
import { startCoturn } from "../../call/support/coturn.ts";
import { makeRoom, sit } from "../../call/support/seating.ts";
import { joinCall } from "../../call/support/steps.ts";
import { test as base, expect, Player } from "../../support/index.ts";
import { INTERNET, launchAtHome, SITE } from "./home.ts";
import { type Ports, Router } from "./router.ts";

export type Caller = Player & { router: Router };

interface Network {
  ports: readonly [Ports, Ports];
  /** Whether the site offers coturn as a relay. It always offers it for STUN. */
  relay: boolean;
}

export const test = base.extend<
  { call: (network: Network) => Promise<[Caller, Caller]> },
  { film: string }
>({
  film: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "facecard-film-"));
      // With grain a frame takes several packets, as a real camera's does.
      await use(await filmFace(folder, { width: 320, grain: 24 }));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  call: async ({ film, startServer }, use) => {
    const coturn = await startCoturn(SITE, INTERNET);
    const browsers: Browser[] = [];
    const callers: Caller[] = [];
    await use(async ({ ports, relay }) => {
      const server = await startServer({ STUN_URLS: coturn.stun, ...(relay && coturn.vars) });
      let link: string | undefined;
      for (const [n, kind] of ports.entries()) {
        const router = new Router(n + 1, kind);
        const browser = await launchAtHome(n + 1, film);
        browsers.push(browser);
        const player = await Player.open(browser, server.url, {
          path: null,
          permissions: ["camera", "microphone"],
          viewport: { width: 400, height: 720 },
        });
        link ??= (await makeRoom(player.client, {})).link;
        await sit(player, link, { everyAddress: true });
        callers.push(Object.assign(player, { router }));
      }
      for (const { page } of callers) await joinCall(page);
      return callers as [Caller, Caller];
    });
    const problems = callers.flatMap((caller) => caller.problems);
    await Promise.all([coturn.stop(), ...browsers.map((browser) => browser.close())]);
    expect(problems, "console errors and CSP violations").toEqual([]);
  },
});
