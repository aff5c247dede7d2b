import { Server } from "../support/index.ts";
import { ADMIN_TOKEN, admin, expect, idOf, leave, seek, test, watchHall } from "./fixtures.ts";
import { errorOf, quarrel } from "./quarrel.ts";

let server: Server;
test.beforeAll(async () => {
  server = await Server.start({ ADMIN_TOKEN });
});
test.afterAll(() => server.dispose());

test("a ban closes every socket and shuts every door until it is lifted", async () => {
  const accused = await server.guest();
  const [player, room] = [await idOf(accused), await accused.createRoom()];
  const open = [await accused.join(room), await seek(accused), await watchHall(accused)];
  const ban = (body: object) =>
    admin(server).request("PUT", `/api/admin/players/${player}/ban`, body);
  for (const typo of [{ days: 0 }, { day: 1 }]) expect((await ban(typo)).status).toBe(400);

  expect((await ban({ days: 1 })).json.banned_until).toBeCloseTo(Date.now() / 1000 + 86_400, -2);
  for (const socket of open) expect((await socket.closed()).reason).toBe("signed_out");
  await expect(accused.join(room)).rejects.toThrow(/banned/);
  await expect(seek(accused)).rejects.toThrow(/banned/);
  expect((await admin(server).get("/api/admin/players")).text).toContain(player);

  await admin(server).request("DELETE", `/api/admin/players/${player}/ban`);
  expect((await accused.join(room)).table.you).toBe(0);
});

test("a reset nickname leaves history too, and a reset picture is gone", async () => {
  const { reporter, accused, player, sockets } = await quarrel(server);
  const game = `/api/games/${await leave(sockets[0])}`;
  await expect.poll(async () => (await reporter.get(game)).text).toContain(accused.nickname);
  const png =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const { avatar } = (await accused.request("PUT", "/api/me/picture", Buffer.from(png, "base64")))
    .json;
  const found = await admin(server).get(`/api/admin/players?q=${accused.nickname.toUpperCase()}`);
  expect(found.json).toMatchObject([{ player: { id: player, avatar } }]);

  for (const part of ["picture", "nickname"])
    await admin(server).request("DELETE", `/api/admin/players/${player}/${part}`);
  await sockets[1].closed();
  expect((await reporter.get(avatar)).status).toBe(404);
  expect((await reporter.get(game)).text).not.toContain(accused.nickname);
  await expect(seek(accused)).rejects.toThrow(/onboarding_needed/);
  await accused.request("PUT", "/api/me/nickname", { nickname: "A better name" });
  await seek(accused);
});

test("a nickname that is reset in mid-game does not reach history", async () => {
  const { reporter, accused, player, sockets } = await quarrel(server);
  await admin(server).request("DELETE", `/api/admin/players/${player}/nickname`);
  const game = `/api/games/${await leave(sockets[0])}`;
  await expect
    .poll(async () => (await reporter.get(game)).json.players)
    .toEqual([reporter.nickname, "(nickname removed)"]);
  expect((await reporter.get(`${game}/summary`)).text).not.toContain(accused.nickname);
});

test("moderation is off without a token, and wrong tokens are limited", async ({
  server: plain,
}) => {
  expect((await admin(plain).get("/api/admin/reports")).status).toBe(404);
  const guesser = server.client({ "CF-Connecting-IP": "192.0.2.1" });
  const statusWith = async (token: string) =>
    (await guesser.get("/api/admin/reports", { Authorization: `Bearer ${token}` })).status;
  expect(await errorOf((await server.guest()).get("/api/admin/players"))).toBe("wrong_token");
  for (let use = 0; use < 25; use++) expect(await statusWith(ADMIN_TOKEN)).toBe(200);
  const guesses = await Promise.all(Array.from({ length: 30 }, (_, n) => statusWith(`guess-${n}`)));
  expect(guesses.sort()).toEqual([...Array(20).fill(401), ...Array(10).fill(429)]);
  expect(await statusWith(ADMIN_TOKEN)).toBe(429);
  expect(Number(guesser.replies.at(-1)?.headers.get("retry-after"))).toBeGreaterThan(3000);
  expect((await admin(server).get("/api/admin/reports")).status).toBe(200);
  expect(server.log).not.toContain(ADMIN_TOKEN);
});
