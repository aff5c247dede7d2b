import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import { finishGame, startGame } from "../support/play.ts";
import {
  foldOut,
  follow,
  friend,
  fromMenu,
  hostFriends,
  PARTY,
  rail,
  socketHost,
} from "./evening.ts";
import { betButton, chat, nameOf, standings, tableOf } from "./table.ts";

test("a latecomer waits at the rail, chats, and is seated beside the result", async ({
  player,
  server,
}) => {
  const { room, host } = await socketHost(server);
  const rival = await friend(server, room);
  await startGame([host, rival]);
  const cho = await player({ ...PHONE, path: null });
  const { page } = cho;
  await follow(cho, room);
  await expect(page.getByText("the next free one is yours")).toBeVisible();
  await expect(page.locator(".seat").getByLabel("Hidden card")).toHaveCount(2);
  await expectAccessible(page);

  expect(page.url()).not.toContain("watch");
  await page.reload();
  await expect(rail(page).getByRole("group")).toHaveAccessibleName(`${cho.nickname} (you)`);
  await page.getByLabel("Message").fill("sorry I am late");
  await page.keyboard.press("Enter");
  await expect(chat(page).locator(".own")).toHaveText(
    `${cho.nickname} (at the rail) sorry I am late`,
  );

  host.send({ type: "add_seat" });
  await expect(page.getByText("You will be seated when this game ends.")).toBeVisible();
  await finishGame([host, rival]);
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(rail(page)).toBeHidden();
  await expect(standings(page).getByRole("listitem")).toHaveCount(2);
});

test("a third at a duel brings Party in one tap, after the result", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const room = await hostFriends(ann, { chips: 10, house_rules: { ten_penalty: true } });
  const rival = await friend(server, room);
  await button(page, "Start game").click();
  await expect(betButton(page)).toBeEnabled();
  const late = await friend(server, room);
  await expect(page.locator(".announcer")).toContainText(`${late.nickname} is at the rail`);
  await button(page, "Switch to Party").click();
  await page.reload();
  await expect(page.getByText("Party comes after this game.")).toBeVisible();
  await expectAccessible(page);

  await foldOut(page, [rival]);
  await expect(page.getByText("Switching to Party")).toBeVisible();
  expect(tableOf(ann).game).toBe("indian-poker");
  await expect(page.getByText("3 of 8 seated")).toBeVisible();
  await expect(chat(page)).toContainText("The host changed the game to Indian Poker Party.");
  expect(tableOf(ann).room.settings.house_rules).toMatchObject({ twists: true, rising_ante: true });
  const { room: now } = await late.tableWhere((table) => table.you === 2);
  expect(now.settings).toMatchObject({ ...PARTY, house_rules: { ten_penalty: true } });
});

test("in Party a new seat is taken at once, and the host removes anyone in mid-game", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const room = await hostFriends(ann, { ...PARTY, max_players: 2 });
  await friend(server, room);
  await button(page, "Start game").click();
  await expect(betButton(page)).toBeEnabled();
  const [late, pest] = [await friend(server, room), await friend(server, room)];
  await button(page, "Add a seat").click();
  await late.tableWhere(({ you, phase }) => you === 2 && phase === "playing");

  pest.send({ type: "chat", text: "boo" });
  await expect(chat(page)).toContainText("boo");
  await nameOf(page, pest.nickname).click();
  await page.getByRole("checkbox", { name: /^Mute/ }).check();
  await expect(chat(page)).not.toContainText("boo");
  await expect(button(page, /^Report/)).toBeVisible();
  await page.keyboard.press("Escape");

  for (const socket of [pest, late]) {
    await nameOf(page, socket.nickname).click();
    await button(page, "Remove from the room").click();
    await button(page, "Remove and bar").click();
    await socket.closed();
  }
  await expect(rail(page)).toBeHidden();
  await expect(betButton(page)).toBeEnabled();
});

test("standing up is not barring, and a bar can be lifted", async ({ player }) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  await follow(bob, await hostFriends(ann));
  const openBob = () => nameOf(ann.page, bob.nickname).click();

  await openBob();
  await button(ann.page, "Move to the rail").click();
  await expect(bob.page.getByText("The host moved you to the rail.")).toBeVisible();
  await button(bob.page, "Take a seat").click();
  await expect(ann.page.getByText("2 of 2 seated")).toBeVisible();

  await openBob();
  await button(ann.page, "Remove from the room").click();
  await button(ann.page, "Remove and bar").click();
  await expect(bob.page.getByRole("heading", { name: "You were removed" })).toBeVisible();
  await fromMenu(ann.page, `Let back in: ${bob.nickname}`);
  await expect(ann.page.getByText("Barred from this room")).toBeHidden();
  await ann.page.keyboard.press("Escape");
  await bob.page.reload();

  await openBob();
  await button(ann.page, "Make host").click();
  await expect(button(bob.page, "Start game")).toBeVisible();
  await expect(button(ann.page, "I'm ready")).toBeVisible();
});

test("a spectator is offered a seat only when it can be had, in mid-game too", async ({
  player,
  server,
}) => {
  const { room, host } = await socketHost(server, { ...PARTY, spectators: true });
  await startGame([host, await friend(server, room)]);
  const { page, nickname } = await player({ path: `/r/${room.code}?watch=1` });
  await expect(button(page, "Take a seat")).toBeVisible();
  host.send({ type: "lock", locked: true });
  await expect(button(page, "Take a seat")).toBeHidden();
  host.send({ type: "lock", locked: false });
  await button(page, "Take a seat").click();
  await expect(seatOf(page, `${nickname} (you)`)).toBeVisible();
  expect(page.url()).not.toContain("watch");
});
