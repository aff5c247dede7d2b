// The picture with cameras off. `call/picture.spec.ts` has the cameras and their consent.

import sharp from "sharp";
import { duel, host, yourTurn } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect } from "../support/index.ts";
import { test } from "../support/webkit.ts";

declare global {
  var shared: Array<{ name: string; type: string; size: number }>;
}

/** Refuses the first share, as a phone does when its sheet cannot open. */
function pretendToShare(): void {
  globalThis.shared = [];
  navigator.canShare = (data) => Boolean(data?.files);
  navigator.share = async ({ files = [] } = {}) => {
    shared.push(...files.map(({ name, type, size }) => ({ name, type, size })));
    if (shared.length === 1) throw new DOMException("Refused by the test", "NotAllowedError");
  };
}

/** Presses a button as soon as it is drawn, since a reveal can be over before a slow test looks. */
function pressOnSight(selector: string): void {
  const observer = new MutationObserver(() => {
    const found = document.querySelector<HTMLElement>(selector);
    if (found) observer.disconnect();
    found?.click();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

const IN_REVEAL = "[aria-label='Picture of this moment']";

test("a reveal's picture is shared, outlasts the next reveal, and tells of the turn", async ({
  player,
  server,
}) => {
  const ana = await player({ path: null, viewport: { width: 320, height: 568 } });
  const { page } = ana;
  await ana.context.addInitScript(pretendToShare);
  const { socket } = await duel(ana, await server.guest(), { chips: 100 });
  const rivalFolds = async (): Promise<void> => {
    const { turn } = await socket.tableWhere(({ legal }) => legal);
    socket.send({ type: "fold", turn });
    await socket.tableWhere((table) => table.turn > turn);
  };
  await page.evaluate(pressOnSight, IN_REVEAL);
  await button(page, "Fold").click();
  const dialog = page.getByRole("dialog");
  const preview = dialog.getByRole("img", { name: "Indian Poker · Round 1 of 20" });
  await expect(preview).toBeVisible();

  await button(dialog, "Share").click();
  await expect(dialog.getByText("The picture was not shared.")).toBeVisible();
  await button(dialog, "Share").click();
  await expect(dialog.getByText("The picture was not shared.")).toBeHidden();
  const [, file] = await page.evaluate(() => shared);
  expect(file?.type).toBe("image/jpeg");
  expect(file?.size).toBeGreaterThan(20_000);
  await expect(dialog.getByRole("alert")).toBeEmpty();

  await rivalFolds();
  await expect(dialog.getByRole("alert")).toHaveText("Your turn");
  await expect(dialog.getByRole("timer")).toBeInViewport();
  await expect(preview).toBeVisible();
  await expectAccessible(page);
  await button(dialog, "Back to the table").click();
  await expect(yourTurn(page)).toBeVisible();

  await button(page, "Menu").click();
  await button(page, "Picture of the last showdown").click();
  await expect(dialog.getByRole("img", { name: "Round 2 of 20" })).toBeVisible();
  await expect(dialog).toHaveCount(1);
});

test("Blackjack has a picture of a hand that was skipped, and of the result", async ({
  player,
}) => {
  const ana = await player({ path: null });
  const { page } = ana;
  await host(ana, { game: "blackjack", hands: 1 });
  await button(page, "Start game").click();
  await page.evaluate(pressOnSight, ".continue");
  await expect(async () => {
    await page.evaluate(() =>
      document.querySelector<HTMLElement>(".play-controls :is([type=submit], .stand)")?.click(),
    );
    expect(await page.locator(".standings").count()).toBe(1);
  }).toPass({ intervals: [100] });

  await button(page, "Menu").click();
  await button(page, "Picture of the last showdown").click();
  await expect(page.getByRole("img", { name: /^Blackjack · Hand 1 of 1: \w/ })).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Share").click();
  const name = new RegExp(`Final result: ${ana.nickname} (wins|draws|loses)`);
  await expect(page.getByRole("img", { name })).toBeVisible();
  await expect(button(page.getByRole("dialog"), "Share")).toBeHidden();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save" }).click(),
  ]);
  const saved = await sharp(await download.path()).metadata();
  expect(saved).toMatchObject({ format: "jpeg", width: 1200, height: 1200 });
});

test("WebKit draws the picture, with its faces, cards and cloth", async ({ webkit, server }) => {
  const code = await webkit.client.createRoom({ turn_seconds: 120 });
  await webkit.setViewportSize({ width: 390, height: 844 });
  await webkit.goto(`/r/${code}`);
  await webkit.waitFor(() => document.querySelector("[role=log]") !== null);
  await (await server.guest()).join(code);
  await webkit.press("Start game");
  await webkit.evaluate(pressOnSight, IN_REVEAL);
  await webkit.press("Fold");
  const pixels = await webkit.waitFor(() => {
    const image = document.querySelector<HTMLImageElement>(".picture img");
    const pen = document.createElement("canvas").getContext("2d");
    if (!image?.complete || !pen) return null;
    pen.drawImage(image, 0, 0, 120, 120);
    // A JPEG is opaque, but WebKit may draw nothing of one that has only just loaded.
    if (pen.getImageData(0, 0, 1, 1).data[3] === 0) return null;
    const at = (x: number, y: number) => [...pen.getImageData(x, y, 1, 1).data].slice(0, 3);
    return { page: at(1, 117), backdrop: at(8, 25), card: at(26, 49), cloth: at(8, 101) };
  });
  const light = (colour: number[]): number => Math.max(...colour);
  expect(light(pixels.page)).toBeLessThan(50);
  expect(light(pixels.backdrop)).toBeGreaterThan(80);
  expect(Math.min(...pixels.card)).toBeGreaterThan(200);
  expect(pixels.cloth.indexOf(light(pixels.cloth))).toBe(1);
});
