// How a player finds and works the parts of a room's screen.

import type { Locator, Page } from "@playwright/test";
import {
  button,
  type Client,
  expect,
  type Player,
  type Socket,
  seatOf,
  type TableFrame,
} from "../support/index.ts";

export const chat = (page: Page): Locator => page.getByRole("log");
export const amountBox = (page: Page): Locator => page.getByLabel("Chips to add");
/** Bets or raises by the dialled amount. It matches only when no raise is possible. */
export const betButton = (page: Page): Locator => page.locator(".bet-controls [type=submit]");
export const yourTurn = (page: Page): Locator => page.locator(".clock.yours");
/** The name on a seat or at the rail, which opens that player's menu. */
export const nameOf = (page: Page, nickname: string): Locator =>
  seatOf(page, nickname).getByRole("button", { name: nickname });
export const standings = (page: Page): Locator => page.locator(".standings");

/** Opens what a result keeps one step further in. */
export const openMore = (page: Page): Promise<void> => button(page, /^(More|더 보기)$/).click();

export async function expectDealMark(page: Page, mark: string): Promise<void> {
  await openMore(page);
  await expect(button(page, mark)).toBeVisible();
  await page.keyboard.press("Escape");
}

/** The latest table that the player's page was sent. */
export function tableOf(player: Player): TableFrame {
  const latest = player.frames.findLast((frame) => JSON.parse(frame).type === "table");
  return latest && JSON.parse(latest);
}

/** Makes a room and opens it in the player's browser. Resolves to its code. */
export async function host(player: Player, settings: object = {}): Promise<string> {
  const code = await player.client.createRoom({ turn_seconds: 120, ...settings });
  await enter(player, code);
  return code;
}

export async function enter(player: Player, code: string): Promise<void> {
  await player.page.goto(`/r/${code}`);
  // A lobby is drawn before the page reads the room's frames. Its announcer comes with them.
  await expect(player.page.locator(".announcer")).toBeAttached();
}

/** A game in which the browser has the first turn and its rival is a plain socket. */
export async function duel(
  player: Player,
  rival: Client,
  settings: object = {},
): Promise<{ code: string; socket: Socket }> {
  const code = await host(player, settings);
  const socket = await rival.join(code);
  await player.page.locator(".dock .primary").click();
  await expect(betButton(player.page)).toBeEnabled();
  return { code, socket };
}

/** Plays every page's turns with `move`, skipping the reveals, until all show the result. */
export async function playOut(pages: Page[], move: (page: Page) => Promise<void>): Promise<void> {
  await expect
    .poll(
      async () => {
        for (const page of pages) {
          await skipReveal(page);
          if (await page.locator(".bet-controls [type=submit][aria-disabled=false]").count()) {
            await move(page);
          }
        }
        const shown = await Promise.all(pages.map((page) => standings(page).isVisible()));
        return shown.every(Boolean);
      },
      { timeout: 100_000, intervals: [50] },
    )
    .toBe(true);
}

/** A reveal also ends by itself, so its button may be gone by the time of an ordinary click. */
export function skipReveal(page: Page): Promise<void> {
  return page.evaluate(() => document.querySelector<HTMLElement>(".continue")?.click());
}

export async function goAllIn(page: Page): Promise<void> {
  await betButton(page).waitFor();
  // There is no dial when there is only one amount to choose.
  for (const most of await page.locator(".bet-controls .most").all()) await most.click();
  await betButton(page).click();
}

/** Stops the page's timers, so that a scene lasts until `page.clock.runFor` ends it. */
export async function stopTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
}

/** Matches, or opens with one chip. */
export async function betLeast(page: Page): Promise<void> {
  await page.locator(".bet-controls :is(.match, [type=submit])").first().click();
}
