// A room's big screen, and what its players see of it.

import type { Page } from "@playwright/test";
import { enter, host, tableOf } from "../browser/table.ts";
import { EXTREMES, expectLayout } from "../layout/tour.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import { bet, finishGame, newGuests, seatPlayers, startGame } from "../support/play.ts";
import { faceUp, makeLink, TELEVISION } from "./support.ts";

async function openScreenDialog(page: Page): Promise<void> {
  await button(page, "Menu").click();
  await button(page, "Big screen").click();
}

async function closeDialogs(page: Page): Promise<void> {
  for (const title of ["Big screen", /^(Menu|Room \d+)$/]) {
    await button(page.getByRole("dialog", { name: title }), "Close")
      .first()
      .click();
  }
}

test("cards are live only while everyone agrees, and one tap stops it", async ({
  player,
  server,
}) => {
  const ana = await player(PHONE);
  const code = await host(ana);
  const ben = await (await server.guest()).join(code);
  const { page } = await player({ ...TELEVISION, path: null });
  const line = { isDown: false, cut: async () => {} };
  await page.routeWebSocket(/\/api\/screen\//, async (socket) => {
    line.cut = () => socket.close({ code: 1001 });
    if (line.isDown) await line.cut();
    else socket.connectToServer();
  });
  await page.goto(await makeLink(ana.client, code));
  await expect(page.getByRole("img", { name: "QR code to join" })).toBeVisible();
  await expect(page.getByText(code, { exact: true })).toBeVisible();
  await expect(ana.page.getByRole("img", { name: "A big screen shows" })).toBeVisible();
  await expect(ana.page.getByText("can then see every card, their own too")).toBeVisible();
  await expectAccessible(ana.page);

  await button(ana.page, "Start game").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await expectLayout(ana.page, "asked about live cards", EXTREMES);
  await button(ana.page, "Allow").click();
  await expect.poll(() => tableOf(ana).room.screen?.agreed).toEqual([0]);
  await expect(faceUp(page)).toHaveCount(0);

  ben.send({ type: "show_cards", agree: true });
  await expect(faceUp(page)).toHaveCount(2);
  await expect(page.getByText("Live cards")).toBeVisible();
  await expect(ana.page.getByText("Cards are live on the big screen")).toBeVisible();
  await expect(faceUp(ana.page)).toHaveCount(1);
  await expect(page.locator("button, a[href], input")).toHaveCount(0);
  await expectLayout(ana.page, "with live cards", EXTREMES);
  for (const each of [page, ana.page]) await expectAccessible(each);

  await ana.page.getByLabel("Chips to add").fill("7");
  await expect(seatOf(page, ana.nickname).locator(".dialling")).toContainText("7");

  // A screen that is cut off could not hear a Stop.
  line.isDown = true;
  await line.cut();
  await expect(faceUp(page)).toHaveCount(0);
  line.isDown = false;
  await expect(faceUp(page)).toHaveCount(2);

  await button(ana.page, "Stop").click();
  await expect(faceUp(page)).toHaveCount(0);
  await expect(page.getByText("Live cards")).toBeHidden();
  await ana.page.reload();
  await openScreenDialog(ana.page);
  await expect(ana.page.getByLabel("Show live cards")).not.toBeChecked();
  await expect(button(ana.page, "Allow")).toBeHidden();

  // In a game, Back lands on an entry from before the code was hidden.
  await ana.page.getByLabel("Hide the code and QR").check();
  await expect(ana.page).toHaveURL("/r/hidden");
  const afterBack = await ana.page.evaluate(async () => {
    history.back();
    await new Promise((resolve) => addEventListener("popstate", resolve));
    return location.pathname;
  });
  expect(afterBack).toBe("/r/hidden");
});

