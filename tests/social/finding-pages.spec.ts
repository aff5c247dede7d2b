import type { Page } from "@playwright/test";
import { betLeast } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import { button, PHONE, seatOf } from "../support/index.ts";
import { bet } from "../support/play.ts";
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
  // A game counts once each has moved.
  const answer = socket.tableWhere(({ legal }) => legal).then(() => bet([socket], "min"));
  await Promise.all([answer, betLeast(page)]);
  await socket.tableWhere(({ round }) => round === 2);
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

async function playBotMeanwhile(page: Page, game: string): Promise<void> {
  await page.goto(`/match/${game}`);
  await expect(page.getByText("Nobody else is looking just now.")).toBeVisible();
  await button(page, "Play a bot while you wait").click();
  await expect(page.locator(".room[data-phase=playing]")).toContainText("Still looking");
}

test("someone alone plays a bot, is told of a match, and goes to it", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ ...PHONE, path: null });
  await playBotMeanwhile(page, "indian-poker");
  const rival = await server.guest();
  const { code } = await matched(await seek(rival));
  const socket = await rival.join(code);
  await expect(page.getByRole("alert")).toHaveText("Opponent found Going gives up this game.");
  await button(page, "Go").click();
  await socket.tableWhere((table) => table.phase === "playing");
  await expect(seatOf(page, rival.nickname)).toBeVisible();
  await expect(page.locator(".search-banner")).toBeHidden();
  await expect.poll(async () => (await client.get("/api/me/rooms")).json).toMatchObject([{ code }]);
});

test("a match can be missed or turned down, and the search stopped", async ({ player, server }) => {
  const hall = await watchHall(await server.guest());
  const sought = (count: number) => hallWhere(hall, ({ sought }) => sought.length === count);
  const { page } = await player({ path: null });
  await page.clock.install();
  await playBotMeanwhile(page, "blackjack");
  const botRoom = page.url();
  await seek(await server.guest(), "blackjack");
  await expect(button(page, "Go")).toBeVisible();
  await page.clock.fastForward(17_000);
  await expect(page.getByText("You missed a match.")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Search again").click();
  await seek(await server.guest(), "blackjack");
  await button(page, "Stay with the bot").click();
  await expect(page.locator(".search-banner")).toBeHidden();
  expect(page.url()).toBe(botRoom);

  await playBotMeanwhile(page, "blackjack");
  await sought(1);
  await button(page, "Stop looking").click();
  await sought(0);

  await playBotMeanwhile(page, "indian-poker");
  await sought(1);
  await button(page, "Leave").click();
  await button(page, "Leave the game").click();
  await link(page, /main page/).click();
  await sought(0);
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
  await page.clock.fastForward("04:00");
  await page.keyboard.press("Shift");
  await page.clock.fastForward("04:00");
  await expect(page.getByRole("timer")).toHaveText(/^8:/);
  await page.clock.fastForward("01:00");
  await expect(page.getByText("The search has stopped.")).toBeVisible();
  await hallWhere(hall, ({ sought }) => sought.length === 0);

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  // To Playwright, closing a socket that is still connecting is an error.
  const heard = page.waitForEvent("websocket").then(async (socket) => {
    await socket.waitForEvent("framereceived");
    return socket;
  });
  const [socket] = await Promise.all([heard, link(page, "Cancel").click()]);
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
  await expect(page.getByText("Nobody else is looking just now.")).toBeVisible();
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

test("the main page has no list of rooms while there is none", async ({ player, startServer }) => {
  const server = await startServer();
  const { page } = await player({ server });
  const list = page.getByRole("region", { name: "Open rooms" });
  const owner = await server.guest();
  const socket = await owner.join(await owner.createRoom({ listed: true }));
  await expect(list).toContainText(owner.nickname);
  socket.send({ type: "leave" });
  await expect(list).toBeHidden();
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(4);
});
