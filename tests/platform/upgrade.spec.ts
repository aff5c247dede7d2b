import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { betButton } from "../browser/table.ts";
import { button, expect, seatOf, test } from "../support/index.ts";
import { finishGame, joinAll, startGame } from "../support/play.ts";
import { expectClub } from "./club.ts";
import { load } from "./dump.ts";
import { position } from "./position.ts";
import { returning, withoutTimes } from "./returning.ts";
import type { Manifest } from "./write-fixtures.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");

for (const release of readdirSync(FIXTURES)) {
  test(`the players, history and rooms of ${release} open and play on`, async ({ startServer }) => {
    const folder = join(FIXTURES, release);
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
    const server = await startServer();
    await server.stop();
    rmSync(server.data, { recursive: true });
    load(folder, server.data, manifest.dumpedAt);
    await server.start();

    const guests = manifest.guests.map(({ cookies }) => returning(server, cookies));
    for (const [index, guest] of guests.entries()) {
      expect((await guest.get("/api/me")).json).toMatchObject({ ...manifest.guests[index]?.me });
      const { json } = await guest.get(`/api/games/${manifest.finished.id}`);
      expect(json).toMatchObject(withoutTimes(manifest.finished.record));
    }

    if (manifest.club) await expectClub(server, manifest.club);
    if (manifest.token) {
      const program = server.client({ Authorization: `Bearer ${manifest.token}` });
      const kept = (await program.get("/api/me/kept-rooms")).json;
      expect(kept).toMatchObject([{ invite: manifest.keptInvite, mine: true }]);
    }
    const listed = await guests[0]?.get(`/api/games/${manifest.finished.id}/summary`);
    expect(listed?.json.seats[0].chips_by_round.length).toBeGreaterThan(1);

    for (const { name, code, positions, chat } of manifest.rooms) {
      await test.step(name, async () => {
        const sockets = await joinAll(guests, code);
        expect(sockets.map(position)).toMatchObject(positions);
        expect(JSON.stringify(await sockets[0]?.next("log"))).toContain(chat);
        if (sockets[0]?.table.phase === "playing") await finishGame(sockets);
        else await startGame(sockets);
      });
    }
  });
}

for (const first of ["missing file", "new room"]) {
  test(`a page that an upgrade outdated reloads into its game, hearing first of the ${first}`, async ({
    player,
  }) => {
    const ann = await player({ path: null });
    const { page } = ann;
    ann.allow(/module script|dynamically imported|preload CSS/);
    await page.goto("/", { waitUntil: "networkidle" });
    let reloads = 0;
    page.on("request", (request) => {
      if (request.isNavigationRequest()) reloads++;
    });
    await page.route("**/assets/room-*.js", async (route) => {
      if (reloads > 0) return route.continue();
      if (first === "new room") await page.waitForURL("**/r/*");
      // What the site answers for a file that it no longer has.
      await route.fulfill({ response: await page.request.get("/assets/gone.js") });
    });
    await page.route("**/api/rooms", async (route) => {
      if (first === "missing file") {
        await page.waitForFunction(() => localStorage.getItem("facecard.v1.reloaded"));
      }
      await route.continue();
    });

    await button(page, "Play a bot").click();
    await expect(seatOf(page, "Poppy Bot")).toBeVisible();
    await expect(betButton(page)).toBeEnabled();
    expect(reloads).toBe(1);
  });
}
