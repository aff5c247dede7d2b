// The deal check raises no false alarm while people come and go.

import type { Witness } from "../../web/src/features/fair/witness.testing.ts";
import { expect, type Server, type Socket, test } from "../support/index.ts";
import { startGame } from "../support/play.ts";
import { follow, playUntil, playWholeGame, seatWitnesses, tell } from "./games.ts";

const marks = (witnesses: Witness[]) =>
  witnesses.map(({ alarm, verdict }) => (alarm.value ?? verdict.value)?.kind);

/** A friend takes a seat, and everyone has heard of it. */
async function arrive(server: Server, code: string, invite: string, sockets: Socket[]) {
  const socket = await (await server.guest()).join(code, { query: `?invite=${invite}` });
  sockets.push(socket);
  const seated = sockets.length;
  await Promise.all(sockets.map((each) => each.tableWhere(({ seats }) => seats.length === seated)));
  return follow(socket);
}

for (const [game, length] of [
  ["indian-poker-party", { rounds: 50 }],
  ["blackjack", { hands: 50 }],
] as const) {
  test(`${game}: sitting out, a latecomer and a last round`, async ({ server }) => {
    const settings = { game, ...length, max_players: 7, chips: 100 };
    const { code, invite, sockets, witnesses } = await seatWitnesses(server, 5, settings);
    const [host, rester] = sockets;
    const playTo = (round: number) => playUntil(sockets, (table) => table.round === round);
    await startGame(sockets);
    await tell(sockets, rester, { type: "sit_out", out: true });
    await playTo(3);
    // In Blackjack, the cards are out when the friend arrives.
    await playUntil(sockets, (table) => table.to_act !== null);
    const late = await arrive(server, code, invite, sockets);
    await playTo(6);
    await tell(sockets, rester, { type: "sit_out", out: false });
    await playTo(10);
    await tell(sockets, host, { type: "last_round" });
    await playUntil(sockets, (table) => table.phase === "over");
    const afterwards = await arrive(server, code, invite, sockets);

    const events = host.all("table").flatMap((table) => table.events.map(({ kind }) => kind));
    expect(events.join()).toMatch(/_shuffled/);
    expect(host.table.round).toBe(10);
    expect(marks(witnesses)).toEqual(Array(5).fill("verified"));
    for (const { verdict } of witnesses) expect(verdict.value).toMatchObject({ gaps: false });
    expect(marks([late, afterwards])).toEqual(["unseeded", "unseeded"]);
    expect(late.verdict.value).toMatchObject({ gaps: true });
  });

  test(`${game}: a game that ends early, for want of players`, async ({ startServer }) => {
    const server = await startServer({ GRACE_SECONDS: "1" });
    const settings = { game, ...length, spectators: true };
    const { code, sockets } = await seatWitnesses(server, 2, settings);
    const watcher = await (await server.guest()).join(code, { query: "?watch=1" });
    const witness = follow(watcher);
    await startGame(sockets);
    await playUntil(sockets, (table) => table.round === 3);
    for (const socket of sockets) socket.send({ type: "leave" });
    await watcher.tableWhere((table) => table.result);
    expect(witness.verdict.value).toMatchObject({ kind: "unseeded", gaps: false });
  });
}

test("a seat taken after a Classic game, and a change of game, leave it verified", async ({
  server,
}) => {
  const { code, invite, sockets, witnesses } = await playWholeGame(server, 2, { max_players: 3 });
  const afterwards = await arrive(server, code, invite, sockets);
  expect(marks([...witnesses, afterwards])).toEqual(["verified", "verified", "unseeded"]);
  sockets[0].send({ type: "settings", game: "blackjack", hands: 1 });
  const isSeeded = (socket: Socket) =>
    socket.tableWhere((table) => table.game === "blackjack" && table.next_deal?.your_seed);
  await Promise.all(sockets.map(isSeeded));
  await startGame(sockets);
  await playUntil(sockets, (table) => table.phase === "over");
  expect(marks([...witnesses, afterwards])).toEqual(Array(3).fill("verified"));
});
