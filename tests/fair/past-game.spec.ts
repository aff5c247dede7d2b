import type { Page } from "@playwright/test";
import type { Cost } from "../../web/src/protocol.ts";
import { endByLeaving, playGame, stored } from "../accounts/games.ts";
import { duel, openMore, tableOf } from "../browser/table.ts";
import { expectBestPractice } from "../support/access.ts";
import { button, type Client, expect, PHONE, seatOf, test } from "../support/index.ts";
import { bet, gameUnderWay, newGuests, nextToAct } from "../support/play.ts";
import { download, playWholeGame, tell } from "./games.ts";

const POKER = { game: "indian-poker" };

const costliest = (page: Page) => page.locator(".costliest").getByRole("button");

/** `folder` gives up all 20 rounds, which is two pages of decisions. */
async function foldEveryRound(folder: Client, rival: Client): Promise<string> {
  const { sockets } = await gameUnderWay([folder, rival]);
  while (!sockets[0].table.result) {
    const { turn, legal } = sockets[0].table;
    if (legal) await tell(sockets, sockets[0], { type: "fold", turn });
    else await bet(sockets, "min");
  }
  return stored(folder, sockets[0].table.result.id);
}

test("the page opens on the three decisions that cost most", async ({ player, server }) => {
  const { page, client } = await player({ path: null });
  const rival = await server.guest();
  const id = await foldEveryRound(client, rival);
  const pages = [0, 4, 8, 12, 16].map((from) => client.get(`/api/games/${id}/costs?from=${from}`));
  const costs: Cost[] = (await Promise.all(pages)).flatMap(({ json }) => json.decisions);
  expect(costs.map(({ number }) => number)).toEqual([...Array(20).keys()]);
  const worst = costs.sort((a, b) => b.chips - a.chips).slice(0, 3);

  await page.goto(`/games/${id}`);
  await expect(costliest(page)).toHaveText(
    worst.map(
      ({ number, chips }) =>
        new RegExp(`^Round ${number + 1} Fold against .+ −${chips.toFixed(1)} chips$`),
    ),
  );
  for (const [place, { number }] of worst.entries()) {
    if (place > 0) await costliest(page).nth(place).click();
    await expect(costliest(page).nth(place)).toHaveAttribute("aria-current", "true");
    await expect(page.getByText(`Decision ${number + 1} of 20`)).toBeVisible();
    await expect(page.locator(".progress")).toContainText(`${38 - 2 * number} cards left`);
  }
  await expect(page.getByText("Your move")).toBeVisible();
  await button(page, "Next step").click();
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(page.getByText("Your move")).toBeHidden();

  await page.getByLabel("Seen by").selectOption({ index: 1 });
  await expect(page.locator(".seat.you")).toContainText(rival.nickname);
  await expect(costliest(page)).toHaveCount(0);

  await page.goto(`/games/${id}?n=7`);
  await expect(page.getByText("Decision 7 of 20")).toBeVisible();
  for (const wrong of ["99", "0", "x"]) {
    await page.goto(`/games/${id}?n=${wrong}`);
    await expect(page.getByText("this game does not have. You made 20.")).toBeVisible();
    await expect(costliest(page).first()).toHaveAttribute("aria-current", "true");
  }

  await gameUnderWay([client, rival]);
  await expect.poll(async () => (await client.get(`/api/games/${id}/costs`)).status).toBe(409);
  await page.goto(`/games/${id}`);
  await expect(page.getByText("Your decisions are hidden")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("a long duel can be replayed before its review has come", async ({ player, server }) => {
  const { page, client } = await player({ path: null });
  const { sockets } = await gameUnderWay([client, await server.guest()], { chips: 200 });
  for (let raise = 0; raise < 101; raise++) {
    const actor = await nextToAct(sockets);
    await tell(sockets, actor, { type: "bet", turn: actor.table.turn, chips: raise ? 2 : 1 });
  }
  const id = await stored(client, await endByLeaving(sockets, 1));
  const review = Promise.withResolvers<void>();
  await page.route("**/costs?from=0", (route) => review.promise.then(() => route.continue()));

  await page.goto(`/games/${id}`);
  await button(page, "Next step").click();
  await expect(page.getByRole("slider")).toHaveValue("1");
  review.resolve();
  await button(page, "Next decision").click();
  await expect(page.getByText("Decision 2 of 51")).toBeVisible();
});

test("a result leads to the page, with each decision and the browser's own mark", async ({
  player,
  server,
}) => {
  const pobi = await player(PHONE);
  const { socket } = await duel(pobi, await server.guest(), POKER);
  await pobi.page.locator(".bet-controls [type=submit]").click();
  const { turn } = await socket.tableWhere((table) => table.legal);
  socket.send({ type: "bet", turn, chips: 4 });
  await expect.poll(() => tableOf(pobi).pot).toBe(7);
  await button(pobi.page, "Fold").click();
  await socket.tableWhere((table) => table.round === 2);
  socket.send({ type: "leave" });
  await download(pobi.client, await socket.tableWhere((table) => table.result));

  await openMore(pobi.page);
  const opened = pobi.context.waitForEvent("page");
  await pobi.page.getByRole("link", { name: "Look back" }).click();
  const page = await opened;
  await expect(button(page, "Deal verified")).toBeVisible();
  const yours = page.getByRole("listitem").filter({ hasText: "Your move" });
  await page.getByRole("slider").press("Home");
  await expect(page.getByText("Decision 1 of 2")).toBeVisible();
  await expect(page.getByRole("heading", { name: /^\d+% chance that your card/ })).toBeVisible();
  await expect(page.getByText(/^Of the 39 cards that you could hold, .*\. .*\.$/)).toBeVisible();
  await expect(yours).toContainText("Bet 1");
  await button(page, "Next decision").focus();
  await page.keyboard.press("Enter");
  await expect(yours).toContainText("Fold");
  await expect(button(page, "Next decision")).toBeFocused();
  await page.reload();
  await expect(page.getByText("Decision 2 of 2")).toBeVisible();
  await expect(yours).toContainText("Fold");
  await expectBestPractice(page);
});

test("a decision just after a bot took the rival's seat is found too", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ path: null });
  const settings = { house_rules: { bot_takes_over: true } };
  const { sockets } = await gameUnderWay([client, await server.guest()], settings);
  const [own, rival] = sockets;
  await tell([own], rival, { type: "leave" });
  await tell([own], own, { type: "fold", turn: own.table.turn });
  own.send({ type: "leave" });
  const { result } = await own.tableWhere((table) => table.result);
  await page.goto(`/games/${await stored(client, result?.id ?? "")}?n=1`);
  await expect(page.getByText("Decision 1 of 1")).toBeVisible();
});

