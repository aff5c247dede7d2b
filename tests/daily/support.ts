import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../host/root.ts";
import { expect, type Json, type Player } from "../support/index.ts";

export const SEOUL = { timezoneId: "Asia/Seoul", path: null } as const;

export const puzzlesOf = (day: number): Json[] =>
  JSON.parse(readFileSync(join(ROOT, `web/public/puzzles/${day}.json`), "utf8"));

export const choices = (page: Page) => page.locator(".daily-choices button");
export const verdict = (page: Page) => page.locator(".daily-verdict");
export const line = (page: Page) => page.locator(".daily-line");

/** Opens `path` with the device's clock stopped at `time`. */
export async function openAt({ context, page }: Player, time: string, path = "/daily") {
  await context.clock.setFixedTime(time);
  await page.goto(path);
  return page;
}

export async function answer(page: Page, day: number, at: number, rightly = true): Promise<void> {
  await expect(page.locator(".daily-steps button").nth(at)).toHaveAttribute("aria-current", "true");
  const pick = puzzlesOf(day)[at].choices.findIndex((it: Json) => (it.cost === 0) === rightly);
  await choices(page).nth(pick).click();
}

export const goOn = (page: Page) => verdict(page).getByRole("button").click();

/** Answers rightly from the puzzle `from`, through to the result. */
export async function finish(page: Page, day: number, from = 0): Promise<void> {
  for (let at = from; at < 5; at++) {
    await answer(page, day, at);
    await goOn(page);
  }
}
