import type { Page } from "@playwright/test";
import { fromMenu, rail } from "../browser/evening.ts";
import {
  betLeast,
  chat,
  expectDealMark,
  goAllIn,
  openMore,
  skipReveal,
  standings,
  tableOf,
} from "../browser/table.ts";
import { refusalOf } from "../sockets/game.ts";
import { button, expect, PHONE, type Player, seatOf, test } from "../support/index.ts";

const ROUNDS = 8;
const SOON = { intervals: [25] };
const ACTION = ".dock [type=submit][aria-disabled=false], .dock button:has-text('Stand')";

type Move = (page: Page) => Promise<void>;
const fold: Move = (page) => button(page, "Fold").click();

/** Whoever has a move to make makes it on their page, and the `host` hears of it. */
async function takeATurn(host: Player, present: Player[], move: Move): Promise<void> {
  const heard = JSON.stringify(tableOf(host));
  const mayAct = (it: Player) => tableOf(it).legal && tableOf(it).turn === tableOf(host).turn;
  await expect.poll(() => present.some(mayAct), SOON).toBe(true);
  const actor = present.find(mayAct) as Player;
  const before = tableOf(actor);
  const isPastTheScenes = async () => {
    await skipReveal(actor.page);
    return actor.page.locator(`:is(${ACTION}):not([aria-disabled=true])`).count();
  };
  await expect.poll(isPastTheScenes, SOON).toBeGreaterThan(0);
  await move(actor.page);
  const hasMoved = () => tableOf(actor).turn > before.turn || !tableOf(actor).legal;
  await expect.poll(() => hasMoved() && JSON.stringify(tableOf(host)) !== heard, SOON).toBe(true);
}

async function playRound(host: Player, present: Player[], move: Move): Promise<void> {
  const { round } = tableOf(host);
  while (tableOf(host).round === round && tableOf(host).phase === "playing") {
    await takeATurn(host, present, move);
  }
}

