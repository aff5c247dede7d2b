// What a busy main page costs a game that has nothing to do with it.

import { once } from "node:events";
import { WebSocket } from "ws";
import type { Socket } from "../../tests/support/socket.ts";
import type { Contender } from "./contenders.ts";
import type { Generator } from "./generator.ts";
import { median, percentile, rounded, spread } from "./report.ts";

const PAGES = 2000;
/** The hall keeps at most 100 pages from one address. */
const PAGES_AN_ADDRESS = 50;
const LISTED_ROOMS = 30;
const CHANGES_A_SECOND = 20;
const RUNS = 3;
const SECONDS = 6;

export async function busyHall(load: Generator, [facecard]: Contender[]): Promise<void> {
  const server = facecard?.server;
  if (!facecard || !server) return;
  const hosts: Socket[] = [];
  while (hosts.length < LISTED_ROOMS) {
    const host = await server.guest();
    hosts.push(await host.join(await host.createRoom({ listed: true })));
  }
  const pages: WebSocket[] = [];
  for (let address = 0; pages.length < PAGES; address++) {
    const { cookie } = await server.guest();
    const headers = { cookie, "CF-Connecting-IP": `192.0.2.${address}` };
    const open = () => new WebSocket(`ws://127.0.0.1:${server.port}/api/hall/socket`, { headers });
    const more = Array.from({ length: PAGES_AN_ADDRESS }, open);
    await Promise.all(more.map((page) => once(page, "message")));
    pages.push(...more);
  }
  let [changes, lists] = [0, 0];
  pages.at(-1)?.on("message", () => lists++);
  const change = (): void => {
    const chips = 10 + (++changes % 191);
    hosts[changes % LISTED_ROOMS]?.send({ type: "settings", chips });
  };

  // Many rooms at a human pace, so that a stall delays many actions and not just one.
  await load.open(facecard, 50);
  await load.together(facecard, 3, 20);
  const runs: { quiet: number[]; busy: number[] }[] = [];
  for (let run = 0; run < RUNS; run++) {
    const quiet = await load.together(facecard, SECONDS, 500);
    const changing = setInterval(change, 1000 / CHANGES_A_SECOND);
    const busy = await load.together(facecard, SECONDS, 500).finally(() => clearInterval(changing));
    runs.push({ quiet, busy });
    await load.together(facecard, 4, 500);
  }
  console.log(`\nAn action, with ${PAGES} main pages and ${CHANGES_A_SECOND} changes a second, ms`);
  for (const share of [0.5, 0.99]) {
    const of = (times: number[]): number => percentile(times, share);
    const busy = rounded(median(runs.map((run) => of(run.busy))));
    const ratio = spread(runs.map((run) => of(run.busy) / of(run.quiet)));
    console.log(`  p${share * 100}: ${busy}, which is ${ratio} × a quiet hall's`);
  }
  console.log(`  a page was sent a list every ${rounded((RUNS * SECONDS) / lists)} s`);
  for (const page of pages) page.terminate();
}
