import type { Review } from "../../web/src/protocol.ts";
import { expect, test } from "../support/index.ts";
import { bet, finishGame, startGame } from "../support/play.ts";
import { download, playWholeGame, seatWitnesses } from "./games.ts";

const POKER = { game: "indian-poker" };
const rankOf = (card: string): number => Number(card.slice(0, -1)) || 1;

test("each decision has the counted odds and sound play's legal moves", async ({ server }) => {
  const { clients, sockets } = await playWholeGame(server, 2, POKER);
  const { deck } = JSON.parse(await download(clients[1], sockets[1].table));
  const turns = sockets[1].all("table").filter((table) => table.legal);
  for (const [number, live] of turns.entries()) {
    const path = `/api/games/${sockets[1].table.result?.id}/review?decision=${number}`;
    const { total, decision } = (await clients[1].get(path)).json as Review;
    if (!decision || !live.legal) throw new Error(`Decision ${number} is missing.`);
    const [rivals, ...unseen] = deck.slice(2 * (live.round - 1));
    const share = (test: (rank: number) => boolean): number =>
      unseen.map(rankOf).filter(test).length / unseen.length;
    expect(total).toBe(turns.length);
    expect(decision).toMatchObject({ number, card: unseen[0], played: { bet: live.legal.min } });
    expect(decision.table).toMatchObject({
      pot: live.pot,
      seats: [{ card: rivals }, { card: null }],
    });
    expect(decision.higher).toBeCloseTo(
      share((rank) => rank > rankOf(rivals)),
      5,
    );
    expect(decision.tie).toBeCloseTo(
      share((rank) => rank === rankOf(rivals)),
      5,
    );
    expect(decision.reason).toMatchObject({
      card: rivals,
      unseen: unseen.length,
      better: Math.round(decision.higher * unseen.length),
    });
    expect(decision.bot.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 4);
    for (const { action } of decision.bot) {
      if (typeof action !== "object" || !("bet" in action)) continue;
      expect(action.bet).toBeGreaterThanOrEqual(Number(live.legal.min));
      expect(action.bet).toBeLessThanOrEqual(Number(live.legal.max));
    }
  }
});

test("a review is for the game's players, and never during a game against people", async ({
  server,
}) => {
  const { clients, sockets } = await seatWitnesses(server, 2, POKER);
  const [pobi] = clients;
  await startGame(sockets);
  await finishGame(sockets);
  await download(pobi, sockets[0].table);
  const path = `/api/games/${sockets[0].table.result?.id}/review`;
  const refusal = async (client = pobi, address = path) =>
    (await client.get(address)).json.error?.code;

  expect(await refusal()).toBeUndefined();
  expect(await refusal(server.client())).toBe("not_signed_in");
  expect(await refusal(await server.guest())).toBe("not_seated");
  expect(await refusal(pobi, "/api/games/0123/review")).toBe("not_found");
  for (const number of ["99", "-1", "x", "1e99"]) {
    expect(await refusal(pobi, `${path}?decision=${number}`)).toBe("malformed");
  }

  await startGame(sockets);
  await bet(sockets, "min");
  expect(await refusal()).toBe("game_under_way");
  sockets[1].send({ type: "leave" });
  await sockets[0].tableWhere((table) => table.phase === "over");
  expect(await refusal()).toBeUndefined();
  await download(pobi, sockets[0].table);
  const unplayed = await clients[1].get(`/api/games/${sockets[0].table.result?.id}/review`);
  expect(unplayed.json).toEqual({ total: 0, decision: null });

  sockets[0].send({ type: "add_bot" });
  sockets[0].send({ type: "start" });
  await sockets[0].tableWhere((table) => table.phase === "playing");
  expect(await refusal()).toBeUndefined();
});

test("a larger table has no review", async ({ server }) => {
  const { clients, sockets } = await seatWitnesses(server, 3, POKER);
  await startGame(sockets);
  await finishGame(sockets);
  await download(clients[0], sockets[0].table);
  const reply = await clients[0].get(`/api/games/${sockets[0].table.result?.id}/review`);
  expect([reply.status, reply.json.error.message]).toEqual([
    404,
    expect.stringMatching(/two-player/),
  ]);
});
