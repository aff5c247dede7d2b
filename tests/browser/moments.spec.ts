// Reveals, the last round and the end of a game.

import type { Page } from "@playwright/test";
import { button, expect, type Socket, seatOf, test } from "../support/index.ts";
import { foldOut } from "./evening.ts";
import {
  amountBox,
  betButton,
  chat,
  duel,
  enter,
  goAllIn,
  host,
  playOut,
  skipReveal,
  stopTime,
  tableOf,
} from "./table.ts";

const [REVEAL_MS, SUSPENSE_MS] = [2000, 1100];
const OUTCOME = /takes? \d+|pot of \d+ stays/;

function alwaysMatch(socket: Socket): void {
  socket.ws.on("message", (frame) => {
    const { legal, turn } = JSON.parse(String(frame));
    if (legal) socket.send({ type: "bet", turn, chips: legal.min });
  });
}

const stacks = (page: Page): Promise<string[]> =>
  page.locator(".seat-stack .chips").allInnerTexts();

test("a rival who hurries on cuts no reveal short", async ({ player }) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  const { page } = ann;
  await enter(bob, await host(ann));
  await button(page, "Start game").click();
  await expect(betButton(page)).toBeEnabled();
  await stopTime(page);
  await button(page, "Fold").click();
  await expect.poll(() => tableOf(bob).round).toBe(2);
  await skipReveal(bob.page);
  await button(bob.page, "Fold").click();
  await expect.poll(() => tableOf(ann).round).toBe(3);

  for (const [round, outcome] of [`${bob.nickname} takes 2`, "You take 2"].entries()) {
    await page.clock.runFor(REVEAL_MS - 1);
    await expect(page.locator(".progress")).toContainText(`Round ${round + 1} of`);
    await expect(page.locator(".verdict")).toContainText(outcome);
    await expect(page.locator(".seat .face-up")).toHaveCount(2);
    await expect(chat(page)).not.toContainText(`Round ${round + 2}.`);
    await page.clock.runFor(1);
  }
  await expect(page.locator(".progress")).toContainText("Round 3 of");
  await expect(betButton(page)).toBeEnabled();
});

test("a big pot holds its breath, then flips and says what happened", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const ownCard = seatOf(page, ann.nickname).locator(".card");
  alwaysMatch((await duel(ann, await server.guest())).socket);
  await stopTime(page);
  await amountBox(page).fill("10");
  await betButton(page).click();

  await expect(page.getByText("Cards up…")).toBeVisible();
  await page.clock.runFor(SUSPENSE_MS - 1);
  await expect(ownCard).toHaveAccessibleName("Hidden card");
  await expect(page.locator(".pot")).toHaveText("Pot 22");
  expect(await stacks(page)).toEqual(["19", "19"]);
  await expect(page.locator(".winner, .winnings, .verdict, .seen .gone")).toHaveCount(0);
  for (const told of [chat(page), page.locator(".announcer")])
    await expect(told).toContainText("matches 10.");
  await expect(page.locator("body")).not.toContainText(OUTCOME);

  await page.clock.runFor(1);
  await expect(ownCard).toHaveAccessibleName(/ of /);
  await expect(page.locator(".verdict b")).toHaveText(/^\w+ (just beats|beats|meets) \w+$/);
  for (const told of [page.locator(".verdict"), chat(page), page.locator(".announcer")])
    await expect(told).toContainText(OUTCOME);
});

test("the last round is announced, and the result says that the deck ran out", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const { socket } = await duel(ann, await server.guest());
  const [progress, announced] = [page.locator(".progress"), page.locator(".announcer")];
  for (let round = 1; round < 20; round++) {
    await expect(progress).toContainText(`Round ${round} of 20`);
    await expect(announced).not.toContainText("Last round");
    const { turn, legal } = await socket.tableWhere((table) => table.round === round);
    if (legal) socket.send({ type: "fold", turn });
    else await page.keyboard.press("f");
    await expect.poll(() => tableOf(ann).round, { intervals: [10] }).toBe(round + 1);
    await skipReveal(page);
  }
  await expect(progress).toContainText("Last round");
  await expect(announced).toContainText("Last round");
  await foldOut(page, [socket]);
  await expect(page.locator(".result")).toContainText("The deck ran out.");
  await expect(page.locator(".seat .card")).toHaveCount(0);
});

test("the result names who ran out of chips", async ({ player, server }) => {
  const ann = await player({ path: null });
  alwaysMatch((await duel(ann, await server.guest(), { chips: 10 })).socket);
  await playOut([ann.page], goAllIn);
  const broke = tableOf(ann).seats.find(({ chips }) => chips === 0);
  await expect(ann.page.locator(".result")).toContainText(`${broke?.nickname} ran out of chips.`);
});
