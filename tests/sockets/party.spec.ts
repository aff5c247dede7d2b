import type { PartySeat, Table } from "../../web/src/protocol.ts";
import { expect, type Socket, test } from "../support/index.ts";
import { bet, gameUnderWay, joinAll, newGuests, seatPlayers, startGame } from "../support/play.ts";

const cardsIn = (text: string) => text.match(/(?<=")(?:A|[2-9]|10)[SHDC](?=")/g) ?? [];

test("in Party no live card goes to its holder, to the rail or to someone sitting out", async ({
  server,
}) => {
  const settings = { game: "indian-poker-party", rounds: 16 };
  const { code, invite, sockets } = await seatPlayers(await newGuests(server, 4), settings);
  const [ann, bob] = sockets;
  await startGame(sockets);
  const [late, atRail] = await joinAll(await newGuests(server, 2), code, `?invite=${invite}`);
  await ann.tableWhere((table) => table.room.rail.length === 2);
  ann.send({ type: "add_seat" });
  bob.send({ type: "sit_out", out: true });
  const all = [...sockets, late, atRail];
  const areSeated = (socket: Socket) =>
    socket.tableWhere(({ seats }) => seats.length === 5 && seats[1]?.sitting_out);
  await Promise.all(all.map(areSeated));

  while (ann.table.round < 3) await bet(all, "min");
  await server.hibernate(code);
  while (ann.table.phase === "playing") await bet(all, "min");

  const events = ann.all("table").flatMap((table) => table.events);
  const rounds = events.flatMap((event) => (event.kind === "round_ended" ? [event.cards] : []));
  expect([rounds.length, atRail.table.you, late.table.you]).toEqual([16, null, 4]);
  expect(events.filter((event) => event.kind === "deck_shuffled")).toHaveLength(1);

  for (const socket of all) {
    const inPlay = socket.all("table").filter((table) => table.phase === "playing");
    expect(inPlay.length).toBeGreaterThan(60);
    for (const { events: _, ...table } of inPlay) {
      const live = rounds[table.round - 1] ?? [];
      const isDealtIn = Boolean(live[table.you ?? -1]);
      const maySee = live.filter((card, seat) => card && isDealtIn && seat !== table.you);
      // Whole, so that a search that finds nothing fails too.
      expect(cardsIn(JSON.stringify(table)).filter((card) => live.includes(card))).toEqual(maySee);
    }
  }
});

test("a Party with twists is guessed at, stored, stepped through and given awards", async ({
  server,
}) => {
  const house_rules = { twists: true, rising_ante: true };
  const settings = { game: "indian-poker-party", rounds: 6, house_rules };
  const { code, clients, sockets } = await gameUnderWay(await newGuests(server, 3), settings);
  const [ann, bob] = sockets;
  ann.send({ type: "fold", turn: ann.table.turn });
  ann.send({ type: "guess", rank: 4 });
  for (const socket of sockets)
    await socket.tableWhere(({ seats }) => (seats[0] as PartySeat).guess === 4);
  await server.hibernate(code);
  while (ann.table.phase === "playing") await bet(sockets, "min");

  const termsIn = (tables: Table[]) =>
    tables
      .flatMap(({ events }) => events)
      .flatMap((it) =>
        it.kind === "round_started" ? [`${it.order} ${it.ante} ${it.shared.length}`] : [],
      );
  const played = ["high 1 0", "high 1 0", "holdem 2 2", "high 2 0", "high 3 0", "low 5 0"];
  const { result } = await bob.tableWhere(({ phase }) => phase === "over");
  expect(termsIn(bob.all("table"))).toEqual(played);
  expect([1, 2, 3]).toContain(result?.awards.length);

  const stored = (page: string) => clients[0].get(`/api/games/${result?.id}${page}`);
  await expect.poll(async () => (await stored("")).status).toBe(200);
  expect((await stored("")).json).toMatchObject({
    house_rules,
    moves: expect.arrayContaining(["guess 0 4"]),
  });
  expect(termsIn((await stored("/steps")).json.tables)).toEqual(played);
});

test("rules that exclude each other, and an unknown bot, are refused by name", async ({
  server,
}) => {
  const host = await server.guest();
  for (const [asked, message] of [
    [{ house_rules: { holdem: true, twists: true } }, /twists and holdem/],
    [{ game: "indian-poker", house_rules: { rising_ante: true } }, /rising_ante/],
    [{ bot: "genius" }, /bot must be/],
  ] as const) {
    const { status, json } = await host.post("/api/rooms", {
      game: "indian-poker-party",
      ...asked,
    });
    expect([status, json.error]).toMatchObject([
      400,
      { code: "bad_setting", message: expect.stringMatching(message) },
    ]);
  }
});
