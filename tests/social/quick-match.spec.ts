import type { Socket } from "../support/index.ts";
import {
  expect,
  framesOf,
  hallWhere,
  idOf,
  matched,
  quickGame,
  seek,
  test,
  watchHall,
} from "./fixtures.ts";

for (const game of ["indian-poker", "blackjack"]) {
  test(`two strangers get a game of ${game} that starts by itself`, async ({ server }) => {
    const { rated, sockets } = await quickGame(await server.guest(), await server.guest(), game);
    expect(rated).toBe(false);
    expect(sockets[0].table.room.settings).toMatchObject({ game, max_players: 2, listed: false });
  });
}

test("a seeker is told at once when nobody else is looking, and only then", async ({ server }) => {
  const first = await seek(await server.guest());
  await first.until(() => framesOf(first, "alone")[0]);
  const second = await seek(await server.guest());
  expect(await matched(first)).toEqual(await matched(second));
  expect(framesOf(second, "alone")).toEqual([]);
});

test("a crowd arriving at once is paired off exactly", async ({ server }) => {
  const guests = await Promise.all(Array.from({ length: 12 }, () => server.guest()));
  const searches = await Promise.all(guests.map((guest) => seek(guest)));
  const rooms = Map.groupBy(await Promise.all(searches.map(matched)), ({ code }) => code);
  expect([...rooms.values()].map((pair) => pair.length)).toEqual([2, 2, 2, 2, 2, 2]);
});

test("the room is kept for the pair", async ({ server }) => {
  const [search] = [await seek(await server.guest()), await seek(await server.guest())];
  const { code } = await matched(search);
  await expect((await server.guest()).join(code)).rejects.toThrow(/room_locked/);
});

test("a blocked pair is never matched, whichever of them came first", async ({ server }) => {
  const [blocker, blocked] = [await server.guest(), await server.guest()];
  await blocker.request("PUT", `/api/blocks/${await idOf(blocked)}`);
  for (const [first, second] of [
    [blocker, blocked],
    [blocked, blocker],
  ] as const) {
    for (const search of [await seek(first), await seek(second)]) {
      const stranger = await seek(await server.guest());
      expect(await matched(search)).toEqual(await matched(stranger));
    }
  }
  await blocker.request("DELETE", `/api/blocks/${await idOf(blocked)}`);
  await quickGame(blocker, blocked);
});

test("a search outlasts hibernation, and one that is cancelled there is gone", async ({
  startServer,
}) => {
  // Its own hall: the shared one cannot be put to sleep while another test is still leaving it.
  const server = await startServer();
  const hall = await watchHall(await server.guest());
  const [kept, cancelled] = [
    await seek(await server.guest()),
    await seek(await server.guest(), "blackjack"),
  ];
  await hallWhere(hall, ({ sought }) => sought.length === 2);
  await server.hibernate("hall", "Hall");
  await cancelled.close();
  await hallWhere(hall, ({ sought }) => sought.join() === "indian-poker");
  await server.hibernate("hall", "Hall");
  const newcomer = await seek(await server.guest());
  expect(await matched(kept)).toEqual(await matched(newcomer));
});

test("a second tab replaces the first, and signing out ends the search", async ({ server }) => {
  const guest = await server.guest();
  const [older, newer, hall] = [await seek(guest), await seek(guest), await watchHall(guest)];
  expect((await older.closed()).reason).toBe("replaced");
  await guest.post("/api/me/sign-out");
  for (const socket of [newer, hall]) expect((await socket.closed()).reason).toBe("signed_out");
  expect(framesOf(newer, "matched")).toEqual([]);
});

test("bad requests are refused with their cause", async ({ server }) => {
  const guest = await server.guest();
  await expect(seek(server.client())).rejects.toThrow(/not_signed_in/);
  await expect(watchHall(server.client())).rejects.toThrow(/not_signed_in/);
  await expect(seek(guest, "chess")).rejects.toThrow(/indian-poker/);
  expect((await guest.get("/api/match/blackjack/socket")).status).toBe(400);

  const search = await seek(guest);
  search.send({ type: "ping" });
  await search.next("pong");
  search.send("x".repeat(1_000_000));
  expect((await search.next("error")).code).toBe("malformed");
  await search.closed();
});

test("a search whose heartbeats have stopped is passed over", async ({ startServer }) => {
  const server = await startServer({ HEARTBEAT_SECONDS: "1" });
  const [ghost, living] = [await server.guest(), await server.guest()];
  // The block keeps the two apart while the ghost's time runs out.
  await ghost.request("PUT", `/api/blocks/${await idOf(living)}`);
  const silent = await seek(ghost);
  silent.send({ type: "ping" });
  const reasonAfterASearch = async (): Promise<Socket["closeEvent"]> => {
    await seek(living);
    return silent.closeEvent;
  };
  await expect.poll(reasonAfterASearch).toMatchObject({ reason: "silent" });
});
