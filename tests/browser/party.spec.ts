import { spawnSync } from "node:child_process";
import { ROOT } from "../../host/root.ts";
import { download } from "../fair/games.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, type Player, type Socket, seatOf, test } from "../support/index.ts";
import { joinAll, newGuests } from "../support/play.ts";
import { fromMenu } from "./evening.ts";
import {
  chat,
  enter,
  expectDealMark,
  host,
  skipReveal,
  standings,
  tableOf,
  yourTurn,
} from "./table.ts";

const PARTY = { game: "indian-poker-party", chips: 10 };

/** The sockets fold and the page bets 1, until the page has been sent this round or the end. */
async function playTo(round: number, player: Player, sockets: Socket[]): Promise<void> {
  while (tableOf(player).round < round && tableOf(player).phase === "playing") {
    const { turn, to_act, you } = tableOf(player);
    if (to_act === you) {
      await skipReveal(player.page);
      await button(player.page, /^Bet 1/).click();
    } else {
      sockets.find(({ table }) => table.you === to_act)?.send({ type: "fold", turn });
    }
    await expect.poll(() => tableOf(player).turn, { intervals: [10] }).toBeGreaterThan(turn);
  }
}

test("a Party game across a reshuffle is verified, downloads and replays", async ({
  player,
  server,
}) => {
  test.slow();
  const ann = await player({ path: null });
  const { page } = ann;
  const code = await host(ann, { ...PARTY, rounds: 9 });
  const guests = await newGuests(server, 6);
  const sockets: Socket[] = await joinAll(guests, code);
  const [rester = "", folder = ""] = guests.map(({ nickname }) => nickname);
  await expect.poll(() => tableOf(ann).next_deal?.your_seed).toBeTruthy();
  await button(page, "Start game").click();
  await expect(page.getByText("Round 1 of 9", { exact: true })).toBeVisible();
  await expect(page.getByText(/Round 1 of 9\. Your score is −1\. You see/)).toBeAttached();

  const late = await player({ path: null });
  await test.step("one sits out and one comes late", async () => {
    sockets[0]?.send({ type: "sit_out", out: true });
    const query = `?invite=${tableOf(ann).room.invite}`;
    sockets.push(await late.client.join(code, { query }));
    await expect(seatOf(page, late.nickname)).toContainText("In next round");
    await expect(seatOf(page, late.nickname).locator(".card")).toHaveCount(0);
    await playTo(2, ann, sockets);
    await expect(page.locator(".verdict span")).toHaveText("You take 8");
    await expect(seatOf(page, ann.nickname)).toContainText("16 Score +6");
    await skipReveal(page);
    await expect(seatOf(page, rester)).toContainText("Sitting out");
    await expect(seatOf(page, late.nickname).locator(".card")).toHaveCount(1);
    await expectAccessible(page);
  });

  await test.step("the deck is reshuffled, and short stacks are topped up", async () => {
    await playTo(6, ann, sockets);
    // The reveal before the shuffle still counts five rounds of seven cards.
    await expect(page.locator(".seen .gone")).toHaveCount(35);
    await expect(page.getByText("5 cards left", { exact: true })).toBeVisible();
    await page.reload();
    await expect(page.locator(".seen .gone")).toHaveCount(0);
    await playTo(7, ann, sockets);
    await skipReveal(page);
    await expect(page.locator(".seen .gone")).toHaveCount(7);
    await expect(chat(page)).toContainText("is short and gets 10 more chips");
    await expect(seatOf(page, folder)).toContainText("13 Score −7");
    await playTo(9, ann, sockets);
    await skipReveal(page);
    await expect(page.locator(".progress .call-out")).toHaveText("Last round");
    await playTo(10, ann, sockets);
    await skipReveal(page);
    await expect(standings(page)).toBeVisible();
    await expectDealMark(page, "Deal verified");
  });

  await test.step("the record verifies, and the latecomer steps through it", async () => {
    await download(ann.client, tableOf(ann));
    await late.page.goto(`/games/${tableOf(ann).result?.id}`);
    const key = late.page.locator(".chart-key li");
    await expect(key.first()).toHaveText(`${ann.nickname}+54Winner`);
    await expect(key.last()).toHaveText(`${late.nickname}−8`);
    const saving = late.page.waitForEvent("download");
    await late.page.getByRole("link", { name: "Download the record" }).click();
    const verify = ["run", "-q", "-p", "facecard", "--", "verify", await (await saving).path()];
    expect(spawnSync("cargo", verify, { cwd: ROOT, encoding: "utf8" }).stdout).toMatch(
      /^Deal verified/,
    );

    const seats = late.page.locator(".seat");
    await expect(seats).toHaveCount(7);
    await expect(late.page.locator(".seat.you")).toHaveCount(0);
    const slider = late.page.getByRole("slider");
    await expect(async () => {
      await slider.press("ArrowRight");
      expect(await late.page.locator(".replay-caption").innerText()).toContain("shuffled again");
    }).toPass({ intervals: [0] });
    await slider.press("End");
    await expect(seats).toHaveCount(8);
    await expect(late.page.locator(".seat.you")).toContainText("Score −8");
    await expectAccessible(late.page);

    await late.page.goto(`/players/${tableOf(ann).seats[7]?.player}`);
    await expect(late.page.locator(".past-game")).toContainText(/Indian Poker PartyLost.*Score −8/);
  });
});

test("at Blackjack, it is never the turn of someone sitting out", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const owner = await server.guest();
  const code = await owner.createRoom({ game: "blackjack", turn_seconds: 120 });
  const socket = await owner.join(code);
  await enter(ann, code);
  socket.send({ type: "start" });
  await expect(yourTurn(page)).toBeVisible();
  await fromMenu(page, "Sit out");
  await expect(seatOf(page, ann.nickname)).toContainText("Sitting out");
  expect(tableOf(ann).legal).not.toBeNull();
  await expect(yourTurn(page)).toHaveCount(0);
  socket.send({ type: "last_round" });
  await expect(page.locator(".progress .call-out")).toHaveText("Last hand");
  await button(page, "I'm back").click();
  await expect(yourTurn(page)).toBeVisible();
  await expect(seatOf(page, ann.nickname)).not.toContainText("Sitting out");
});

test("a game of Blackjack alone that ends level is drawn in the history", async ({ player }) => {
  const ann = await player({ path: null });
  const settings = { game: "blackjack", hands: 1, turn_seconds: 5 };
  const socket = await ann.client.join(await ann.client.createRoom(settings));
  socket.send({ type: "start" });
  // No bet is made, so the only hand passes when its clock runs out.
  const end = await socket.tableWhere((table) => table.result, 15_000);
  await download(ann.client, end);
  await ann.page.goto(`/players/${end.seats[0]?.player}`);
  await expect(ann.page.locator(".outcome")).toHaveText(["Drawn", "Drawn"]);
});

test("the rules page has Party and the evening in both languages", async ({ player }) => {
  const { page } = await player({ path: "/rules" });
  await page.getByRole("radio", { name: "Indian Poker Party" }).check();
  for (const name of ["A round", "The score", "Coming and going", "An evening in one room"]) {
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  }
  await button(page, "한국어").click();
  await expect(page.getByText("40장을 모두 다시 섞어요")).toBeVisible();
  await expect(page.getByText("10분까지 모든 시계를")).toBeVisible();
  await page.locator(".brand").click();
  await expect(page.getByRole("radio", { name: "인디언 포커" })).toBeChecked();
});