async function changeSettings({ page }: Player, change: () => Promise<void>): Promise<void> {
  if (await standings(page).count()) await openMore(page);
  await button(page, "Change settings").click();
  await change();
  await button(page, "Save settings").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function seeTheResult(players: Player[], latecomer?: Player): Promise<void> {
  for (const { page } of players) {
    const isShown = () => skipReveal(page).then(() => standings(page).isVisible());
    await expect.poll(isShown, SOON).toBe(true);
    const mark = page === latecomer?.page ? "Deal checked without your seed" : "Deal verified";
    await expectDealMark(page, mark);
  }
}

test("six friends spend a whole evening on one link, and it opens again another day", async ({
  player,
  startServer,
}) => {
  test.slow();
  const server = await startServer({ GRACE_SECONDS: "2" });
  const ann = await player({ server, nickname: "Ann", ...PHONE });
  const { page } = ann;

  await button(page, "Create a room").click();
  await page.getByRole("radio", { name: "Party" }).check();
  await page.getByLabel("Turn time").fill("120");
  await page.getByLabel("Chips each").fill("10");
  await page.getByLabel("Most players").fill("5");
  await page.getByText("More options").click();
  await page.getByLabel("Rounds").fill(String(ROUNDS));
  await button(page, "Create room").click();
  await expect(chat(page)).toBeVisible();
  const link = page.url();
  const arrive = async (nickname: string, device = {}) => {
    const friend = await player({ server, nickname, path: link, ...device });
    await expect(chat(friend.page)).toBeVisible();
    return friend;
  };

  const [bob, cat, dan, eve] = await test.step("the host is away in a messenger", async () => {
    await page.goto("about:blank");
    const first = await arrive("Bob");
    await expect(button(first.page, "Start game")).toBeVisible();
    const others = [await arrive("Cat", PHONE), await arrive("단비"), await arrive("Eve")] as const;
    await page.goto(link);
    await expect(chat(first.page)).toContainText("Ann is now the host.");
    return [first, ...others] as const;
  });
  const early = [ann, bob, cat, dan, eve];
  await button(page, "Start game").click();
  await expect.poll(() => tableOf(ann).phase).toBe("playing");

  await test.step("a bust ends nothing", async () => {
    await playRound(ann, early, goAllIn);
    await expect(chat(page)).toContainText("is short and gets 10 more chips");
  });

  const fay = await test.step("a latecomer waits at the rail, and is given a seat", async () => {
    const late = await arrive("Fay");
    await expect(seatOf(page, "Fay")).toBeVisible();
    await expect(rail(page)).toContainText("Fay");
    await late.page.getByLabel("Message").fill("Sorry I'm late");
    await late.page.getByLabel("Message").press("Enter");
    await expect(chat(bob.page)).toContainText("Sorry I'm late");
    await button(page, "Add a seat").click();
    await expect.poll(() => tableOf(late).you).toBe(5);
    await playRound(ann, early, fold);
    expect(tableOf(ann).seats[5]).toMatchObject({ dealt_in: true, score: -1 });
    return late;
  });
  const everyone = [...early, fay];

  await test.step("a phone dies, holds nobody up, and comes back to its seat", async () => {
    const seat = tableOf(cat).you ?? -1;
    await cat.page.goto("about:blank");
    await expect(chat(page)).toContainText("Cat seems to be away");
    const others = everyone.filter((friend) => friend !== cat);
    await playRound(ann, others, fold);
    const away = tableOf(ann).seats[seat];
    expect(away).toMatchObject({ dealt_in: false, left: false });
    await cat.page.goto(link);
    await expect(chat(page)).toContainText("Cat is back.");
    await expect.poll(() => tableOf(cat)).toMatchObject({ you: seat, round: 4 });
    await expect.poll(() => tableOf(cat).seats[seat]?.absent).toBe(false);
    expect(tableOf(cat).seats[seat]?.chips).toBe(away?.chips);
    await playRound(ann, others, fold);
  });

  await test.step("the host pauses", async () => {
    await fromMenu(page, "Pause");
    await expect(dan.page.locator(".hold")).toContainText("The host paused the game.");
    await button(page, "Resume").click();
    await expect(dan.page.locator(".hold")).toHaveCount(0);
  });

  while (tableOf(ann).phase === "playing") await takeATurn(ann, everyone, betLeast);
  await seeTheResult(everyone, fay);
  const party = tableOf(ann);
  expect([party.round, party.result?.cause]).toEqual([ROUNDS, "played_out"]);

  await test.step("shorter turns, and then Blackjack", async () => {
    await changeSettings(ann, () => page.getByLabel("Turn time").fill("60"));
    await expect(eve.page.getByText("60 s a turn")).toBeVisible();
    await changeSettings(ann, async () => {
      await page.getByRole("radio", { name: "Blackjack" }).check();
      await page.getByText("More options").click();
      await page.getByLabel("Hands").fill("2");
    });
    await expect(fay.page.getByRole("heading", { level: 1 })).toContainText("Blackjack");
    await expect(chat(fay.page)).toContainText("Sorry I'm late");
    await button(page, "Start game").click();
    await expect.poll(() => tableOf(ann).phase).toBe("playing");
    const betOrStand: Move = (it) =>
      button(it, tableOf(ann).to_act === null ? /^Bet/ : "Stand").click();
    while (tableOf(ann).phase === "playing") await takeATurn(ann, everyone, betOrStand);
    await seeTheResult(everyone);
  });
  const blackjack = tableOf(ann);
  expect([blackjack.round, blackjack.result?.cause]).toEqual([2, "played_out"]);

  // Worked out from the two results, apart from the room's own count.
  const totals = party.seats.map(({ nickname }, seat) => {
    const games = [party, blackjack].map(({ result }) => ({
      standing: result?.standings.find((standing) => standing.seat === seat),
      // A lead that everyone shares is a draw, which two hands of Blackjack can give.
      won: Number(result?.winners.includes(seat) && result.winners.length < everyone.length),
    }));
    const nets = games.map(({ standing }) => standing?.score ?? Number(standing?.chips) - 10);
    const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);
    return { nickname, games: 2, wins: sum(games.map(({ won }) => won)), chips: sum(nets) };
  });
  const [winner] = totals.toSorted((a, b) => b.wins - a.wins || b.chips - a.chips);

  await test.step("the evening has a winner, and the host keeps the room", async () => {
    expect(blackjack.room.evening).toEqual(
      expect.arrayContaining(totals.map((total) => expect.objectContaining(total))),
    );
    const lead = new RegExp(`${winner?.nickname}.* leads? the night`);
    for (const friend of everyone) await expect(button(friend.page, lead)).toBeVisible();
    await button(page, "Score of the evening").click();
    await button(page, "Keep this room").click();
    await expect(chat(bob.page)).toContainText("This room is now kept");
    for (const friend of everyone) expect(friend.page.url()).toBe(link);
  });

  await test.step("after the room has expired, the link brings it back", async () => {
    for (const friend of everyone) await friend.page.goto("about:blank");
    const stranger = await server.guest();
    await server.restart({ IDLE_ROOM_SECONDS: "1" });
    // Its alarm was set for the longer wait, so a knock makes it look at the clock.
    const knock = () => refusalOf(stranger.join(party.room.code, { query: "?invite=old" }));
    await expect.poll(knock).toEqual([404, "unknown_room"]);
    await server.restart({ IDLE_ROOM_SECONDS: "600" });

    await fay.page.goto(link);
    await expect(fay.page.getByText("60 s a turn")).toBeVisible();
    expect(tableOf(fay).room).toMatchObject({ settings: blackjack.room.settings, evening: [] });
    await page.goto(link);
    await expect(chat(fay.page)).toContainText("Ann is now the host.");
    await button(fay.page, "Score of the evening").click();
    const past = fay.page.getByRole("table", { name: "Past evenings" });
    await expect(past.getByRole("row")).toHaveCount(1 + everyone.length);
    const cells = past.getByRole("row", { name: winner?.nickname ?? "" }).getByRole("cell");
    await expect(cells).toHaveText([
      "2",
      String(winner?.wins),
      new RegExp(`${Math.abs(Number(winner?.chips))}$`),
    ]);
  });
});
