// From a finger leaving one phone to the frame that shows it on another: a bet by its button in an
// ordinary room, and a tap and a swipe round one table. The three take turns, in one run on loopback.
//
//   scripts/build && node bench/table/gesture.ts

import { loadavg } from "node:os";
import { chromium, type Page } from "@playwright/test";
import { betButton, enter } from "../../tests/browser/table.ts";
import { Handset } from "../../tests/forehead/handset.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import { button } from "../../tests/support/page.ts";
import { PHONE, Player } from "../../tests/support/player.ts";
import { Server } from "../../tests/support/server.ts";

const TURNS = 40;
/** As in web/src/features/forehead/blindTurn.ts. */
const TAKE_BACK_MS = 1500;

declare const times: { lifted: number; painted: Promise<number> };

/** Runs in the page. Two pages share only the wall clock. */
function noteLifts(): void {
  const times = { lifted: 0 };
  const note = (event: Event): number =>
    (times.lifted = Date.now() - (performance.now() - event.timeStamp));
  addEventListener("pointerup", note, { capture: true });
  Object.assign(window, { times });
}

/** Runs in the page. A task queued from an animation frame runs once that frame is painted. */
function watch(selector: string): void {
  const text = (): unknown => document.querySelector(selector)?.textContent;
  const before = text();
  times.painted = new Promise((done) => {
    const look = (): void => {
      if (text() === before) requestAnimationFrame(look);
      else setTimeout(() => done(Date.now()));
    };
    requestAnimationFrame(look);
  });
}

async function time(
  from: Page,
  to: Page,
  part: string,
  touch: () => Promise<void>,
): Promise<number> {
  await to.evaluate(watch, `.seat:not(.you) ${part}`);
  await touch();
  return (await to.evaluate(() => times.painted)) - (await from.evaluate(() => times.lifted));
}

const server = await Server.start();
const browser = await chromium.launch(launchOptions());

/** The two raise each other by one chip, so that one round lasts the whole run. */
async function duel(settings: object): Promise<[Handset, Page]> {
  const open = (): Promise<Player> => Player.open(browser, server.url, { ...PHONE, path: null });
  const [you, rival] = [await Handset.of(await open()), await open()];
  const code = await rival.client.createRoom({ chips: 200, ...settings });
  for (const player of [rival, you.player]) {
    await player.page.addInitScript(noteLifts);
    await enter(player, code);
  }
  await button(rival.page, "Start game").tap();
  return [you, rival.page];
}

try {
  const [online, onlineRival] = await duel({ turn_seconds: 120 });
  const [raised, opposite] = await duel({ in_person: true });
  await raised.raise();
  const [bets, taps, swipes]: [number[], number[], number[]] = [[], [], []];
  for (let turn = 0; turn < TURNS; turn++) {
    await betButton(onlineRival).tap();
    await betButton(online.page).tap({ trial: true });
    bets.push(
      await time(online.page, onlineRival, ".seat-stack", () => betButton(online.page).tap()),
    );
    await betButton(opposite).tap();
    await raised.page.locator("[data-glows=true]").waitFor();
    // The button waits as long, until the guard lets it be pressed.
    await raised.page.waitForTimeout(400);
    taps.push(await time(raised.page, opposite, ".dialling", () => raised.tap()));
    swipes.push(
      (await time(raised.page, opposite, ".seat-stack", () => raised.swipe("up"))) - TAKE_BACK_MS,
    );
  }
  const rank = (all: number[], share: number): number =>
    all.toSorted((a, b) => a - b)[Math.ceil(all.length * share) - 1] ?? 0;
  const row = (all: number[]): object => ({
    "p50, ms": Math.round(rank(all, 0.5)),
    "p95, ms": Math.round(rank(all, 0.95)),
    "p50 ÷ the bet's": Number((rank(all, 0.5) / rank(bets, 0.5)).toFixed(2)),
  });
  console.table({
    "a bet by its button": row(bets),
    "a tap on the card": row(taps),
    [`a swipe, after its ${TAKE_BACK_MS} ms`]: row(swipes),
  });
  console.log(`load average ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await browser.close();
  await server.dispose();
}
