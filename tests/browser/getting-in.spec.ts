import { button, expect, seatOf, test } from "../support/index.ts";
import { foldOut, follow, friend, hostFriends, rail, socketHost } from "./evening.ts";
import { chat, duel, nameOf } from "./table.ts";

test("an invite seats its guest whatever a messenger added to its end", async ({
  player,
  server,
}) => {
  const { room } = await socketHost(server);
  const ann = await player({ path: null });
  for (const path of [`${room.code}?invite=${room.invite}).`, `${room.code}).`]) {
    await ann.page.goto(`/r/${path}`);
    await expect(seatOf(ann.page, ann.nickname)).toBeVisible();
    await expect(ann.page).toHaveURL(`/r/${room.code}?invite=${room.invite}`);
  }
});

test("a closed kept room opens when its link is pasted into the main page", async ({
  player,
  startServer,
}) => {
  const server = await startServer({ IDLE_ROOM_SECONDS: "2" });
  const owner = await server.guest();
  const { code, invite } = await owner.openRoom();
  const socket = await owner.join(code);
  await owner.request("PUT", `/api/rooms/${code}/kept`);
  await socket.closed();
  await server.restart({ IDLE_ROOM_SECONDS: "600" });

  const { page, nickname } = await player({ server });
  await page.getByPlaceholder("0427").fill(`${server.url}/r/${code}?invite=${invite}`);
  await page.keyboard.press("Enter");
  await expect(seatOf(page, nickname)).toBeVisible();
});

test("the host is asked about a third who comes to a duel by its code", async ({
  player,
  server,
}) => {
  const [ann, cat] = [await player({ path: null }), await player()];
  const { code, socket } = await duel(ann, await server.guest());
  socket.send({ type: "chat", text: "between us" });
  await cat.page.getByPlaceholder("0427").fill(code);
  await cat.page.keyboard.press("Enter");
  await expect(cat.page.getByText("the host is being asked")).toBeVisible();

  await expect(ann.page.getByText(`${cat.nickname} has the code`)).toBeVisible();
  await expect((await server.guest()).join(code)).rejects.toThrow(/knock/);
  await button(ann.page, "Let in").dblclick({ delay: 30 });
  await expect(rail(cat.page)).toContainText(cat.nickname);
  await expect(chat(cat.page)).toContainText("is at the rail");
  await expect(ann.page.getByText("has the code"), "the next is still asked").toBeVisible();
  expect(cat.frames.join()).not.toContain("between us");
});

test("a network that refuses WebSockets is named, in a room and in a search", async ({
  player,
}) => {
  const { page, client } = await player({ path: null });
  await page.routeWebSocket(/socket/, (socket) => socket.close({ code: 1001 }));
  await page.clock.install();
  for (const path of [`/r/${await client.createRoom()}`, "/match/indian-poker"]) {
    await page.goto(path);
    await expect(async () => {
      await page.clock.fastForward(3000);
      await expect(page.getByText("seems to block WebSockets")).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0] });
  }
});

test("once the day's requests have run out, a page says so and a room is tried ever less often", async ({
  player,
}) => {
  const { page, client } = await player({ path: null });
  let tries = 0;
  await page.routeWebSocket(/\/api\/rooms\//, (socket) => {
    tries++;
    return socket.close({ code: 1001 });
  });
  await page.clock.install();
  await page.goto(`/r/${await client.createRoom()}`);
  await expect.poll(() => tries).toBeGreaterThan(0);
  await page.route("**/api/**", (route) => route.fulfill({ status: 429, body: "Error 1027" }));
  await expect(page.getByText("taking no more requests")).toBeVisible();

  await page.clock.fastForward("20:00");
  const before = tries;
  for (let step = 0; step < 30; step++) await page.clock.runFor(5000);
  expect(tries - before).toBeLessThanOrEqual(4);

  await page.goto("/");
  await expect(page.getByText("taking no more requests")).toBeVisible();
});

test("everyone sees the game that is to follow, and a vote for a rematch does not undo it", async ({
  player,
  server,
}) => {
  const [ann, bob] = [await player({ path: null }), await player({ path: null })];
  const room = await hostFriends(ann, { chips: 10 });
  const rival = await friend(server, room);
  await button(ann.page, "Start game").click();
  await rival.tableWhere((table) => table.phase === "playing");
  await follow(bob, room);
  await button(ann.page, "Switch to Party").click();
  await expect(bob.page.getByText("Party comes after this game.")).toBeVisible();

  await foldOut(ann.page, [rival]);
  rival.send({ type: "rematch" });
  const next = await rival.tableWhere((table) => table.game !== "indian-poker");
  expect([next.room.settings.game, next.seats.length]).toEqual(["indian-poker-party", 3]);
});

test("a host in the settings sees the countdown, and cannot hand over to someone who is away", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const bob = await friend(server, await hostFriends(ann));
  await button(page, "Change settings").click();
  bob.send({ type: "ready" });
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Starts in");
  await expect(button(dialog, "Wait")).toBeInViewport();
  await page.keyboard.press("Escape");

  await nameOf(page, bob.nickname).click();
  await expect(button(page, "Make host")).toBeVisible();
  await bob.close();
  await expect(button(page, "Make host")).toBeHidden();
});
