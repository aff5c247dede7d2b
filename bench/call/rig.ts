// Servers, and browsers with a fake camera, which are all stopped at the end.

import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { type Film, filmFace } from "../../tests/call/support/camera.ts";
import { callArguments, makeRoom, type Sitting, sit } from "../../tests/call/support/seating.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import { MOVING, Player } from "../../tests/support/player.ts";
import { startRelease } from "../../tests/support/release.ts";
import { Server, type Vars } from "../../tests/support/server.ts";

export const LAST_RELEASE = "b640099";
/** Anyone more waits at the rail. */
const SEATS = 8;

const onLoopback = (film: string) => chromium.launch(launchOptions(callArguments(film)));

export class Rig {
  readonly #film: string;
  readonly #browsers: Browser[] = [];
  readonly #servers: Server[] = [];

  private constructor(film: string) {
    this.#film = film;
  }

  static async run(film: Film, measure: (rig: Rig) => Promise<void>): Promise<void> {
    const folder = mkdtempSync(join(tmpdir(), "facecard-film-"));
    const rig = new Rig(await filmFace(folder, film));
    try {
      await measure(rig);
      console.log(`load average ${loadavg()[0]?.toFixed(1)}`);
    } finally {
      await Promise.all(rig.#browsers.map((browser) => browser.close()));
      await Promise.all(rig.#servers.map((server) => server.dispose()));
      rmSync(folder, { recursive: true });
    }
  }

  async browser(launch = onLoopback): Promise<Browser> {
    const browser = await launch(this.#film);
    this.#browsers.push(browser);
    return browser;
  }

  async site(vars: Vars = {}): Promise<Server> {
    const server = await Server.start(vars);
    this.#servers.push(server);
    return server;
  }

  /** This checkout's site and the last release's, by name. */
  async bothSites(vars: Vars = {}): Promise<Array<[string, Server]>> {
    const released = await startRelease(vars);
    this.#servers.push(released);
    return [
      ["Facecard", await this.site(vars)],
      [LAST_RELEASE, released],
    ];
  }

  /** Seats a player from each of `browsers` in a new room, on a phone's screen. */
  async seat(server: Server, browsers: Browser[], sitting: Sitting): Promise<Player[]> {
    const players: Player[] = [];
    let link: string | undefined;
    for (const browser of browsers) {
      const player = await Player.open(browser, server.url, {
        ...MOVING,
        path: null,
        permissions: ["camera", "microphone"],
        locale: "en-US",
        viewport: { width: 360, height: 740 },
      });
      const settings = { max_players: Math.min(browsers.length, SEATS) };
      link ??= (await makeRoom(player.client, settings)).link;
      await sit(player, link, sitting);
      players.push(player);
    }
    return players;
  }
}
