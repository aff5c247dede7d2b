import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { position } from "../platform/position.ts";
import { expect, hallWhere, quickGame, say, test, watchHall } from "../social/fixtures.ts";
import { bundle } from "../support/bundle.ts";
import type { Client, Server, Socket } from "../support/index.ts";
import { bet, finishGame, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { RELEASE, startRelease } from "../support/release.ts";

const SAID = "before the upgrade";
const MIGRATED = { ROUTES: "released", OBJECTS: "released" };
const UPGRADED = { ROUTES: "current", OBJECTS: "current" };
const MIDWAY = {
  objects: { ROUTES: "released", OBJECTS: "current" },
  routes: { ROUTES: "current", OBJECTS: "released" },
};

interface Game {
  code: string;
  clients: Client[];
  sockets: Socket[];
}

async function newGames(server: Server): Promise<Game[]> {
  const games: Game[] = [
    await gameUnderWay(await newGuests(server, 3)),
    await gameUnderWay(await newGuests(server), { game: "blackjack" }),
    await gameUnderWay(await newGuests(server), { game: "indian-poker-party", rounds: 5 }),
  ];
  const [first, second] = [await server.guest(), await server.guest()];
  const { code, sockets } = await quickGame(first, second);
  games.push({ code, clients: [first, second], sockets: [...sockets] });
  for (const { sockets } of games) await say(sockets[0] as Socket, SAID);
  return games;
}

async function expectListing(server: Server): Promise<void> {
  const host = await server.guest();
  const code = await host.createRoom({ listed: true });
  await host.join(code);
  await hallWhere(await watchHall(host), ({ rooms }) => rooms.some((room) => room.code === code));
}

function visiting(server: Server, { cookies }: Client): Client {
  const client = server.client();
  for (const [name, value] of cookies) client.cookies.set(name, value);
  return client;
}

for (const [first, midway] of Object.entries(MIDWAY)) {
  test(`live games lose nothing in an upgrade that reaches the ${first} first`, async ({
    startServer,
  }, info) => {
    const mixed = await bundle(join(import.meta.dirname, "mixed-worker.js"), info.outputPath(), {
      current: join(ROOT, "worker/entry.ts"),
      released: join(RELEASE, "worker/entry.ts"),
    });
    const server = await startServer(MIGRATED, mixed);
    await server.stop();
    rmSync(server.data, { recursive: true });

    const release = await startRelease();
    const games: Game[] = [];
    try {
      games.push(...(await newGames(release)));
      await release.kill();
      cpSync(release.data, server.data, { recursive: true });
    } finally {
      await release.dispose();
    }

    for (const stage of [MIGRATED, midway, UPGRADED]) {
      await server.kill();
      await server.start(stage);
      for (const game of games) {
        const before = game.sockets.map(position);
        game.clients = game.clients.map((client) => visiting(server, client));
        game.sockets = await joinAll(game.clients, game.code);
        expect(game.sockets.map(position), JSON.stringify(stage)).toMatchObject(before);
        expect(JSON.stringify(await game.sockets[0]?.next("log"))).toContain(SAID);
        await bet(game.sockets, "min");
      }
      // For the seconds that the two releases are mixed, making a room may fail and be tried again.
      if (stage === midway) continue;
      games.push(...(await newGames(server)));
      await expectListing(server);
    }

    for (const { sockets, clients } of games) {
      await finishGame(sockets);
      const stored = () => clients[0]?.get(`/api/games/${sockets[0]?.table.result?.id}`);
      await expect.poll(async () => (await stored())?.status).toBe(200);
    }
  });
}
