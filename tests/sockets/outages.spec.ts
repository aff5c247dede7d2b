// The site's fault costs no player a turn, a game or a bar. The decisions are tested natively, in
// crates/room/tests/room/outages.rs and dues.rs.

import { test as watching } from "../platform/watching.ts";
import { expect, quickGame, signedIn, test } from "../social/fixtures.ts";
import { bet, finishGame, gameUnderWay, newGuests, seatPlayers } from "../support/play.ts";
import { setFaults } from "../support/watched.ts";
import { refusalOf } from "./game.ts";

test("a server that is down for longer than the grace time costs nobody a rated game", async ({
  startServer,
}) => {
  const server = await startServer({ GRACE_SECONDS: "10" });
  const players = [await signedIn(server), await signedIn(server)] as const;
  const { code, sockets } = await quickGame(...players);
  await bet([...sockets], "min");
  const { turn, clock } = sockets[0].table;
  const overdueAt = Date.now() + (clock?.remaining_ms ?? 0);
  await server.kill();
  await expect.poll(() => Date.now(), { timeout: 30_000 }).toBeGreaterThan(overdueAt);
  await server.start();

  const again = [await players[0].join(code), await players[1].join(code)] as const;
  expect(again[1].table).toMatchObject({ phase: "playing", turn, room: { rated: true } });
  expect(again[1].table.clock?.remaining_ms).toBeGreaterThan(15_000);
  await finishGame([...again]);
  expect(again[0].table.result?.cause).toBe("played_out");
});

test("a hang-up that wakes a sleeping room is not taken for a restart", async ({ server }) => {
  const ann = await server.guest();
  const code = await ann.createRoom({ game: "blackjack", turn_seconds: 120 });
  const socket = await ann.join(code);
  socket.send({ type: "start" });
  const { clock } = await socket.tableWhere((table) => table.clock);
  await server.hibernate(code);
  await socket.close();
  expect((await ann.join(code)).table.clock?.remaining_ms).toBeLessThan(clock?.remaining_ms ?? 0);
});

for (const fault of [{ error: "D1_ERROR: down" }, { delayMs: 20_000 }]) {
  watching(
    `a database with ${Object.keys(fault)} keeps out nobody who has a seat`,
    async ({ watched }) => {
      const { code, clients, sockets } = await gameUnderWay(await newGuests(watched));
      const stranger = await watched.guest();
      await setFaults(watched, { match: "FROM sessions", ...fault });
      sockets[0].cut();
      const back = await clients[0].join(code);
      await finishGame([back, sockets[1]]);
      if ("error" in fault)
        expect(await refusalOf(stranger.join(code))).toEqual([503, "unavailable"]);
    },
  );
}

test("a bar that is set while the database is down outlasts the room and a kill", async ({
  startServer,
}) => {
  const server = await startServer({ IDLE_ROOM_SECONDS: "3" });
  const { code, invite, clients, sockets } = await seatPlayers(await newGuests(server));
  await clients[0].request("PUT", `/api/rooms/${code}/kept`);
  await server.sql("ALTER TABLE kept_bars RENAME TO bars_away");
  sockets[0].send({ type: "remove", member: sockets[1].table.member });
  await sockets[1].closed();
  await expect.poll(() => server.log).toContain("no such table: kept_bars");
  await server.kill();
  await server.start();
  await server.sql("ALTER TABLE bars_away RENAME TO kept_bars");

  await expect.poll(() => server.sql("SELECT 1 FROM open_rooms"), { timeout: 40_000 }).toEqual([]);
  const back = clients[1].join(code, { query: `?invite=${invite}` });
  expect(await refusalOf(back)).toEqual([403, "removed"]);
});
