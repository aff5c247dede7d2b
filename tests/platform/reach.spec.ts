// What happens to an account reaches its rooms, also when D1 or a room fails on the way.

import { admin, hallWhere, idOf, say, watchHall } from "../social/fixtures.ts";
import { type Client, expect, type Server } from "../support/index.ts";
import { seatPlayers } from "../support/play.ts";
import { seenBy, setFaults } from "../support/watched.ts";
import { test } from "./watching.ts";

const ban = async (server: Server, id: string) =>
  (await admin(server).request("PUT", `/api/admin/players/${id}/ban`, { days: 1 })).status;

const seatIsStored = async (server: Server, client: Client) => {
  const id = await idOf(client);
  await expect
    .poll(() => server.sql("SELECT 1 FROM seats WHERE player_id = ?", id))
    .toHaveLength(1);
  return id;
};

test("D1 is asked again after a passing fault, and not after a lasting one", async ({
  watched,
}) => {
  const guest = await watched.guest();
  const reads = async () =>
    (await seenBy(watched)).trips.filter((sql) => sql.includes("AS session_id")).length;
  const answerAfter = async (error: string, times: number) => {
    await setFaults(watched, { match: "AS session_id", error, times });
    return [(await guest.get("/api/me")).status, await reads()];
  };
  expect(await answerAfter("D1_ERROR: Network connection lost.", 3)).toEqual([200, 4]);
  expect(await answerAfter("D1_ERROR: Network connection lost.", 4)).toEqual([503, 4]);
  expect(await answerAfter("D1_ERROR: D1 DB is overloaded.", 1)).toEqual([503, 1]);
});

test("a ban closes the socket of a player whose seat could not be written", async ({ watched }) => {
  const guest = await watched.guest();
  const [id, code] = [await idOf(guest), await guest.createRoom()];
  await setFaults(watched, { match: "INSERT INTO seats", error: "D1_ERROR: disk full" });
  const socket = await guest.join(code);
  await expect.poll(() => watched.log).toContain("disk full");
  expect(await ban(watched, id)).toBe(200);
  await setFaults(watched);
  expect((await socket.closed()).reason).toBe("signed_out");
});

test("a deletion reaches a room that could not be called at first", async ({ watched }) => {
  const [stayer, leaver] = [await watched.guest(), await watched.guest()];
  const { sockets } = await seatPlayers([stayer, leaver]);
  await seatIsStored(watched, leaver);
  await setFaults(watched, { match: "a call to a room", error: "overloaded", times: 1 });
  expect((await leaver.request("DELETE", "/api/me")).status).toBe(200);
  await sockets[0].tableWhere(({ seats }) => seats.length === 1);
  expect(watched.log).toContain("news_postponed");
  await expect.poll(() => watched.sql("SELECT 1 FROM untold")).toEqual([]);
});

test("a rename and a deletion reach a listed room, its listing and its chat", async ({
  server,
}) => {
  const [host, friend] = [await server.guest(), await server.guest()];
  const settings = { listed: true, max_players: 4 };
  const { code, sockets } = await seatPlayers([host, friend], settings);
  await say(sockets[0], "my address is");
  await seatIsStored(server, host);
  const hall = await watchHall(friend);
  const listedUnder = (name: string) =>
    hallWhere(hall, ({ rooms }) => rooms.some((room) => room.code === code && room.host === name));
  await listedUnder(host.nickname);

  const renamed = `${host.nickname}x`;
  await host.request("PUT", "/api/me/nickname", { nickname: renamed });
  await sockets[1].tableWhere(({ seats }) => seats[0]?.nickname === renamed);
  await listedUnder(renamed);

  await host.request("DELETE", "/api/me");
  const newcomer = await (await server.guest()).join(code);
  await newcomer.next("log");
  expect(newcomer.raw.join()).not.toMatch(new RegExp(`${host.nickname}|my address`));
  await listedUnder(friend.nickname);
});
