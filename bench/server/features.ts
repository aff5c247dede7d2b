// Each page and command that shows stored things, on a small input and on the largest allowed.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { ROOT } from "../../host/root.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import type { Client } from "../../tests/support/client.ts";
import { newGuests } from "../../tests/support/play.ts";
import { PHONE, Player, shareSession } from "../../tests/support/player.ts";
import type { Server } from "../../tests/support/server.ts";
import { Attendee, enterGuests, openTournament } from "../../tests/support/tournament.ts";
import type { Contender } from "./contenders.ts";
import { largestGames, nibble, play } from "./games.ts";
import type { Generator } from "./generator.ts";
import { median, rounded, spread } from "./report.ts";

const RUNS = 3;
const COMMAND = join(ROOT, "target/simulation/facecard");

/** Resolves to the milliseconds that one use took. */
type Use = () => Promise<number>;

async function finishedTournament(server: Server, players: number, rules: object) {
  const owner = await server.guest();
  const id = await openTournament(owner, { chips: 10, ...rules });
  const everyone = [await Attendee.watch(owner, id), ...(await enterGuests(server, id, players))];
  await everyone[0]?.tell({ type: "start" });
  await everyone[0]?.where(({ phase }) => phase === "over", 600_000);
  for (const attendee of everyone) attendee.go();
  return `/t/${id}`;
}

/** With a cold cache, on a processor four times slower, 50 ms from the site. */
async function open(browser: Browser, server: Server, viewer: Client, path: string, shows: string) {
  await server.sql("DELETE FROM rate_limits");
  const options = { ...PHONE, nickname: null, path: null };
  const { page, context } = await Player.open(browser, server.url, options);
  await shareSession(context, viewer);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 50,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await page.goto(path, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    shows,
  );
  const ms = Number(await shown.jsonValue());
  await context.close();
  return ms;
}

function run(command: string, record: string): number {
  const start = performance.now();
  execFileSync(COMMAND, [command, "-"], { input: record });
  return performance.now() - start;
}

async function compare(title: string, small: Use, largest: Use): Promise<void> {
  const runs: [number, number][] = [];
  for (let count = 0; count < RUNS; count++) runs.push([await small(), await largest()]);
  const times = [0, 1].map((at) => rounded(median(runs.map((it) => Number(it[at])))).padEnd(8));
  console.log(`  ${title.padEnd(34)} ${times.join("")} ${spread(runs.map(([a, b]) => b / a))} ×`);
}

export async function features(_: Generator, [facecard]: Contender[]): Promise<void> {
  const server = facecard?.server;
  if (!server) return;
  const [few, many] = [await newGuests(server), await newGuests(server, 8)];
  const [novice, regular] = [few[0] as Client, many[0] as Client];
  const nights = Promise.all([
    finishedTournament(server, 4, { swiss_rounds: 0 }),
    finishedTournament(server, 64, { swiss_rounds: 7, cut: 16 }),
  ]);
  const short = await play(few, { chips: 10 });
  for (let game = 0; game < 20; game++) await play(many.slice(0, 2), { chips: 30 });
  const games = { ...(await largestGames(many)), duel: await play(many.slice(0, 2), {}, nibble) };
  const [smallNight, largestNight] = await nights;

  const browser = await chromium.launch(launchOptions());
  const pages = (title: string, shows: string, small: string, largest = small) =>
    compare(
      title,
      () => open(browser, server, novice, small, shows),
      () => open(browser, server, regular, largest, shows),
    );
  const profileOf = async (client: Client) => `/players/${(await client.get("/api/me")).json.id}`;
  console.log("\nOpening a page, ms: a small input, the largest, and their ratio");
  await pages("The main page", ".other-ways", "/");
  await pages("A profile", "a[href^='/games/']", await profileOf(novice), await profileOf(regular));
  await pages("A finished tournament", ".night", smallNight, largestNight);
  for (const [name, id] of Object.entries(games)) {
    await pages(`A past game's table, ${name}`, ".seat", `/games/${short}`, `/games/${id}`);
  }
  await browser.close();

  console.log("\nA command, ms");
  const recordOf = async (id: string) => (await regular.get(`/api/games/${id}`)).text;
  const smallRecord = await recordOf(short);
  for (const [name, id] of Object.entries(games)) {
    const record = await recordOf(id);
    for (const command of ["replay", "verify"]) {
      const use = (text: string) => async () => run(command, text);
      await compare(`facecard ${command}, ${name}`, use(smallRecord), use(record));
    }
  }
}
