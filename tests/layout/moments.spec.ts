// The screens that a tour of the tables does not reach: the lobby, reveals, notices and rare hands.

import { duel, enter, host, tableOf } from "../browser/table.ts";
import { joinCall } from "../call/support/steps.ts";
import { button, expect, type Player, type Server, test } from "../support/index.ts";
import { joinAll } from "../support/play.ts";
import {
  expectLayout,
  GAMES,
  longName,
  playAlong,
  playToResult,
  playUntil,
  reachFullTurn,
  SIZES,
} from "./tour.ts";

async function seatRivals(server: Server, code: string, count: number) {
  const guests = Array.from({ length: count }, () => server.guest(longName()));
  return joinAll(await Promise.all(guests), code);
}

const start = ({ page }: Player) => page.locator(".dock .dock-row > .primary").click();

/** A toast, a remark and a reveal each end by a timer of 2 s or more. Suspense is shorter. */
function holdWhatPasses(): void {
  const real = setTimeout;
  const held = (run: () => void, ms = 0) => (ms < 1500 ? real(run, ms) : 0);
  Object.assign(globalThis, { setTimeout: held });
}

for (const locale of ["en-US", "ko-KR"]) {
  test(`the host's lobby and result fit, in ${locale}`, async ({ player, server }) => {
    const you = await player({ nickname: longName(), locale, path: null });
    const house_rules = { ten_penalty: true };
    const code = await host(you, { ...GAMES.Classic, house_rules, spectators: true });
    await expectLayout(you.page, `lobby for 1 ${locale}`, SIZES);
    const rivals = await seatRivals(server, code, 6);
    await expect(you.page.locator(".seat")).toHaveCount(7);
    await expectLayout(you.page, `lobby for 7 ${locale}`, SIZES);

    for (const rival of rivals) playAlong(rival, () => true);
    await start(you);
    await playUntil(you, playToResult);
    await expectLayout(you.page, `host's result ${locale}`, SIZES);
  });

  for (const seats of [2, 8]) {
    test(`notices, remarks and a reveal cover nothing at a table of ${seats}, in ${locale}`, async ({
      player,
      server,
    }) => {
      const you = await player({ nickname: longName(), locale, path: null });
      const { page } = you;
      const code = await host(you, { ...GAMES.Party, max_players: seats, spectators: true });
      const rivals = await seatRivals(server, code, seats - 1);
      for (const rival of rivals) playAlong(rival, () => false);
      await start(you);
      await playUntil(you, reachFullTurn);
      await (await server.guest(longName())).join(code, {
        query: `?invite=${rivals[0].table.room.invite}`,
      });
      await (await server.guest()).join(code, { query: "?watch=1" });
      await page.locator(".rail").waitFor();

      await page.evaluate(holdWhatPasses);
      for (const rival of rivals) {
        rival.send({ type: "chat", text: "With that card? I would never dare to call, honestly." });
        rival.send({ type: "react", reaction: "laugh" });
      }
      await expect(page.locator(".seat-reaction")).toHaveCount(seats - 1);
      await page.locator(".dial").fill("999");
      await page.locator(".dial").press("Enter");
      await page.locator(".toasts .notice").waitFor();
      await expectLayout(page, `notices for ${seats} ${locale}`, SIZES);

      await page.locator(".match").click();
      await page.locator(".verdict").waitFor();
      await expectLayout(page, `reveal for ${seats} ${locale}`, SIZES);
    });
  }

  for (const game of ["Blackjack", "Party"] as const) {
    test(`a late joiner's tile is legible in ${game}, in ${locale}`, async ({ player, server }) => {
      const you = await player({ locale, path: null });
      const code = await host(you, GAMES[game]);
      const seats = GAMES[game].max_players;
      for (const rival of await seatRivals(server, code, seats - 2)) playAlong(rival, () => false);
      await start(you);
      await playUntil(you, reachFullTurn);
      const query = `?invite=${tableOf(you).room.invite}`;
      await (await server.guest(longName())).join(code, { query });
      await you.page.getByText(/^(In next|다음 .*부터)/).waitFor();
      await expectLayout(you.page, `late in ${game} ${locale}`, SIZES);
    });
  }

  test(`Blackjack alone fits, in ${locale}`, async ({ player }) => {
    const you = await player({ locale, path: null });
    await host(you, { ...GAMES.Blackjack, max_players: 1 });
    await start(you);
    await you.page.locator(".bet-row").waitFor();
    await expectLayout(you.page, `blackjack bet ${locale}`, SIZES);
    await playUntil(you, reachFullTurn);
    await expectLayout(you.page, `blackjack for 1 ${locale}`, SIZES);
  });
}

