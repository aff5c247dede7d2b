import { expect, test } from "../support/index.ts";
import { cardsOf, move, playOut, poker, smallestBet, startGame } from "./game.ts";

for (const count of [2, 8]) {
  test(`${count} players play to the end, and the chips always add up`, async ({ server }) => {
    const { players, ann } = await startGame(server, { chips: 10 }, count);
    await playOut(players);
    for (const table of ann.socket.all("table").filter((table) => table.phase !== "lobby")) {
      const stacks = table.seats.reduce((sum, seat) => sum + seat.chips, 0);
      expect(stacks + table.pot).toBe(10 * count);
    }
    const { seats, result } = ann.socket.table;
    const most = Math.max(...seats.map((seat) => seat.chips));
    expect(result?.winners).toEqual(seats.flatMap((seat, at) => (seat.chips === most ? [at] : [])));

    for (const { socket } of players) socket.send({ type: "rematch" });
    const again = await ann.socket.tableWhere((table) => table.phase === "playing");
    expect([again.round, again.pot]).toEqual([1, count]);
  });
}

test("the round's end shows every card, and the next turn is open at once", async ({ server }) => {
  const { players, ann, bob } = await startGame(server);
  const cards = [cardsOf(bob.socket.table)[0], cardsOf(ann.socket.table)[1]];
  await move(players, () => ({ type: "fold" }));
  expect(ann.socket.table.events).toMatchObject([
    { kind: "folded", seat: 0 },
    { kind: "round_ended", cards, winners: [1], pot: 2 },
    { kind: "round_started", round: 2, opener: 1 },
  ]);
  expect(poker(ann.socket.table)).toMatchObject({ seen: cards, cards_left: 36 });
  await move(players, smallestBet);
  expect(ann.socket.table.seats[1]?.bet).toBe(1);
});

test("two clicks on Bet are one bet", async ({ server }) => {
  const { ann, bob } = await startGame(server);
  const bet = { type: "bet", turn: ann.socket.table.turn, chips: 3 };
  ann.socket.send(bet);
  ann.socket.send(bet);
  expect((await ann.socket.next("error")).code).toBe("stale_turn");
  expect((await bob.socket.tableWhere((table) => table.to_act === 1)).pot).toBe(5);
});

test("an action from before a reconnection is not played a turn later", async ({ server }) => {
  const { code, players, ann } = await startGame(server);
  const old = { type: "bet", turn: ann.socket.table.turn, chips: 20 };
  await move(players, () => ({ type: "bet", chips: 1 }));
  await move(players, () => ({ type: "bet", chips: 2 }));
  ann.socket.cut();
  const back = await ann.client.join(code);
  back.send(old);
  expect((await back.next("error")).code).toBe("stale_turn");
  expect(back.table).toMatchObject({ to_act: 0, pot: 5 });
});

test("an illegal amount is refused with the range that would do", async ({ server }) => {
  const { players, bob } = await startGame(server);
  await move(players, () => ({ type: "bet", chips: 4 }));
  bob.socket.send({ type: "bet", turn: bob.socket.table.turn, chips: 3 });
  expect(await bob.socket.next("error")).toMatchObject({ code: "illegal_amount", min: 4, max: 29 });
  expect(poker(bob.socket.table).legal).toEqual({ min: 4, max: 29 });
});

test("the others see the amount being dialled", async ({ server }) => {
  const { ann, bob } = await startGame(server);
  ann.socket.send({ type: "preview", turn: ann.socket.table.turn, chips: 7 });
  expect(await bob.socket.next("preview")).toMatchObject({ seat: 0, chips: 7 });
});

test("the server folds a turn while the room hibernates and nobody speaks", async ({ server }) => {
  const { code, bob } = await startGame(server, { turn_seconds: 5 });
  await server.hibernate(code);
  const next = await bob.socket.next("table", (table) => table.round === 2);
  expect(next.events[0]).toEqual({ kind: "folded", seat: 0, timed_out: true });
});

test("a leave ends the game for all, and the leaver hears the result", async ({ server }) => {
  const { players, ann, bob } = await startGame(server, {}, 3);
  await move(players, () => ({ type: "bet", chips: 5 }));
  ann.socket.send({ type: "leave" });
  expect(await ann.socket.closed()).toEqual({ code: 4000, reason: "left" });
  const over = await bob.socket.tableWhere((table) => table.phase === "over");
  expect(over.seats.map((seat) => seat.chips)).toEqual([30, 30, 30]);
  expect(over).toMatchObject({ result: { cause: "leave", winners: [1, 2] }, room: { host: 1 } });
  expect(ann.socket.table.result).toEqual(over.result);
});

test("a bot takes its turn", async ({ server }) => {
  const host = await server.guest();
  const socket = await host.join(await host.createRoom());
  socket.send({ type: "add_bot" });
  socket.send({ type: "start" });
  const { turn, seats } = await socket.tableWhere((table) => table.phase === "playing");
  expect(seats[1]?.bot).toBe("normal");
  socket.send({ type: "bet", turn, chips: 1 });
  const answer = await socket.next("table", (table) => table.turn === turn + 2);
  expect(answer.events[0]).toMatchObject({ seat: 1 });
  expect(answer.events[0]).not.toMatchObject({ timed_out: true });
});

test("two Hard bots take their turns at a table of three", async ({ server }) => {
  const host = await server.guest();
  const socket = await host.join(await host.createRoom({ max_players: 3 }));
  socket.send({ type: "add_bot", level: "hard" });
  socket.send({ type: "add_bot", level: "hard" });
  socket.send({ type: "start" });
  const { turn } = await socket.tableWhere((table) => table.phase === "playing");
  socket.send({ type: "bet", turn, chips: 1 });
  for (const seat of [1, 2]) {
    const answer = await socket.next("table", (table) => table.turn === turn + 1 + seat);
    expect(answer.events[0]).toMatchObject({ seat });
    expect(answer.events[0]).not.toMatchObject({ timed_out: true });
  }
});
