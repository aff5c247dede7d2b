// From a click on Bet or Match to the frame that shows it, and to the frame that shows the room's
// answer, through a proxy on loopback that delays every byte. The floor is a bare page whose click
// changes one number. FACECARD_RELEASE adds a release that `scripts/lib/release.sh` has built.
//
//   scripts/build --release && node bench/table/click.ts [round trip in ms] [times slower a processor]

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { loadavg } from "node:os";
import { basename } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { betLeast, host, skipReveal } from "../../tests/browser/table.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import { MOVING, PHONE, Player } from "../../tests/support/player.ts";
import { RELEASE, startRelease } from "../../tests/support/release.ts";
import { Server } from "../../tests/support/server.ts";

const ROUND_TRIP_MS = Number(process.argv[2] ?? 200);
const SLOWDOWN = Number(process.argv[3] ?? 1);
const CLICKS = 40;
/** The pages take turns, so that a busy moment falls on them all. */
const CLICKS_IN_A_ROW = 5;
const FLOOR = "a bare page";
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <p class="seat you"><b class="seat-stack" role="log">0</b></p>
  <p class="bet-controls">
    <button class="match" onclick="document.querySelector('b').textContent++">Match</button>
  </p>`;

interface Timing {
  shown: number;
  answered: number;
}

function passLate(from: Socket, to: Socket): void {
  const later = (run: () => void): unknown => setTimeout(run, ROUND_TRIP_MS / 2);
  from.setNoDelay();
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.destroy()));
  from.on("error", () => to.destroy());
}

/** The address of a slow way to the server. */
async function farFrom(server: Server): Promise<string> {
  const proxy = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    passLate(near, far);
    passLate(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

/** Runs in the page. A task queued from an animation frame runs once that frame is painted. */
async function timeNextClick(): Promise<Timing> {
  const painted = (selector: string): Promise<number> =>
    new Promise((done) => {
      const text = (): unknown => document.querySelector(selector)?.textContent;
      const before = text();
      const look = (): void => {
        if (text() === before) requestAnimationFrame(look);
        else setTimeout(() => done(performance.now()));
      };
      requestAnimationFrame(look);
    });
  const changes = Promise.all([painted(".seat.you .seat-stack"), painted("[role=log]")]);
  const click = await new Promise<Event>((clicked) =>
    addEventListener("click", clicked, { once: true, capture: true }),
  );
  const [shown, answered] = await changes;
  return { shown: shown - click.timeStamp, answered: answered - click.timeStamp };
}

async function barePage(): Promise<Page> {
  const page = await browser.newPage({ ...MOVING, ...PHONE });
  await page.setContent(BARE_PAGE);
  return page;
}

/** A game under way, among rivals who always bet the least. */
async function tableFor(seats: number, server: Server): Promise<Page> {
  const you = await Player.open(browser, await farFrom(server), {
    ...MOVING,
    ...PHONE,
    path: null,
  });
  const settings = { game: "indian-poker-party", max_players: seats, chips: 100, rounds: CLICKS };
  const code = await host(you, settings);
  for (let seat = 1; seat < seats; seat++) {
    const rival = await (await server.guest()).join(code);
    rival.ws.on("message", (frame) => {
      const { legal, turn } = JSON.parse(String(frame));
      if (legal) rival.send({ type: "bet", turn, chips: legal.min });
    });
  }
  await you.page.locator(".dock .primary").click();
  return you.page;
}

/** A slowed page keeps a core busy even at rest, so only one is slowed at a time. */
async function timeClicks(page: Page): Promise<Timing[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const timings: Timing[] = [];
  while (timings.length < CLICKS_IN_A_ROW) {
    await skipReveal(page);
    await page.locator(".bet-controls").waitFor();
    const timing = page.evaluate(timeNextClick);
    await betLeast(page);
    timings.push(await timing);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await devtools.detach();
  return timings;
}

const rank = (timings: Timing[], of: keyof Timing, share: number): number =>
  timings.map((it) => it[of]).sort((a, b) => a - b)[Math.ceil(CLICKS * share) - 1] ?? 0;

async function compare(seats: number): Promise<void> {
  const pages = [{ name: FLOOR, page: await barePage(), timings: [] as Timing[] }];
  for (const [name, server] of servers) {
    pages.push({ name, page: await tableFor(seats, server), timings: [] });
  }
  for (let done = 0; done < CLICKS; done += CLICKS_IN_A_ROW) {
    for (const { page, timings } of pages) timings.push(...(await timeClicks(page)));
  }
  const rows = pages.map(({ name, timings }) => {
    const p50 = rank(timings, "shown", 0.5);
    const ratios = pages
      .slice(0, -1)
      .map((it) => [`÷ ${it.name}`, Number((p50 / rank(it.timings, "shown", 0.5)).toFixed(2))]);
    const row = {
      "p50, ms": Math.round(p50),
      "p95, ms": Math.round(rank(timings, "shown", 0.95)),
      ...Object.fromEntries(ratios),
      ...(name !== FLOOR && { "the answer's p50, ms": Math.round(rank(timings, "answered", 0.5)) }),
    };
    return [name, row];
  });
  console.log(`${seats} seats, load average ${loadavg()[0]?.toFixed(1)}`);
  console.table(Object.fromEntries(rows));
  for (const { page } of pages) await page.context().close();
}

const servers = new Map<string, Server>();
const browser = await chromium.launch(launchOptions());
try {
  if (RELEASE) servers.set(basename(RELEASE), await startRelease());
  servers.set("this checkout", await Server.start());
  for (const seats of [2, 8]) await compare(seats);
} finally {
  await browser.close();
  for (const server of servers.values()) await server.dispose();
}