test("a refused camera and a stranger's question cover neither each other nor a card", async ({
  player,
  server,
}) => {
  const you = await player({ path: null });
  const { page } = you;
  const { socket } = await duel(you, await server.guest(longName()));
  socket.send({ type: "call_join", camera: true, microphone: true });
  await socket.next("call", ({ joined }) => joined);
  await joinCall(page, { camera: false, microphone: false });
  await button(page, "Allow").waitFor();
  await page.evaluate(holdWhatPasses);
  await page.evaluate(() => {
    const denied = new DOMException("", "NotAllowedError");
    navigator.mediaDevices.getUserMedia = () => Promise.reject(denied);
  });
  await page
    .locator(".top-bar")
    .getByRole("button", { name: /camera/i })
    .click();
  await page.locator(".toasts .notice").waitFor();
  await expectLayout(page, "question and refused camera", SIZES, ({ counts }) => {
    expect(counts).toMatchObject({ notice: 2, card: 2 });
  });
});

for (const [who, query] of [
  ["a spectator", "&watch=1"],
  ["someone at the rail", ""],
]) {
  test(`the table fits for ${who}`, async ({ player, server }) => {
    const owner = await server.guest(longName());
    const settings = { ...GAMES.Classic, turn_seconds: 120, spectators: true };
    const { code, invite } = await owner.openRoom(settings);
    const first = await owner.join(code);
    await seatRivals(server, code, 7);
    first.send({ type: "start" });
    await first.tableWhere(({ phase }) => phase === "playing");
    const { page } = await player({
      nickname: longName(),
      path: `/r/${code}?invite=${invite}${query}`,
    });
    await page.locator(".pot").waitFor();
    await expectLayout(page, `table for ${who}`, SIZES, ({ counts }) => {
      expect(counts).toMatchObject({ card: 8, stack: 8, pot: 1, clock: 1 });
    });
  });
}

for (const seats of [3, 7]) {
  test(`split hands of three cards are legible at a table of ${seats}`, async ({
    player,
    server,
  }) => {
    const you = await player({ path: null });
    // No deal can be arranged, so the hands are changed on their way to the page.
    await you.page.routeWebSocket(/\/socket/, (page) => {
      page.connectToServer().onMessage((frame) => {
        const table = JSON.parse(String(frame));
        for (const seat of table.type === "table" ? table.seats : []) {
          const hand = { ...seat.hands?.[0], cards: ["8S", "2H", "10D"], total: 20, soft: false };
          if (seat.hands?.length) seat.hands = [hand, { ...hand, cards: ["8H", "10C", "2D"] }];
        }
        if (table.legal?.actions?.includes("hit")) table.legal.actions.push("double", "split");
        page.send(JSON.stringify(table));
      });
    });
    const code = await you.client.createRoom({ ...GAMES.Blackjack, turn_seconds: 120 });
    await enter(you, code);
    for (const rival of await seatRivals(server, code, seats - 1)) playAlong(rival, () => false);
    await start(you);
    await playUntil(you, reachFullTurn);
    await expectLayout(you.page, `splits for ${seats}`, SIZES, ({ counts }) => {
      expect(counts.card).toBe(2 * seats + 1);
    });
  });
}
