import { expectAccessible } from "../support/access.ts";
import { button, expect, seatOf, test } from "../support/index.ts";
import { foldOut, follow, friend, fromMenu, hostFriends, PARTY, socketHost } from "./evening.ts";
import { betButton, chat, openMore, standings, tableOf } from "./table.ts";

test("the host is shown a countdown once the others are ready, and can say wait", async ({
  player,
}) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  await follow(bob, await hostFriends(ann));
  await button(bob.page, "I'm ready").click();
  await expect(seatOf(ann.page, bob.nickname)).toContainText("Ready");
  await expect(bob.page.getByRole("timer")).toHaveText(/0:\d\d/);
  await expectAccessible(ann.page);

  for (const name of ["Wait", "Change settings"]) {
    const seen = bob.frames.length;
    await button(ann.page, name).click();
    await expect.poll(() => bob.frames.slice(seen).join()).toContain('"starts_in_ms":30000');
  }
  await ann.page.keyboard.press("Escape");
  await button(bob.page, "I'm not ready").click();
  await expect(ann.page.getByRole("timer")).toBeHidden();
});

test("the host changes the game, and the chat and the evening's score carry on", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const rival = await friend(server, await hostFriends(ann, PARTY));
  await button(page, "Score of the evening").click();
  await expect(page.getByRole("dialog")).toContainText("when the first game ends");
  await page.keyboard.press("Escape");
  await button(page, "Start game").click();
  await expect(betButton(page)).toBeEnabled();
  await fromMenu(page, "Last round");
  await foldOut(page, [rival]);
  await expectAccessible(page);
  await button(page, "Score of the evening").click();
  await expect(page.getByText(`${rival.nickname} leads the night`)).toBeVisible();
  await page.keyboard.press("Escape");

  await openMore(page);
  await button(page, "Change settings").click();
  await page.getByRole("radio", { name: "Blackjack" }).check();
  await page.getByLabel("Turn time").fill("45");
  await button(page, "Save settings").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Blackjack");
  await expect(page.getByLabel("Room settings")).toContainText("45 s a turn");
  await expect(chat(page)).toContainText(`${ann.nickname} folds.`);

  await button(page, "Score of the evening").click();
  await expect(page.locator("tbody tr")).toHaveText([
    `1 ${rival.nickname}11+1`,
    `2 ${ann.nickname}10−1`,
  ]);
  await expectAccessible(page);
});

test("a result and its votes outlast newcomers, and a group's Rematch needs no host", async ({
  player,
  server,
}) => {
  const { room, host } = await socketHost(server, { max_players: 3 });
  const bob = await player({ path: null });
  const { page } = bob;
  await follow(bob, room);
  const leaver = await friend(server, room);
  host.send({ type: "start" });
  await leaver.tableWhere(({ phase }) => phase === "playing");
  leaver.send({ type: "leave" });
  await expect(standings(page).getByRole("listitem").last()).toContainText("Left the game");
  await button(page, "Rematch").click();
  await expect(seatOf(page, bob.nickname)).toContainText("Again!");

  const newcomer = await friend(server, room);
  await expect(seatOf(page, newcomer.nickname)).toBeVisible();
  await expect(seatOf(page, leaver.nickname)).toBeHidden();
  await expect(standings(page)).toContainText(leaver.nickname);
  await expect(seatOf(page, bob.nickname)).toContainText("Again!");
  newcomer.send({ type: "ready" });
  await expect(page.getByText("Everyone but the host is ready. Starts in")).toBeVisible();
});

test("the host is warned before starting while an opponent is away", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const rival = await friend(server, await hostFriends(ann));
  await rival.close();
  await expect(page.locator(".seat.dimmed")).toBeVisible();
  await button(page, "Start game").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(`${rival.nickname} is away`);
  expect(tableOf(ann).phase).toBe("lobby");
  await button(page, "Start anyway").click();
  await expect(betButton(page)).toBeEnabled();
});

test("a leaver who reloads the result stays out", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const rival = await friend(server, await hostFriends(ann));
  await button(page, "Start game").click();
  await expect(betButton(page)).toBeEnabled();
  await button(page, "Leave").click();
  await button(page, "Leave the game").click();
  await expect(page.getByRole("link", { name: "Back to the main page" })).toBeVisible();
  await page.reload();
  await expect(button(page, "Create a room")).toBeVisible();
  expect(rival.table.seats[0]?.left).toBe(true);
});

test("Blackjack alone is judged against the first stack, and a bot can join after it", async ({
  player,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  await hostFriends(ann, { game: "blackjack", hands: 1, chips: 30, max_players: 3 });
  await button(page, "Start game").click();
  await button(page, /^Bet/).click();
  await foldOut(page, []);
  const chips = tableOf(ann).seats[0]?.chips ?? 0;
  const verdict = chips > 30 ? "You win!" : chips < 30 ? "You lose" : "You draw";
  await expect(page.locator(".result h2")).toHaveText(verdict);
  await expect(page.locator(".seat.winner")).toHaveCount(chips > 30 ? 1 : 0);

  await openMore(page);
  await button(page, "Add bot").click();
  await page.keyboard.press("Escape");
  await expect(seatOf(page, "Bot 1")).toBeVisible();
  await expect(page.locator(".result h2")).toHaveText(verdict);
});

test("equal chips are a draw at the table, in the chat and in history", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  // Nobody bets on the only hand.
  await friend(server, await hostFriends(ann, { game: "blackjack", hands: 1, turn_seconds: 5 }));
  await button(page, "Start game").click();
  await expect(page.locator(".result h2")).toHaveText("It is a draw");
  await expect(page.locator(".seat.winner")).toHaveCount(0);
  await expect(chat(page)).toContainText("The game is a draw.");
  await page.goto(`/players/${(await ann.client.get("/api/me")).json.id}`);
  await expect(page.getByRole("link", { name: "Blackjack Drawn" })).toBeVisible();
});
