import { Client } from "../support/index.ts";
import { gameUnderWay } from "../support/play.ts";
import { expect, me, test, userOf } from "./fixtures.ts";
import { endByLeaving, playGame, seated, stored } from "./games.ts";
import { TINY_PNG } from "./providers.ts";

const SIGNED_OUT = 4004;

/** Someone who has kept a copy of the client's cookies as they are now. */
function copyOf(client: Client): Client {
  const copy = new Client(client.url);
  for (const [name, value] of client.cookies) copy.cookies.set(name, value);
  return copy;
}

const status = async (client: Client) => (await client.get("/api/me")).status;
const gameIds = async (client: Client) => {
  const { games } = (await client.get(`/api/players/${(await me(client)).id}/games`)).json;
  return games.map((game: { id: string }) => game.id);
};

test("a visit renews a session, and a month away ends it", async ({ site: { server } }) => {
  const guest = await server.guest();
  const { id } = await me(guest);
  const pass = (days: number) =>
    server.sql(
      "UPDATE sessions SET expires_at = expires_at - ? WHERE player_id = ?",
      days * 86400,
      id,
    );
  expect(guest.replies.at(-1)?.headers.get("set-cookie")).toBeNull();
  for (const _ of [1, 2]) {
    await pass(29);
    expect((await guest.get("/api/me")).headers.get("set-cookie")).toContain("Max-Age=2592000");
  }
  await pass(30);
  expect(await status(guest)).toBe(401);

  await server.sql("UPDATE players SET seen_at = seen_at - 31 * 86400 WHERE id = ?", id);
  await server.sql("DELETE FROM rate_limits WHERE key = 'sweep'");
  await server.guest();
  await expect.poll(() => server.sql("SELECT id FROM players WHERE id = ?", id)).toEqual([]);
});

test("signing out closes one device's socket, and everywhere closes all", async ({ site }) => {
  const user = userOf("github");
  const [phone, laptop, tablet] = [
    await site.member(user),
    await site.member(user),
    await site.member(user),
  ];
  const onPhone = await phone.join(await phone.createRoom());
  const onLaptop = await laptop.join(await laptop.createRoom());
  for (const { table } of [onPhone, onLaptop]) await seated(site.server, table.room.code, 1);

  const stolen = copyOf(phone);
  await phone.post("/api/me/sign-out");
  expect((await onPhone.closed()).code).toBe(SIGNED_OUT);
  expect([await status(stolen), await status(laptop)]).toEqual([401, 200]);
  onLaptop.send({ type: "chat", text: "still here" });
  await onLaptop.next("chat");

  await tablet.post("/api/me/sign-out-everywhere");
  expect((await onLaptop.closed()).code).toBe(SIGNED_OUT);
  expect([await status(laptop), await status(tablet)]).toEqual([401, 401]);
});

test("a guest who signs out frees the name at once", async ({ site: { server } }) => {
  const guest = await server.guest();
  await guest.post("/api/me/sign-out");
  expect((await me(await server.guest(guest.nickname))).nickname).toBe(guest.nickname);
});

test("a guest who signs in keeps name, history and seat, under a new token", async ({ site }) => {
  const [guest, rival] = [await site.server.guest(), await site.server.guest()];
  const played = await playGame(guest, rival);
  const [before, stolen] = [await me(guest), copyOf(guest)];
  const { code } = await gameUnderWay([rival, guest]);

  await site.signIn(guest, "kakao");
  expect(await me(guest)).toEqual({ ...before, guest: false });
  expect(await gameIds(guest)).toEqual([played]);
  expect((await guest.join(code)).table).toMatchObject({ phase: "playing", you: 1 });
  expect(await status(stolen)).toBe(401);
});

test("a guest who signs in to an older account brings history and seat", async ({ site }) => {
  const user = userOf("github");
  const [account, guest, rival] = [
    await site.member(user),
    await site.server.guest(),
    await site.server.guest(),
  ];
  const earlier = await playGame(guest, account);
  const asGuest = await playGame(guest, rival);
  const { code, sockets } = await gameUnderWay([guest, rival]);
  await seated(site.server, code, 2);

  await site.signIn(guest, "github", user);
  expect(await me(guest)).toEqual(await me(account));
  const current = await stored(guest, await endByLeaving(sockets));
  expect(await gameIds(account)).toEqual([current, asGuest, earlier]);

  await guest.post("/api/me/sign-out");
  expect((await sockets[0].closed()).code).toBe(SIGNED_OUT);
});

test("a ban outlasts signing in, and leaves only the way out", async ({ site }) => {
  const guest = await site.server.guest();
  const ban = "UPDATE players SET banned_until = unixepoch() + 3600 WHERE id = ?";
  await site.server.sql(ban, (await me(guest)).id);
  await site.signIn(guest, "github");
  for (const [method, path] of [
    ["GET", "/api/me"],
    ["DELETE", "/api/me"],
    ["POST", "/api/rooms"],
  ] as const)
    expect((await guest.request(method, path)).json.error.code).toBe("banned");
  expect((await guest.get("/api/me/data")).status).toBe(200);
  expect((await guest.post("/api/me/sign-out")).status).toBe(200);
});

test("a player can take their data, and deleting leaves none of it", async ({ site }) => {
  const { server } = site;
  const [member, rival] = [await site.member(), await server.guest()];
  await member.request("PUT", "/api/me/picture", TINY_PNG);
  const { id, nickname, avatar } = await me(member);
  const game = await playGame(member, rival);
  const { code, sockets } = await gameUnderWay([member, rival]);
  await seated(server, code, 2);

  const data = await member.get("/api/me/data");
  expect(data.headers.get("content-disposition")).toContain("attachment");
  expect(data.json).toMatchObject({
    account: [{ id, nickname }],
    identities: [{ realm: "github" }],
    pictures: [{ hex: TINY_PNG.toString("hex").toUpperCase() }],
    games: [{ record: `/api/games/${game}`, won: 1 }],
  });

  await member.request("DELETE", "/api/me");
  expect((await sockets[0].closed()).code).toBe(SIGNED_OUT);
  expect((await rival.get(avatar)).status).toBe(404);
  sockets[1].send({ type: "leave" });
  await expect.poll(() => gameIds(rival)).toHaveLength(2);
  for (const each of await gameIds(rival))
    expect((await rival.get(`/api/games/${each}`)).json.players).toEqual([
      "(deleted account)",
      rival.nickname,
    ]);
  const kept = await site.everythingStored();
  for (const trace of [id, nickname]) expect(kept).not.toContain(trace);

  await rival.request("DELETE", "/api/me");
  expect((await rival.get(`/api/games/${game}`)).status).toBe(404);
});
