// Processor time for each route that reads, on the largest games, beside the simplest one.

import type { Client, Json } from "../../tests/support/client.ts";
import { newGuests } from "../../tests/support/play.ts";
import type { Server } from "../../tests/support/server.ts";
import type { Contender } from "./contenders.ts";
import { largestGames, longBlackjack, move, nibble, play } from "./games.ts";
import type { Generator } from "./generator.ts";
import { median, rounded, spread } from "./report.ts";
import { processorMs, threadMs } from "./usage.ts";

const RUNS = 3;
const REQUESTS = 120;

/** Each name has the addresses that are asked for in turn. */
async function addresses(clients: Client[]): Promise<Record<string, string[]>> {
  const me = clients[0] as Client;
  const games = await largestGames(clients);
  // Enough to fill a page of history.
  for (let game = 1; game < 20; game++) await longBlackjack(clients);

  const player = `/api/players/${(await me.get("/api/me")).json.id}`;
  const plain = ["me", "me/account", "me/rooms", "me/kept-rooms", "me/data", "ladder"];
  const all: Record<string, string[]> = {
    ...Object.fromEntries([...plain, "leaderboard", "blocks"].map((it) => [it, [`/api/${it}`]])),
    profile: [player],
    "a page of history": [`${player}/games`],
  };
  const pages = async (path: string, size: (first: Json) => number): Promise<string[]> => {
    const first = (await me.get(`${path}0`)).json;
    const count = Math.ceil(first.total / size(first));
    return Array.from({ length: count }, (_, page) => `${path}${page * size(first)}`);
  };
  for (const [name, id] of Object.entries(games)) {
    all[`record, ${name}`] = [`/api/games/${id}`];
    all[`summary, ${name}`] = [`/api/games/${id}/summary`];
    all[`steps, ${name}`] = await pages(`/api/games/${id}/steps?from=`, (it) => it.tables.length);
  }
  const asThePageAsks = `/api/games/${games.Blackjack}/steps?count=28&from=`;
  all["the same, 28 a page"] = await pages(asThePageAsks, (it) => it.tables.length);
  all.costs = await pages(`/api/games/${games.duel}/costs?from=`, (it) => it.decisions.length);
  all.review = await pages(`/api/games/${games.duel}/review?decision=`, () => 1);
  return all;
}

async function msEach(server: Server, cookie: string, paths: string[]): Promise<number> {
  await server.sql("DELETE FROM rate_limits");
  const before = processorMs(server.pid);
  for (let request = 0; request < REQUESTS; request++) {
    const reply = await fetch(server.url + paths[request % paths.length], { headers: { cookie } });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${reply.url} answered ${text}`);
  }
  return (processorMs(server.pid) - before) / REQUESTS;
}

async function timed(server: Server, { cookie }: Client, path: string): Promise<[number, Json]> {
  const before = threadMs(server.pid);
  const reply = await fetch(server.url + path, { headers: { cookie } });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${reply.url} answered ${text}`);
  return [threadMs(server.pid) - before, JSON.parse(text)];
}

/** Each request that it takes to study a player's duels, and `/api/me` now and then, from the quickest run. */
async function studying(server: Server, me: Client): Promise<[number[], number[]]> {
  const [times, plain]: [number[], number[]] = [[], []];
  const keep = (all: number[], at: number, ms: number) => (all[at] = Math.min(all[at] ?? ms, ms));
  for (let run = 0; run < RUNS; run++) {
    await server.sql("UPDATE game_players SET study = NULL WHERE study != ''");
    for (let request = 0, more = true; more; request++) {
      const [ms, answer] = await timed(server, me, "/api/me/improvement");
      keep(times, request, ms);
      if (request % 4 === 0) keep(plain, request / 4, (await timed(server, me, "/api/me"))[0]);
      more = answer.more;
    }
  }
  return [times, plain];
}

async function improvement(server: Server): Promise<void> {
  console.log(
    "\nProcessor time a request of /api/me/improvement, ms (× /api/me's): median and slowest",
  );
  for (const [name, games, settings, choose] of [
    ["20 small duels", 20, { chips: 30 }, move],
    ["the longest duel", 1, {}, nibble],
    ["the same in Hold'em", 1, { house_rules: { holdem: true, ten_penalty: true } }, nibble],
  ] as const) {
    const clients = await newGuests(server);
    const me = clients[0] as Client;
    for (let game = 0; game < games; game++) await play(clients, settings, choose);
    const [times, plain] = await studying(server, me);
    const { duels } = (await me.get("/api/me/improvement")).json;
    const decisions = duels.reduce((sum: number, duel: Json) => sum + duel.decisions, 0);
    const figures = [median(times), Math.max(...times)].map((ms) =>
      `${rounded(ms)} (${rounded(ms / median(plain))} ×)`.padEnd(15),
    );
    const size = `${decisions} decisions in ${times.length} requests`;
    console.log(`  ${name.padEnd(20)} ${figures.join(" ")} ${size}`);
  }
}

export async function routes(_: Generator, [facecard]: Contender[]): Promise<void> {
  const server = facecard?.server;
  if (!server) return;
  const clients = await newGuests(server, 8);
  const cookie = clients[0]?.cookie ?? "";
  const all = Object.entries(await addresses(clients));
  const runs: number[][] = [];
  // The first run warms up.
  for (let run = -1; run < RUNS; run++) {
    const times = [];
    for (const [, paths] of all) times.push(await msEach(server, cookie, paths));
    if (run >= 0) runs.push(times);
  }
  console.log("\nProcessor time a request, ms, and as a multiple of /api/me's");
  for (const [at, [name, paths]] of all.entries()) {
    const ms = rounded(median(runs.map((times) => Number(times[at]))));
    const ratio = spread(runs.map((times) => Number(times[at]) / Number(times[0])));
    const pages = paths.length > 1 ? `, ${paths.length} pages` : "";
    console.log(`  ${name.padEnd(20)} ${ms.padEnd(6)} ${ratio} ×${pages}`);
  }
  await improvement(server);
}