test("a stranger's browser checks each game's replay against its shuffle", async ({
  player,
  server,
}) => {
  const { page } = await player({ nickname: null, path: null });
  const kinds = [
    { ...POKER, house_rules: { knockout: true } },
    { game: "indian-poker-party", rounds: 15 },
    { game: "blackjack", hands: 10, house_rules: { casino_moves: true } },
  ];
  for (const settings of kinds) {
    const { clients, sockets } = await playWholeGame(server, 3, settings);
    await download(clients[0], sockets[0].table);
    await page.goto(`/games/${sockets[0].table.result?.id}`);
    await expect(button(page, "Deal checked without your seed")).toBeVisible();
  }

  const id = await playGame(await server.guest(), await server.guest(), 8);
  // The deal that the record names is then not the one that gave these cards.
  await page.route(`**/api/games/${id}`, async (route) => {
    const json = await (await route.fetch()).json();
    json.deal.player_seeds[0] = "ab".repeat(32);
    await route.fulfill({ json });
  });
  await page.goto(`/games/${id}?seat=1`);
  await button(page, "Deal check failed").click();
  await expect(page.getByRole("dialog")).toContainText("A card that you were shown is not the one");
});

test("a deleted player has a blank face, and is named in the reader's language", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ locale: "ko-KR", path: null });
  const rival = await server.guest();
  const id = await playGame(client, rival, 4);
  await rival.request("DELETE", "/api/me");
  await page.goto(`/games/${id}`);
  const face = seatOf(page, "(삭제된 계정)").locator("img");
  await expect(face).toHaveAttribute("src", "/deleted.svg");
  await expect(page.getByText("정석대로라면")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("deleted");
  await button(page, "English").click();
  await expect(seatOf(page, "(deleted account)")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/[가-힣]/);
});

test("a replay tells a leaver and a latecomer from someone who sits out", async ({
  player,
  server,
}) => {
  const { page } = await player({ path: null });
  const settings = { game: "indian-poker-party", max_players: 5, rounds: 10 };
  const { code, clients, sockets } = await gameUnderWay(await newGuests(server, 4), settings);
  const [first, second, resting, leaver] = sockets;
  if (!resting || !leaver) throw new Error("Four were seated.");
  const late = await server.guest();
  await tell(sockets, resting, { type: "sit_out", out: true });
  leaver.send({ type: "leave" });
  const staying = [first, second, resting];
  await Promise.all(staying.map((socket) => socket.tableWhere(({ seats }) => seats[3]?.left)));
  while (first.table.round < 2) await bet(staying, "min");
  const lateSocket = await late.join(code);
  await first.tableWhere(({ seats }) => seats.length === 5);
  while (!first.table.result) await bet([...staying, lateSocket], "min");

  await page.goto(`/games/${await stored(late, first.table.result.id)}`);
  await expect(seatOf(page, clients[3]?.nickname ?? "")).not.toContainText("Left");
  await expect(async () => {
    await page.getByRole("slider").press("ArrowRight");
    expect(await seatOf(page, late.nickname).count()).toBe(1);
  }).toPass({ intervals: [0] });
  await expect(page.locator(".seat-status")).toHaveText(["Sitting out", "Left", "In next round"]);
  await expect(button(page, "Deal checked without your seed")).toBeVisible();
});
