// What a heads-up game takes from each of the free plan's daily allowances.

import { setTimeout } from "node:timers/promises";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium.ts";
import { button } from "../../tests/support/page.ts";
import { PHONE, Player } from "../../tests/support/player.ts";
import type { Server } from "../../tests/support/server.ts";
import { type Contender, ours } from "./contenders.ts";
import { HUMAN_PACE_MS, metered, QUIET_MS } from "./cost.ts";
import { Generator } from "./generator.ts";
import { rounded } from "./report.ts";

const GAMES = 20;
export const IDLE_ROOM_SECONDS = 45;
const ADMIN_TOKEN = "a-token-that-only-the-benchmark-knows";
/** How often a player is taken to move the dial before each action. Each move is one message. */
export const PREVIEWS_AN_ACTION = 5;
export const MESSAGES_A_REQUEST = 20;
export const ALLOWED = 100_000;
export const ALLOWED_READS = 5_000_000;

/** One with a deployment's limit on rows, which counts them, and one without, which works them out. */
export async function meteredSites(): Promise<Contender[]> {
  const vars = { ADMIN_TOKEN, IDLE_ROOM_SECONDS: String(IDLE_ROOM_SECONDS) };
  const start = (more: object) => ours({ ...vars, ...more }, { metered: true, turnSeconds: 20 });
  return [
    await start({ ROWS_PER_DAY: String(ALLOWED) }),
    { ...(await start({})), name: "no limit" },
  ];
}

/** What one use of the main page adds: two newcomers sign in, and one opens the other's invite. */
async function meetInBrowsers(browser: Browser, server: Server): Promise<void> {
  const arrive = async (path: string, nickname: string): Promise<Player> => {
    const player = await Player.open(browser, server.url, { ...PHONE, nickname: null, path });
    await player.page.getByLabel("Nickname").fill(nickname);
    await player.page.keyboard.press("Enter");
    return player;
  };
  const host = await arrive("/", "Ann");
  await button(host.page, "Create a room").click();
  await button(host.page.getByRole("dialog"), /^Create/).click();
  await host.page.getByRole("group", { name: "Ann" }).waitFor();
  const { code, invite } = JSON.parse(host.frames.find((it) => it.includes('"table"')) ?? "").room;
  const link = `/r/${code}?invite=${invite}`;
  // The chat app that the link is sent through.
  await server.client().get(link);
  const guest = await arrive(link, "Bob");
  await guest.page.getByRole("group", { name: "Ann" }).waitFor();
  await guest.page.waitForLoadState("networkidle");
  await setTimeout(1000);
  await Promise.all([host, guest].map(({ context }) => context.close()));
}

const KINDS = ["room", "alarm", "d1", "read", "request", "event", "message"] as const;
type Usage = Record<(typeof KINDS)[number], number>;

/** Since the last look. */
export function usage(server: Server, games: number): Usage {
  const each = KINDS.map((kind) => [kind, metered(server, kind) / games]);
  server.log = "";
  return Object.fromEntries(each);
}

/** From making the rooms to their deletion, with the default turn time and heartbeat. */
async function playGames(load: Generator, site: Contender): Promise<number> {
  await load.open(site, GAMES);
  const actions = (await load.finish(site, HUMAN_PACE_MS)).length;
  await load.close(site);
  await setTimeout(IDLE_ROOM_SECONDS * 1000 + QUIET_MS);
  return actions / GAMES;
}

async function compareStatus({ name, server }: Contender): Promise<Usage> {
  if (!server) throw new Error(`${name} is not on the runtime.`);
  const game = usage(server, GAMES);
  const operator = server.client({ Authorization: `Bearer ${ADMIN_TOKEN}` });
  const shown = (await operator.get("/api/admin/status")).json.days.at(-1);
  const ratios = [shown.room_rows / (game.room + game.alarm), shown.database_rows / game.d1];
  const [rooms, database] = ratios.map((ratio) => rounded(ratio / GAMES));
  console.log(`  ${name.padEnd(10)} the rooms' ${rooms} ×, and D1's ${database} ×`);
  return game;
}

export async function day(load: Generator, [limited, unlimited]: Contender[]): Promise<void> {
  if (!limited?.server || !unlimited) return;
  const second = new Generator();
  const playing = [playGames(load, limited), playGames(second, unlimited)];
  const [actions = 0] = await Promise.all(playing).finally(() => second.stop());
  console.log("\nThe status page's rows, as a multiple of the meter's");
  const game = await compareStatus(limited);
  await compareStatus(unlimited);

  const browser = await chromium.launch(launchOptions());
  // Without a limit, whose counting comes in blocks that are too coarse for one visit.
  const server = unlimited.server as Server;
  server.log = "";
  await meetInBrowsers(browser, server).finally(() => browser.close());
  const visit = usage(server, 1);

  console.log(`\nRows written in each of ${GAMES} games of ${rounded(actions)} actions`);
  console.log(
    `  room ${rounded(game.room)}, alarms ${rounded(game.alarm)}, D1 ${rounded(game.d1)}`,
  );
  const messages = game.message + visit.message + actions * PREVIEWS_AN_ACTION;
  const events = game.event + visit.event;
  // The visit made and entered a room too, so a few things are counted twice. Its rows are not.
  const takes: [string, number, number][] = [
    ["rows written by rooms", game.room + game.alarm, ALLOWED],
    ["rows written to D1", game.d1 + visit.d1, ALLOWED],
    ["rows read from D1", game.read + visit.read, ALLOWED_READS],
    ["requests to the Worker", game.request + visit.request, ALLOWED],
    ["requests to objects", events + messages / MESSAGES_A_REQUEST, ALLOWED],
    ["the same, were each message one", events + messages, ALLOWED],
  ];
  console.log("\nA game between two new guests, and the games a day that this allows");
  for (const [name, used, allowed] of takes)
    console.log(`  ${name.padEnd(32)} ${rounded(used).padEnd(6)} ${Math.floor(allowed / used)}`);
}
