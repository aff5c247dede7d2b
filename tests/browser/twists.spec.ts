// A Party whose rounds differ: Hold'em, Low, the rising ante, guesses and the faces.

import type { Page } from "@playwright/test";
import { type PartyView, RANKS } from "../../web/src/games/indian-poker/view.ts";
import { download } from "../fair/games.ts";
import { settle } from "../layout/measure.ts";
import { expectLayout, LAPTOP, PHONE, type Size } from "../layout/tour.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, type Player, type Socket, seatOf, test } from "../support/index.ts";
import { friend, hostFriends, PARTY } from "./evening.ts";
import { tap } from "./line.ts";
import { betLeast, chat, skipReveal, tableOf } from "./table.ts";

const SIZES: Size[] = [[360, 640], PHONE, LAPTOP];

/** Whoever is to act folds, or bets the least. */
async function move(ann: Player, sockets: Socket[], how: "fold" | "bet"): Promise<void> {
  const { turn, to_act, you } = tableOf(ann);
  if (to_act === you) {
    await skipReveal(ann.page);
    await (how === "fold" ? button(ann.page, "Fold").click() : betLeast(ann.page));
  } else {
    const socket = sockets.find(({ table }) => table.you === to_act);
    const chips = (await socket?.tableWhere((table) => table.turn === turn))?.legal?.min;
    socket?.send(how === "fold" ? { type: "fold", turn } : { type: "bet", turn, chips });
  }
  await expect.poll(() => tableOf(ann).turn, { intervals: [10] }).toBeGreaterThan(turn);
}

/** The page wins every round up to this one. */
async function playTo(round: number, ann: Player, sockets: Socket[]): Promise<void> {
  while (tableOf(ann).round < round && tableOf(ann).phase === "playing") {
    await move(ann, sockets, tableOf(ann).to_act === 0 ? "bet" : "fold");
  }
  await skipReveal(ann.page);
}

const moodOf = (page: Page, nickname: string) => seatOf(page, nickname).locator(".face");

test("twists and rises are announced, shown, and found again in the replay", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const house_rules = { twists: true, rising_ante: true };
  const room = await hostFriends(ann, { ...PARTY, rounds: 7, house_rules });
  const sockets: Socket[] = [];
  while (sockets.length < 5) sockets.push(await friend(server, room));
  await button(page, "Start game").click();
  const [now, next] = [page.locator(".terms-now"), page.locator(".terms-next")];
  await expect(now).toHaveText("High wins Ante 1");
  await expect(next).toHaveCount(0);
  await playTo(2, ann, sockets);
  await expect(next).toHaveText("Next round Hold'em");

  await playTo(3, ann, sockets);
  await expect(page.getByRole("figure", { name: "Shared cards" }).locator(".card")).toHaveCount(2);
  await expect(next).toHaveText("Next round Ante 2");
  const table = tableOf(ann) as unknown as PartyView;
  const cards = table.seats.flatMap(({ card }) => card ?? []);
  const count = (among: string[], rank: number): number =>
    among.filter((card) => card.slice(0, -1) === RANKS[rank - 1]).length;
  const better = table.ranking.slice(
    0,
    table.ranking.findIndex(({ rank }) => count(cards, rank) > 0),
  );
  const left = better.filter(({ rank }) => count([...table.seen, ...table.shared], rank) < 4);
  const lit = left
    .map(({ rank }) => rank)
    .sort((a, b) => a - b)
    .map((rank) => RANKS[rank - 1] ?? "");
  await expect(page.getByRole("img", { name: "would win" })).toHaveText(lit);
  const hands = table.ranking.reduce(
    (sum, { rank, hand }) => sum + (hand ? count(cards, rank) : 0),
    0,
  );
  await expect(page.getByText(/^(Pair|Straight|Triple)$/)).toHaveCount(hands);
  await expectLayout(page, "Hold'em", SIZES);
  await expectAccessible(page);

  await playTo(6, ann, sockets);
  await expect(now).toHaveText("Low wins Ante 3");
  await expect(next).toHaveText("Next: last round Ante 5");
  await expectLayout(page, "Low", SIZES);
  await playTo(7, ann, sockets);
  await expect(page.locator(".poker.last")).toBeAttached();
  await playTo(8, ann, sockets);

  await download(ann.client, tableOf(ann));
  await page.goto(`/games/${tableOf(ann).result?.id}?round=3`);
  await expect(page.locator(".progress b")).toHaveText("Round 3 of 7");
  await expect(page.locator(".verdict span")).toHaveText("You take 7");
  await expect(now).toHaveText("Hold'em Ante 1");
  await expect(button(page, "Deal verified")).toBeVisible();
});

