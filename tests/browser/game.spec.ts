import { button, expect, MOVING, PHONE, type Player, seatOf, test } from "../support/index.ts";
import {
  amountBox,
  betButton,
  chat,
  duel,
  enter,
  goAllIn,
  host,
  playOut,
  standings,
  tableOf,
} from "./table.ts";

test("two new visitors play a whole game and a rematch", async ({ player }) => {
  const [ann, pobi] = await Promise.all([
    player({ nickname: null, ...MOVING }),
    player({ nickname: null, path: null, ...MOVING, ...PHONE }),
  ]);
  await ann.page.getByLabel("Nickname").fill("Ann");
  await button(ann.page, "Play as guest").click();
  await expect(ann.page.getByRole("banner")).toContainText("Ann");
  await expect(ann.page.locator(".identity img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(ann.page.getByText("Chips are play money")).toBeVisible();
  await button(ann.page, "Create a room").click();
  await ann.page.getByLabel("Turn time").fill("120");
  await ann.page.getByLabel("Chips each").fill("12");
  await button(ann.page, "Create room").click();
  await expect(button(ann.page, "Start game")).toBeDisabled();

  await test.step("a link opened before signing in lands in the room", async () => {
    await pobi.page.goto(ann.page.url());
    await pobi.page.getByLabel("Nickname").fill("포비");
    await button(pobi.page, "Play as guest").click();
    await expect(pobi.page.getByText("Waiting for the host")).toBeVisible();
  });
  await button(ann.page, "Start game").click();

  await test.step("each sees the other's card and not their own", async () => {
    for (const [{ page }, own, other] of [
      [ann, "Ann", "포비"],
      [pobi, "포비", "Ann"],
    ] as const) {
      await expect(seatOf(page, own).locator(".card")).toHaveAccessibleName("Hidden card");
      await expect(seatOf(page, other).locator(".card")).toHaveAccessibleName(/ of /);
      await expect(page.getByText("38 cards left")).toBeVisible();
    }
  });

  await test.step("the amount being dialled shows live", async () => {
    await amountBox(ann.page).fill("３");
    await button(ann.page, "+1 chip").click();
    await expect(seatOf(pobi.page, "Ann")).toContainText("+4?");
    await button(ann.page, "−1 chip").click();
    await expect(seatOf(pobi.page, "Ann")).toContainText("+3?");
    await button(ann.page, "Bet 3").click();
    await expect(pobi.page.locator(".pot")).toHaveText("Pot 5");
  });

  await test.step("the round's end turns your own card over", async () => {
    const card = await seatOf(pobi.page, "Ann").locator(".card").getAttribute("aria-label");
    await Promise.all([
      seatOf(ann.page, "Ann").getByLabel(`${card}`).waitFor(),
      button(pobi.page, "Match 3").click(),
    ]);
    await expect(ann.page.locator(".seen .gone")).toHaveCount(2);
  });

  await playOut([ann.page, pobi.page], goAllIn);
  const { result, seats } = tableOf(ann);
  const rows = result?.standings.map((s) => `${s.place}${seats[s.seat]?.nickname}${s.chips}`);
  await expect(standings(pobi.page).getByRole("listitem")).toHaveText(rows ?? []);
  await expect(chat(ann.page)).toContainText(/wins the game|share the win/);

  await button(pobi.page, "Rematch").click();
  await expect(seatOf(ann.page, "포비")).toContainText("Again!");
  await button(ann.page, "Rematch").click();
  await expect(pobi.page.locator(".progress")).toHaveText("Round 1 of 20 38 cards left");
});

test("three players play a whole game", async ({ player }) => {
  const players = await Promise.all([1, 2, 3].map(() => player({ path: null })));
  const [first, second, third] = players as [Player, Player, Player];
  const code = await host(first, { max_players: 3, chips: 10 });
  await enter(second, code);
  await enter(third, code);
  await button(first.page, "Start game").click();

  await button(first.page, "Fold").click();
  await expect(seatOf(third.page, first.nickname)).toContainText("Fold");
  await expect(first.page.locator(".seat .face-up")).toHaveCount(2);
  await playOut(
    players.map(({ page }) => page),
    goAllIn,
  );

  const chips = await standings(third.page).locator(".chips").allInnerTexts();
  expect(chips).toHaveLength(3);
  expect(chips.reduce((sum, text) => sum + Number(text), 0)).toBe(30);
});

test("one click starts a game against a bot of the chosen level", async ({ player }) => {
  const solo = await player();
  await solo.page.getByRole("radio", { name: "Blackjack" }).check();
  await solo.page.getByRole("radio", { name: "Easy" }).check();
  await button(solo.page, "Play a bot").click();
  await expect(chat(solo.page)).toContainText(/Bot 1 bets/);
  expect(tableOf(solo).seats.map((seat) => seat.bot)).toEqual([null, "easy"]);
});

test("an illegal amount is explained, and Leave ends the game for all", async ({
  player,
  server,
}) => {
  const leaver = await player({ path: null });
  const rival = await server.guest();
  const { socket } = await duel(leaver, rival);
  await amountBox(leaver.page).fill("99");
  await betButton(leaver.page).click();
  await expect(leaver.page.getByText("Bet a whole number from 1 to 29.")).toBeVisible();

  await button(leaver.page, "Leave").click();
  await button(leaver.page, "Leave the game").click();
  await expect(leaver.page.getByRole("heading", { name: `${rival.nickname} wins` })).toBeVisible();
  await expect(
    chat(leaver.page).locator(".system", { hasText: "The game ended because" }),
  ).toBeVisible();
  expect((await socket.tableWhere((table) => table.phase === "over")).result?.cause).toBe("leave");
  await leaver.page.getByRole("link", { name: "Back to the main page" }).click();
  await expect(button(leaver.page, "Play a bot")).toBeVisible();
});
