import { button, expect, seatOf, test } from "../support/index.ts";
import { foldOut } from "./evening.ts";
import { lost, mend, tap } from "./line.ts";
import { betButton, chat, duel, tableOf } from "./table.ts";

test("a second tab takes the seat, and the first does not fight back", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  let sockets = 0;
  await ann.context.clock.install();
  ann.page.on("websocket", () => sockets++);
  const { socket } = await duel(ann, await server.guest());
  const second = await ann.context.newPage();
  await second.goto(ann.page.url());
  await expect(ann.page.getByRole("heading", { name: "Open in another tab" })).toBeVisible();

  await ann.page.evaluate(() => dispatchEvent(new Event("online")));
  await ann.context.clock.fastForward(9000);
  await betButton(second).click();
  const table = await socket.tableWhere((table) => table.to_act === 1);
  expect(table.seats.map((seat) => seat.connected)).toEqual([true, true]);
  expect(sockets).toBe(1);

  await button(ann.page, "Play here instead").click();
  await expect(second.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
});

test("a reload and a server restart keep the seat, the table and the chat", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const ann = await player({ server, path: null });
  ann.allow(/WebSocket|net::ERR_/);
  const rival = await server.guest();
  const { socket } = await duel(ann, rival);
  socket.send({ type: "chat", text: "still here?" });
  await expect(chat(ann.page)).toContainText("still here?");
  const card = seatOf(ann.page, rival.nickname).locator(".card");
  const before = await card.getAttribute("aria-label");

  await ann.page.reload();
  await expect(chat(ann.page).getByText("still here?")).toHaveCount(1);

  await server.stop();
  await expect(lost(ann.page)).toBeVisible();
  await expect(betButton(ann.page)).toBeDisabled();
  await Promise.all([ann.page.getByText("You are back online.").waitFor(), server.start()]);
  await expect(card).toHaveAccessibleName(`${before}`);
  await expect(chat(ann.page).getByText("still here?")).toHaveCount(1);
  await betButton(ann.page).click();
  await expect(chat(ann.page)).toContainText(`${ann.nickname} bets 1.`);
});

test("a player gets back to their seat while the database is down, after a restart or a reload", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const ann = await player({ server, path: null });
  ann.allow(/WebSocket|net::ERR_/);
  await duel(ann, await server.guest());

  await server.sql("ALTER TABLE sessions RENAME TO sessions_away");
  await server.stop();
  await expect(lost(ann.page)).toBeVisible();
  await Promise.all([ann.page.getByText("You are back online.").waitFor(), server.start()]);
  await server.restart();
  ann.allow(/status of 503/);
  // Up to 0.1.1, the nickname was stored between two marks.
  const key = "facecard.v1.last-room";
  const lastRoom = async () => JSON.parse(await ann.page.evaluate((key) => localStorage[key], key));
  const last = await lastRoom();
  last.me.nickname = `\u2068${ann.nickname}\u2069`;
  await ann.page.evaluate((it) => Object.assign(localStorage, it), { [key]: JSON.stringify(last) });
  await ann.page.reload();
  await betButton(ann.page).click();
  await expect(chat(ann.page)).toContainText(`${ann.nickname} bets 1.`);
  expect((await lastRoom()).me.nickname).toBe(ann.nickname);
});

test("two clicks on Bet send one bet", async ({ player, server }) => {
  const ann = await player({ path: null });
  const line = await tap(ann.page);
  await duel(ann, await server.guest());
  await betButton(ann.page).evaluate((bet: HTMLElement) => [bet.click(), bet.click()]);
  await expect(chat(ann.page)).toContainText("bets 1.");
  expect(line.sent.filter((type) => type === "bet")).toHaveLength(1);
});

test("a silent connection is noticed, and what was pressed meanwhile is not played later", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const line = await tap(ann.page);
  await ann.page.clock.install();
  const { socket } = await duel(ann, await server.guest());

  line.cut = true;
  await button(ann.page, "Fold").click();
  await ann.page.clock.fastForward(7000);
  await expect(lost(ann.page)).toBeVisible();
  await ann.page.keyboard.press("f");
  await ann.page.getByLabel("Message").fill("anyone?");

  await mend(ann.page, line);
  expect(line.sockets.length).toBeGreaterThan(1);
  await betButton(ann.page).click();
  expect((await socket.tableWhere((table) => table.to_act === 1)).round).toBe(1);
  expect(line.sent.filter((type) => type === "fold")).toHaveLength(1);
  await expect(ann.page.getByLabel("Message")).toHaveValue("anyone?");
});

test("Rematch and Leave that are pressed offline are sent on return", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const line = await tap(page);
  await page.clock.install();
  const { socket } = await duel(ann, await server.guest(), { chips: 10 });
  await foldOut(page, [socket]);

  const pressOffline = async (name: string, notice: string): Promise<void> => {
    line.cut = true;
    await button(page, name).click();
    await page.clock.fastForward(7000);
    await expect(page.getByRole("alert")).toContainText(notice);
    await mend(page, line);
  };
  await pressOffline("Rematch", "will be sent as soon as it is back");
  await socket.tableWhere(({ seats }) => seats[0]?.wants_rematch);
  await pressOffline("Leave", "You will leave as soon as it is back");
  await socket.tableWhere(({ seats }) => seats[0]?.left);
  await expect(button(page, "Create a room")).toBeVisible();
});

test("a page that slept through a turn is right when it is shown again", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const line = await tap(ann.page);
  const { socket } = await duel(ann, await server.guest());
  await betButton(ann.page).click();
  await expect(chat(ann.page)).toContainText("bets 1.");

  line.cut = true;
  const { turn } = await socket.tableWhere((table) => table.to_act === 1);
  socket.send({ type: "bet", turn, chips: 6 });
  await expect.poll(() => tableOf(ann).pot).toBe(9);
  await expect(ann.page.locator(".pot")).toHaveText("Pot 3");

  line.cut = false;
  await ann.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(button(ann.page, "Match 5")).toBeEnabled();
  expect(line.sent).toContain("sync");
});

test("the countdown is right on a device whose clock is five minutes wrong", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  await ann.page.clock.setSystemTime(Date.now() + 300_000);
  const { socket } = await duel(ann, await server.guest());
  await ann.page.clock.setSystemTime(Date.now() - 300_000);
  await expect(ann.page.getByRole("timer")).not.toHaveText("2:00");

  const serverSeconds = async () => {
    const tables = socket.all("table").length;
    socket.send({ type: "sync" });
    await socket.until(() => socket.all("table").length > tables);
    return (socket.table.clock?.remaining_ms ?? 0) / 1000;
  };
  const shownSeconds = async () => {
    const [minutes, seconds] = (await ann.page.getByRole("timer").innerText()).split(":");
    return 60 * Number(minutes) + Number(seconds);
  };
  await expect
    .poll(async () => Math.abs((await shownSeconds()) - (await serverSeconds())))
    .toBeLessThan(3);
});
