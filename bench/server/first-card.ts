// From "Play a bot" to the first card, with D1 far away.

import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { ROOT } from "../../host/root.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import { button } from "../../tests/support/page.ts";
import { PHONE, Player } from "../../tests/support/player.ts";
import { Server } from "../../tests/support/server.ts";
import { setFaults, watchedBundle } from "../../tests/support/watched.ts";
import { Figure } from "./report.ts";

const BUNDLE = join(ROOT, "node_modules/.cache/facecard/bench/watched");
const ANY_SQL = "SELECT|INSERT|UPDATE|DELETE";

async function timeToCard(browser: Browser, server: Server, delayMs: number): Promise<number> {
  await setFaults(server);
  const { page, context } = await Player.open(browser, server.url, PHONE);
  await page.waitForLoadState("networkidle");
  await setFaults(server, { match: ANY_SQL, delayMs });
  await page.evaluate(() => addEventListener("click", () => performance.mark("tap"), true));
  await button(page, "Play a bot").click();
  const time = await page.waitForFunction(
    () => document.querySelector(".poker .card-sides") && performance.measure("", "tap").duration,
  );
  return time
    .jsonValue()
    .then(Number)
    .finally(() => context.close());
}

export async function firstCard(): Promise<void> {
  const server = await Server.start({}, await watchedBundle(BUNDLE));
  const browser = await chromium.launch(launchOptions());
  try {
    for (const delayMs of [0, 150]) {
      const figure = new Figure(`"Play a bot" to the first card, ${delayMs} ms a trip to D1, ms`);
      for (let run = -1; run < 7; run++) {
        const time = await timeToCard(browser, server, delayMs);
        if (run >= 0) figure.add("Facecard", time);
      }
      figure.print();
    }
  } finally {
    await browser.close();
    await server.dispose();
  }
}
