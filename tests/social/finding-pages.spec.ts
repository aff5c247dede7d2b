import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access.ts";
import { button, PHONE } from "../support/index.ts";
import {
  expect,
  hallWhere,
  idOf,
  leave,
  matched,
  seek,
  signedIn,
  test,
  watchHall,
} from "./fixtures.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

test("quick match leads to a rated game, a new rating and the leaderboard", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ ...PHONE });
  await signedIn(server, client);
  const rival = await signedIn(server);
  const search = await seek(rival);
  await link(page, "Quick match · someone is waiting").click();
  const socket = await rival.join((await matched(search)).code);
  await socket.tableWhere((table) => table.phase === "playing");
  await leave(socket);
  await expect(page.getByText("Rating 1662 +162")).toBeVisible();
  await expectAccessible(page);

  const hall = await watchHall(rival);
  await button(page, "New opponent").click();
  await hallWhere(hall, ({ sought }) => sought.length === 1);
  await link(page, "Cancel").click();
  await hallWhere(hall, ({ sought }) => sought.length === 0);

  await server.sql(
    "UPDATE ratings SET games = 5 WHERE player_id IN (?, ?)",
    await idOf(client),
    await idOf(rival),
  );
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("row", { name: client.nickname })).toContainText("1662");
  await expectAccessible(page);
});

test("a bot is offered after 15 s alone, in Korean too", async ({ player }) => {
  const { page } = await player({ ...PHONE, locale: "ko-KR", path: null });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  // The same clock would time this request out.
  const session = page.waitForResponse("**/api/me");
  await page.goto("/match/blackjack");
  await (await session).finished();
  const reads = (time: string) => async () => {
    await page.clock.runFor(1000);
    expect(await page.getByRole("timer").allTextContents()).toEqual([time]);
  };
  await expect(reads("0:14")).toPass({ intervals: [0] });
  await expect(button(page, "봇과 대결하기")).toBeHidden();
  await page.clock.runFor(1000);
  await expect(button(page, "봇과 대결하기")).toBeVisible();
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, "봇과 대결하기").click();
  await expect(page.locator(".room[data-phase=playing]")).toContainText("Bot 1");
});

test("a forgotten search stops, and a hidden main page lets go of the hall", async ({
  player,
  server,
}) => {
  const hall = await watchHall(await server.guest());
  const { page } = await player({ path: null });
  await page.clock.install();
  await page.goto("/match/blackjack");
  await hallWhere(hall, ({ sought }) => sought.length === 1);
  await page.clock.fastForward("05:00");
  await expect(page.getByText("The search has stopped.")).toBeVisible();
  await hallWhere(hall, ({ sought }) => sought.length === 0);

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const [socket] = await Promise.all([
    page.waitForEvent("websocket"),
    link(page, "Cancel").click(),
  ]);
  // To Playwright, closing a socket that is still connecting is an error.
  await expect(page.getByText("Looking for rooms…")).toBeHidden();
  await Promise.all([socket.waitForEvent("close"), setHidden(true)]);
  await Promise.all([page.waitForEvent("websocket"), setHidden(false)]);
});

test("a player whose opponent walks out before the deal can search again", async ({
  player,
  server,
}) => {
  const rival = await server.guest();
  const search = await seek(rival);
  const { page } = await player({ path: null });
  // The page is kept from the room until the rival has been and gone.
  const { promise: gone, resolve } = Promise.withResolvers();
  await page.route("**/assets/room-*.js", (route) => gone.then(() => route.continue()));
  await page.goto("/match/indian-poker");
  const socket = await rival.join((await matched(search)).code);
  socket.send({ type: "leave" });
  resolve(await socket.closed());
  await expect(page.getByText("Your opponent did not come.")).toBeVisible();
  await button(page, "New opponent").click();
  await expect(page.getByText("Looking for an opponent…")).toBeVisible();
});

test("a listed room appears on the main page by itself, and can be joined", async ({
  player,
  server,
}) => {
  const { page } = await player({ ...PHONE });
  const owner = await server.guest("<b>긴 이름의 방장</b>");
  const settings = { listed: true, max_players: 4, house_rules: { knockout: true } };
  const socket = await owner.join(await owner.createRoom(settings));
  const entry = page.getByRole("listitem").filter({ hasText: owner.nickname });
  await expect(entry).toContainText("1 of 4 seated");
  socket.send({ type: "add_bot" });
  await expect(entry).toContainText("2 of 4 seated");
  await expectAccessible(page);
  await entry.getByRole("link", { name: "Join" }).click();
  await socket.tableWhere((table) => table.seats.length === 3);
});
