import { expect, test } from "../support/index.ts";
import { refusalOf, startGame } from "./game.ts";

test("a room gets a four-digit code and the settings that were asked for", async ({ server }) => {
  const host = await server.guest();
  const asked = { turn_seconds: 5, chips: 200, max_players: 8 };
  const { json } = await host.post("/api/rooms", { game: "indian-poker", ...asked });
  expect(json.code).toMatch(/^\d{4}$/);
  const socket = await host.join(json.code);
  expect(socket.table).toMatchObject({
    phase: "lobby",
    you: 0,
    seats: [{ nickname: host.nickname, chips: 200, bet: 0, card: null }],
    room: { settings: asked, invite: json.invite, host: 0 },
  });

  const usual = await host.get(`/api/rooms/${await host.createRoom()}`);
  expect(usual.json.settings).toMatchObject({ turn_seconds: 20, chips: 30, max_players: 2 });
});

test("rooms made at the same moment get different codes", async ({ server }) => {
  const host = await server.guest();
  // 200 draws from 10,000 collide nearly nine times in ten.
  const codes = await Promise.all(Array.from({ length: 200 }, () => host.createRoom()));
  expect(new Set(codes).size).toBe(200);
  expect(codes.some((code) => code.startsWith("0"))).toBe(true);
});

test("a bad setting is refused by name", async ({ server }) => {
  const host = await server.guest();
  for (const [field, value] of [
    ["game", "chess"],
    ["game", undefined],
    ["turn_seconds", 4],
    ["turn_seconds", 121],
    ["chips", 9],
    ["chips", 201],
    ["chips", -30],
    ["chips", 30.5],
    ["chips", "many"],
    ["max_players", 1],
    ["max_players", 9],
    ["listed", "yes"],
    ["house_rules", { jokers: true }],
  ] as const) {
    const reply = await host.post("/api/rooms", { game: "indian-poker", [field]: value });
    expect([reply.status, reply.json.error]).toMatchObject([400, { code: "bad_setting", field }]);
    expect(reply.json.error.message).toContain(field);
  }
});

test("each refusal to join has its own status and code", async ({ startServer }) => {
  const server = await startServer();
  const { code, ann, bob } = await startGame(server);
  const stranger = await server.guest();
  const unused = code === "0000" ? "0001" : "0000";
  expect(await refusalOf(server.client().join(code))).toEqual([401, "not_signed_in"]);
  expect(await refusalOf(stranger.join(unused))).toEqual([404, "unknown_room"]);
  expect(await refusalOf(stranger.join("12"))).toEqual([404, "unknown_room"]);
  expect(await refusalOf(stranger.join(code))).toEqual([409, "game_under_way"]);
  const stale = stranger.join(code, { query: "?invite=old" });
  expect(await refusalOf(stale)).toEqual([404, "invite_expired"]);

  bob.socket.send({ type: "leave" });
  await bob.socket.closed();
  ann.socket.send({ type: "add_bot" });
  await ann.socket.tableWhere(({ seats }) => seats.some((seat) => seat.bot));
  expect(await refusalOf(stranger.join(code))).toEqual([409, "room_full"]);

  const inBrowser = await stranger.socket(`/api/rooms/${code}/socket?refusal=frame`);
  expect((await inBrowser.next("error")).code).toBe("room_full");
  expect((await inBrowser.closed()).code).toBe(4005);
  expect((await stranger.get(`/api/rooms/${code}/socket`)).status).toBe(400);
});

test("another site's page can neither make a room nor open a socket", async ({ server }) => {
  const host = await server.guest();
  const code = await host.createRoom();
  for (const origin of ["https://elsewhere.example", "null"]) {
    const reply = await host.post("/api/rooms", { game: "indian-poker" }, { origin });
    expect([reply.status, reply.json.error.code]).toEqual([403, "wrong_origin"]);
    expect(await refusalOf(host.join(code, { headers: { origin } }))).toEqual([
      403,
      "wrong_origin",
    ]);
  }
  expect((await host.join(code, { headers: { origin: server.url } })).table.you).toBe(0);
});

test("an idle room is deleted and its code freed", async ({ startServer }) => {
  const server = await startServer({ IDLE_ROOM_SECONDS: "5" });
  const host = await server.guest();
  const code = await host.createRoom();
  const socket = await host.join(code);
  expect(await socket.closed()).toEqual({ code: 4003, reason: "expired" });
  expect(await refusalOf(host.join(code))).toEqual([404, "unknown_room"]);
  await expect.poll(() => server.sql("SELECT code FROM open_rooms")).toEqual([]);
});