test("the host makes, replaces and ends a link, and hides the code from a stream", async ({
  player,
}) => {
  const ana = await player({ permissions: ["clipboard-read", "clipboard-write"] });
  const code = await ana.client.createRoom();
  await enter(ana, code);
  const { invite } = tableOf(ana).room;
  const copyLink = async (): Promise<string> => {
    await button(ana.page, "Copy screen link").click();
    await expect(button(ana.page, "Link copied")).toBeVisible();
    return ana.page.evaluate(() => navigator.clipboard.readText());
  };
  const confirm = async (name: string): Promise<void> => {
    await button(ana.page, name).click();
    await button(ana.page.getByRole("dialog", { name }), name).click();
  };
  await openScreenDialog(ana.page);
  await button(ana.page, "Make a screen link").click();
  const opened = ana.context.waitForEvent("page");
  await button(ana.page, "Open the screen").click();
  const screen = await opened;
  await expect(screen.getByText(code, { exact: true })).toBeVisible();
  await expect(screen).toHaveURL("/screen/hidden");
  await screen.reload();
  await expect(seatOf(screen, ana.nickname)).toBeVisible();

  await ana.page.getByLabel("Hide the code and QR").check();
  await expect(screen.getByRole("img", { name: "QR code" })).toBeHidden();
  const expectNoCode = async (page: Page): Promise<void> => {
    const shown = async () => [page.url(), await page.title(), await page.innerText("body")];
    await expect
      .poll(async () => (await shown()).join().replaceAll(ana.nickname, "").replace(/:\d+/g, ""))
      .not.toMatch(new RegExp(`${code}|${invite}`));
  };
  for (const page of [screen, ana.page]) await expectNoCode(page);
  await expect(button(ana.page, "QR code of the invite")).toHaveCount(0);
  await ana.page.reload();
  await expect(seatOf(ana.page, ana.nickname)).toBeVisible();
  await expectNoCode(ana.page);

  await openScreenDialog(ana.page);
  await ana.page.getByLabel("Hide the code and QR").uncheck();
  await expect(ana.page).toHaveURL(`/r/${code}?invite=${invite}`);
  await confirm("Make a new link");
  await expect(screen.getByText("This screen link has ended")).toBeVisible();
  await screen.reload();
  await expect(screen.getByText("This screen link has ended")).toBeVisible();
  await screen.goto(await copyLink());
  await expect(seatOf(screen, ana.nickname)).toBeVisible();
  await confirm("End the link");
  await expect(screen.getByText("This screen link has ended")).toBeVisible();
  await closeDialogs(ana.page);
  await expect(ana.page.getByRole("img", { name: "A big screen shows" })).toBeHidden();
});

test("a screen needs no session, comes back by itself, stays awake, and sees a game out", async ({
  player,
  server,
}) => {
  const { code, clients, sockets } = await seatPlayers(await newGuests(server));
  const screen = await player({ ...TELEVISION, locale: "ko-KR", path: null });
  const { page } = screen;
  await page.route("**/api/me", () => {});
  await page.addInitScript(() => {
    const locks: { released: boolean }[] = [];
    const request = async () => locks[locks.push({ released: false }) - 1];
    Object.defineProperty(navigator, "wakeLock", { value: { request, locks } });
  });
  // The first try finds the gallery full, and the second loses its connection.
  const lines: { close(): Promise<void> }[] = [];
  await page.routeWebSocket(/\/api\/screen\//, (socket) => {
    if (lines.push(socket) > 1) socket.connectToServer();
    else socket.send(JSON.stringify({ type: "error", code: "no_spectators", message: "" }));
  });
  await page.clock.install();
  await page.goto(await makeLink(clients[0], code));
  await expect(page.getByText("관전 자리가 다 찼어요")).toBeVisible();
  await page.evaluate("navigator.wakeLock.locks[0].released = true");
  await page.clock.fastForward(10_000);
  await expect(seatOf(page, clients[1].nickname)).toBeVisible();
  expect(await page.evaluate("navigator.wakeLock.locks")).toEqual([
    { released: true },
    { released: false },
  ]);

  await lines.at(-1)?.close();
  await startGame(sockets);
  await expect(page.locator(".pot")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 4000);
  await bet(sockets, "max");
  await bet(sockets, "max");
  await expect(page.locator(".cards-up")).toBeVisible();
  await expect(faceUp(page)).toHaveCount(0);
  await page.clock.runFor(1200);
  await expect(faceUp(page)).toHaveCount(2);
  await expect(page.locator(".verdict")).toBeVisible();
  await page.clock.resume();
  await finishGame(sockets);
  await expect(page.locator(".podium .crown")).toBeVisible();
  await expect(page.locator("button, a[href]")).toHaveCount(0);
  await expectAccessible(page);
});
