import { endByLeaving, stored } from "../accounts/games.ts";
import { Client, expect, type Socket, type TableFrame, test } from "../support/index.ts";
import { bet, gameUnderWay, newGuests } from "../support/play.ts";

const shown = ({ seats }: TableFrame) => seats.map((seat) => "card" in seat && seat.card !== null);

async function openScreen({ url }: { url: string }, secret: string): Promise<Socket> {
  return new Client(url).socket(`/api/screen/socket?secret=${secret}&refusal=frame`);
}

test("a phone round one table is sent only its own card, and history says so", async ({
  server,
}) => {
  const settings = { in_person: true, turn_seconds: 0 };
  const { code, invite, clients, sockets } = await gameUnderWay(await newGuests(server), settings);
  const [ann, bob] = sockets;
  const invitation = await new Client(server.url).get(
    `/api/rooms/${code}/invitation?invite=${invite}`,
  );
  expect(invitation.json.in_person).toBe(true);
  expect([shown(ann.table), shown(bob.table), ann.table.clock]).toEqual([
    [true, false],
    [false, true],
    null,
  ]);

  bob.send({ type: "hurry", turn: bob.table.turn });
  await ann.tableWhere((table) => table.clock);
  await server.hibernate(code);
  ann.send({ type: "here" });
  await ann.tableWhere((table) => table.clock === null);

  const game = await stored(clients[0], await endByLeaving(sockets, 2));
  const { json } = await clients[0].get(`/api/games/${game}/summary`);
  expect(json).toMatchObject({ in_person: true, rated: false, settings: { turn_seconds: 0 } });
  expect((await clients[0].request("PUT", `/api/rooms/${code}/kept`)).status).toBe(409);
});

test("a screen needs only its link, and has live cards only while all agree", async ({
  server,
}) => {
  const { code, clients, sockets } = await gameUnderWay(await newGuests(server));
  const [[host, guest], [ann, bob]] = [clients, sockets];
  const route = `/api/rooms/${code}/screen`;
  expect((await guest.post(route)).json.error.code).toBe("not_host");
  const { screen: secret } = (await host.post(route)).json;
  const screen = await openScreen(server, secret);

  ann.send({ type: "show_cards", agree: true });
  expect(shown(await screen.tableWhere((it) => it.room.screen?.agreed.length))).toEqual([
    false,
    false,
  ]);
  await server.hibernate(code);
  bob.send({ type: "show_cards", agree: true });
  expect(shown(await screen.tableWhere((it) => it.room.screen?.live))).toEqual([true, true]);
  await ann.tableWhere((it) => it.room.screen?.live);
  ann.send({ type: "show_cards", agree: false });
  expect(shown(await screen.tableWhere((it) => !it.room.screen?.live))).toEqual([false, false]);

  const { screen: next } = (await host.post(route)).json;
  expect((await screen.closed()).code).toBe(4002);
  const strangers = [secret, "x", "한".repeat(30), next.replace(/^.{8}/, "00000000")];
  for (const refused of await Promise.all(strangers.map((it) => openScreen(server, it)))) {
    expect((await refused.next("error")).code).toBe("unknown_screen");
  }
  for (const player of sockets) expect(player.raw.join()).not.toContain(next.slice(-24));
});

test("a screen that has stopped reading holds up no player", async ({ server }) => {
  const party = { game: "indian-poker-party", rounds: 50 };
  const { code, clients, sockets } = await gameUnderWay(await newGuests(server), party);
  const { screen: secret } = (await clients[0].post(`/api/rooms/${code}/screen`)).json;
  const screen = await openScreen(server, secret);
  await screen.tableWhere(() => true);
  screen.ws.pause();
  while (sockets[0].table.phase === "playing") await bet(sockets, "min");
  expect(screen.table.round).toBe(1);
  screen.ws.resume();
  expect((await screen.tableWhere((table) => table.result)).round).toBe(50);
});
