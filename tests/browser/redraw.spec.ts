// How much of the page a move draws again. bench/table/click.ts says what that comes to in time.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/index.ts";
import { tap } from "./line.ts";
import { betButton, host } from "./table.ts";

/** Text that only one component's code holds, even when it is minified. */
const MARKS = {
  seat: "seat-tile",
  chat: "chat-log",
  logLine: "`line $",
  topBar: "top-facts",
  banners: "room-banners",
  cardsSeen: "data-seen",
};

type Coverage = Awaited<ReturnType<Page["coverage"]["stopJSCoverage"]>>;

/** The calls of the smallest function round each `mark`. */
function callsOf(mark: string, scripts: Coverage): number {
  let calls = 0;
  for (const { source = "", functions } of scripts) {
    const at = source.indexOf(mark);
    const round = functions
      .flatMap(({ ranges }) => ranges.slice(0, 1))
      .filter(({ startOffset, endOffset }) => startOffset <= at && at < endOffset);
    calls += round.sort((a, b) => b.startOffset - a.startOffset)[0]?.count ?? 0;
  }
  return calls;
}

test("a bet redraws your own seat, and leaves the rest of the room alone", async ({
  browser,
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const line = await tap(page);
  const code = await host(ann, { max_players: 4 });
  for (let seat = 1; seat < 4; seat++) await (await server.guest()).join(code);
  await page.locator(".dock .primary").click();
  await expect(page.locator(".face svg")).toHaveCount(4);
  await betButton(page).click({ trial: true });

  const during = async (act: () => Promise<unknown>) => {
    await page.coverage.startJSCoverage();
    await browser.startTracing(page, {
      categories: ["disabled-by-default-devtools.timeline.invalidationTracking"],
    });
    await act();
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const scripts = await page.coverage.stopJSCoverage();
    const drawn = Object.entries(MARKS).map(([part, mark]) => [part, callsOf(mark, scripts)]);
    const restyled = (traceEvents as { name: string; args: { data?: { nodeName?: string } } }[])
      .filter(({ name }) => name === "StyleRecalcInvalidationTracking")
      .map(({ args }) => args.data?.nodeName);
    return { drawn: Object.fromEntries(drawn), restyled };
  };

  line.holding = true;
  const bet = await during(async () => {
    await betButton(page).click();
    await expect(page.locator(".seat.you .stake")).toBeVisible();
  });
  expect(bet.drawn).toEqual({ seat: 1, chat: 0, logLine: 0, topBar: 0, banners: 0, cardsSeen: 0 });
  expect(bet.restyled).toContain("SPAN class='stake'");
  expect(bet.restyled, "a :has() on the room").not.toContain("DIV class='room'");

  // The answer is a whole table, which shows that each mark finds its component.
  const answer = await during(async () => {
    await line.release();
    await expect(page.locator(".seat.active")).toBeVisible();
  });
  expect(Object.values(answer.drawn)).not.toContain(0);
  expect(answer.drawn.logLine, "only the new line is worded").toBe(1);
});