test("whoever has folded guesses once, and the reveal shows who was right and who lost", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const room = await hostFriends(ann, PARTY);
  const [ben, cat] = [await friend(server, room), await friend(server, room)];
  await button(page, "Start game").click();
  await expect(moodOf(page, ann.nickname)).toHaveAttribute("data-mood", "thinking");
  await move(ann, [ben, cat], "fold");
  const [own] = (await ben.tableWhere((table) => table.legal)).seats;
  const rank = (own && "card" in own && own.card?.slice(0, -1)) || "";
  const choices = page.getByRole("group", { name: "What did you fold?" });
  await expectLayout(page, "a guess", SIZES);
  await expectAccessible(page);
  await choices.getByRole("button", { name: rank, exact: true }).click();
  await expect(seatOf(page, ann.nickname).locator(".guess")).toHaveText(`${rank}?`);
  await expect(chat(page)).toContainText(`guesses their card: ${rank}.`);
  await expect(choices).toHaveCount(0);

  ben.send({ type: "bet", turn: ben.table.turn, chips: ben.table.legal?.max });
  await expect(moodOf(page, cat.nickname).locator(".gasp")).toBeVisible();
  cat.send({ type: "fold", turn: (await cat.tableWhere((table) => table.legal)).turn });
  await expect(seatOf(page, ann.nickname)).toContainText("Got it!");
  await expect(moodOf(page, ben.nickname).locator(".laugh")).toBeVisible();
});

test("a guess that the round's end overtakes is dropped without a word", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const line = await tap(page);
  const room = await hostFriends(ann, PARTY);
  const [ben, cat] = [await friend(server, room), await friend(server, room)];
  await button(page, "Start game").click();
  await button(page, "Fold").click();
  const { turn } = await ben.tableWhere((table) => table.legal);
  line.holding = true;
  await button(page.getByRole("group", { name: "What did you fold?" }), "7").click();
  ben.send({ type: "fold", turn });
  await cat.tableWhere((table) => table.round === 2);
  await line.release();
  line.send({ type: "chat", text: "Too slow" });
  await expect(chat(page)).toContainText("Too slow");
  expect(await page.getByText("You cannot do that now.").count()).toBe(0);
});

test("Hold'em and news of the last round fit the cloth together, in a replay too", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const house_rules = { holdem: true, rising_ante: true };
  const room = await hostFriends(ann, { ...PARTY, rounds: 5, house_rules });
  const sockets = [await friend(server, room), await friend(server, room)];
  const expectFit = async (what: string): Promise<void> => {
    for (const width of [320, 340, 360, 390]) {
      await page.setViewportSize({ width, height: 640 });
      await page.evaluate(settle);
      const spill = await page.locator(".terms").evaluate((it) => it.scrollWidth - it.clientWidth);
      expect.soft(spill, `${what} at ${width}`).toBe(0);
    }
  };
  await button(page, "Start game").click();
  await expect(chat(page)).toContainText("Round 1.");
  await playTo(4, ann, sockets);
  await expect(page.locator(".terms-next")).toHaveText("Next: last round Ante 5");
  await expectFit("terms");
  await expectLayout(page, "news of the last round", [[320, 568]]);
  await playTo(6, ann, sockets);
  await download(ann.client, tableOf(ann));
  await page.goto(`/games/${tableOf(ann).result?.id}?round=4`);
  await expectFit("replayed terms");
});
