import { expect, type Socket, test } from "../support/index.ts";
import { cardsOf, move, playOut, type Seated, smallestBet, startGame } from "./game.ts";

const cardsIn = (text: string) => text.match(/(?<=")(?:A|[2-9]|10)[SHDC](?=")/g) ?? [];

/** Each frame, with the round in play when it came, or 0 outside a game. */
function byRound(socket: Socket) {
  let round = 0;
  return socket.frames.map((frame, at) => {
    if (frame.type === "table") round = frame.phase === "playing" ? frame.round : 0;
    return { round, text: socket.raw[at] ?? "" };
  });
}

test("nothing a player or spectator is sent holds a hidden card, the deck or the seed", async ({
  server,
}) => {
  const { code, players, ann, bob } = await startGame(server, {
    turn_seconds: 5,
    chips: 200,
    spectators: true,
  });
  const spectator = await server.guest();
  const watching = await spectator.join(code);
  const annsSockets = [ann.socket];

  await ann.socket.tableWhere((table) => table.round > 1);
  for (const message of ["{", { type: "bet", turn: 0, chips: 1 }, { type: "hint", turn: 2 }]) {
    ann.socket.send(message);
    await ann.socket.next("error");
  }
  ann.socket.send({ type: "sync" });
  await bob.socket.tableWhere((table) => table.round > 1);
  await move(players, smallestBet);
  await server.hibernate(code);
  // A second tab that asks to watch.
  ann.socket = await ann.client.join(code, { query: "?watch=1" });
  annsSockets.push(ann.socket);
  for (const path of ["/api/me", `/api/rooms/${code}`, `/api/rooms/${code}/socket`]) {
    await Promise.all([ann.client.get(path), spectator.get(path)]);
  }
  const replies = [...ann.client.replies, ...spectator.replies].map((reply) => reply.text).join();
  await playOut(players);
  await watching.tableWhere((table) => table.phase === "over");

  const deck = bob.socket
    .all("table")
    .flatMap((table) => table.events)
    .flatMap((event) => (event.kind === "round_ended" ? event.cards : []));
  const seed = String(bob.socket.table.result?.deal.server_seed);
  expect([new Set(deck).size, seed.length]).toEqual([40, 64]);
  expect(cardsOf(bob.socket.table)).toEqual(deck.slice(-2));
  expect(cardsIn(replies)).toEqual([]);
  expect(replies).not.toContain(seed);

  const viewers: [Socket[], (round: number) => (string | null)[]][] = [
    [annsSockets, (round) => [...deck.slice(0, 2 * round - 2), deck[2 * round - 1] ?? null]],
    [[(players[1] as Seated).socket], (round) => deck.slice(0, 2 * round - 1)],
    [[watching], (round) => deck.slice(0, 2 * round - 2)],
  ];
  for (const [sockets, maySee] of viewers) {
    const inPlay = sockets.flatMap(byRound).filter(({ round }) => round > 0);
    expect(inPlay.length).toBeGreaterThan(30);
    for (const { round, text } of inPlay) {
      expect(cardsIn(text).filter((card) => !maySee(round).includes(card))).toEqual([]);
      expect(text).not.toContain(seed);
    }
    // The search finds every card that they may see, so it would find one that they may not.
    expect(new Set(inPlay.flatMap(({ text }) => cardsIn(text)))).toEqual(new Set(maySee(20)));
  }
  const beforeTheDeal = annsSockets.flatMap(byRound);
  beforeTheDeal.length = beforeTheDeal.findIndex(({ round }) => round > 0);
  expect(beforeTheDeal.length).toBeGreaterThan(1);
  for (const { text } of beforeTheDeal) {
    expect(cardsIn(text)).toEqual([]);
    expect(text).not.toContain(seed);
  }
  expect(cardsIn(server.log)).toEqual([]);
});
