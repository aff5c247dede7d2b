import { expect, type Socket, test } from "../support/index.ts";
import { bet, joinAll, newGuests, seatPlayers, startGame } from "../support/play.ts";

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
