import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { ROOT } from "../../host/root.ts";
import { stored } from "../accounts/games.ts";
import { pairInCall } from "../call/support/sockets.ts";
import { ADMIN_TOKEN, admin, forfeit, idOf, seek, watchHall } from "../social/fixtures.ts";
import { quarrel } from "../social/quarrel.ts";
import { type Client, expect, type Json, type Socket, test } from "../support/index.ts";
import { finishGame, gameUnderWay, newGuests } from "../support/play.ts";
import { Attendee, enterGuests, openTournament } from "../support/tournament.ts";
import { operationsIn, schemasOf } from "./schemas.ts";

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

test("the OpenAPI document is valid, and has the Worker's routes", async ({ server }) => {
  const { openapi } = await schemasOf(server);
  expect(await new Validator().validate(structuredClone(openapi))).toEqual({ valid: true });

  const arms = (file: string, prefix: string) =>
    [...read(`worker/src/routes/${file}`).matchAll(/\((Get|Put|Post|Delete), \[(.*?)\]\) =>/g)].map(
      ([, method = "", parts = ""]) => {
        const path = parts.split(", ").map((part) => /^"(.*)"$/.exec(part)?.[1] ?? "*");
        return `${method.toUpperCase()} ${prefix}/${path.join("/")}`;
      },
    );
  const onPlayers = [...read("worker/src/routes/admin.rs").matchAll(/\((Put|Delete), "(\w+)"\)/g)];
  const routed = [
    ...arms("mod.rs", "/api"),
    ...arms("admin.rs", "/api/admin"),
    ...onPlayers.map(([, method, what]) => `${method?.toUpperCase()} /api/admin/players/*/${what}`),
  ];
  const described = operationsIn(openapi).map((route) => route.replace(/\{\w+\}/g, "*"));
  expect(described.sort()).toEqual(routed.sort());
});

test("real frames of every game, a call and the hall fit the schema", async ({ server }) => {
  const { frames, frameFaults, checkBody } = await schemasOf(server);
  const sockets: Socket[] = [];
  const sent: object[] = [];
  const send = (socket: Socket, message: object) => {
    sent.push(message);
    socket.send(message);
  };
  const games = [{}, { game: "indian-poker-party", rounds: 5 }, { game: "blackjack", hands: 3 }];
  for (const settings of games) {
    const seated = await gameUnderWay(await newGuests(server, 3), settings);
    const [host] = seated.sockets;
    const query = `?invite=${seated.invite}`;
    const late = await (await server.guest()).join(seated.code, { query });
    send(host, { type: "preview", turn: host.table.turn, chips: 2 });
    await late.next("preview");
    await finishGame(seated.sockets);
    sockets.push(...seated.sockets, late);
    const id = await stored(seated.clients[0], host.table.result?.id ?? "");
    for (const page of ["", "/summary", "/steps"]) {
      const { json } = await seated.clients[0].get(`/api/games/${id}${page}`);
      checkBody([`/api/games/{id}${page}`, "get", "responses", "200"], json);
    }
  }

  const { ana, ben, link } = await pairInCall(server);
  send(ana, { type: "signal", member: ben.table.member, candidate: { candidate: "" } });
  send(ana, { type: "call_notes", notes: [{ member: ben.table.member, link, shown: [4, 3] }] });
  send(ana, { type: "settings", chips: 50, house_rules: { knockout: true } });
  send(ana, { type: "chat", text: "안녕", id: 1 });
  send(ana, { type: "react", reaction: "wow" });
  send(ana, { type: "fold", turn: 0, id: 2 });
  send(ana, { type: "ping" });
  await Promise.all([ben.next("reaction"), ana.next("error"), ana.next("ice_servers")]);
  const duellist = await server.guest();
  const duel = await duellist.join((await duellist.post("/api/ladder")).json.code);

  const received = [...sockets, ana, ben, duel].flatMap((socket) => socket.frames);
  for (const frame of received) expect(frameFaults("ServerMessage", frame)).toBe("");
  for (const frame of sent) expect(frameFaults("ClientMessage", frame)).toBe("");
  const types = frames.$defs.ServerMessage.oneOf.map((it: Json) => it.properties.type.const);
  const unseen = types.filter((type: string) => !received.some((frame) => frame.type === type));
  expect(unseen).toEqual(["hint", "probe"]);

  await duellist.join(await duellist.createRoom({ listed: true }));
  for (const socket of [await watchHall(duellist), await seek(duellist)]) {
    await socket.close();
    for (const frame of socket.frames) expect(frameFaults("HallMessage", frame)).toBe("");
  }
  for (const wrong of [{ turn: "1" }, { seats: [{}] }, { surprise: true }])
    expect(frameFaults("ServerMessage", { ...ana.table, ...wrong })).not.toBe("");
});

test("real frames of a tournament fit the schema, and its manual names them", async ({
  server,
}) => {
  const { frames, frameFaults } = await schemasOf(server);
  const owner = await server.guest();
  const id = await openTournament(owner);
  const organiser = await Attendee.watch(owner, id);
  const { screen: secret } = (await owner.post(`/api/tournaments/${id}/screen`)).json;
  const screen = await Attendee.watch(server.client(), id, `/api/screen/socket?secret=${secret}`);
  const players = await enterGuests(server, id, 5, ({ round }) =>
    round < 2 ? { type: "fold" } : undefined,
  );
  const sent = [
    { type: "chat", text: "안녕" },
    { type: "ping" },
    { type: "start" },
    { type: "start" },
  ] as const;
  for (const request of sent) await organiser.ask(request);
  await organiser.until(() => organiser.all("duel_score")[0]);
  await screen.where(({ duels }) => duels[0]?.screen);

  const everyone = [organiser, screen, ...players];
  const received = everyone.flatMap((it) => [it.tournament, ...it.messages]);
  for (const attendee of everyone) attendee.go();
  for (const frame of received) expect(frameFaults("TournamentMessage", frame)).toBe("");
  for (const frame of sent) expect(frameFaults("TournamentRequest", frame)).toBe("");
  const typesOf = (name: string): string[] =>
    frames.$defs[name].oneOf.map((it: Json) => it.properties.type.const);
  expect(new Set(received.map((it: Json) => it.type))).toEqual(
    new Set(typesOf("TournamentMessage")),
  );
  const manual = read("docs/tournaments.md");
  const all = [...typesOf("TournamentRequest"), ...typesOf("TournamentMessage")];
  expect(all.filter((name) => !new RegExp(`\`${name}[\` ]`).test(manual))).toEqual([]);
});

test("every route that answers with JSON does so as described", async ({ startServer }) => {
  const server = await startServer({ ADMIN_TOKEN });
  const { openapi, checkBody } = await schemasOf(server);
  const { reporter: me, accused, player, sockets } = await quarrel(server);
  const untried = new Set(
    operationsIn(openapi).filter((route) => {
      const [method = "", path = ""] = route.split(" ");
      return openapi.paths[path][method.toLowerCase()].responses[200]?.content["application/json"];
    }),
  );
  async function call(by: Client, route: string, value = "", body?: object): Promise<Json> {
    const [method = "", path = "", query = ""] = route.split(/ |(?=\?)/);
    const reply = await by.request(method, `/api${path.replace(/\{\w+\}/, value)}${query}`, body);
    expect(reply.status, `${route}: ${reply.text}`).toBe(200);
    const operation = [`/api${path}`, method.toLowerCase()];
    if (body && !(body instanceof Buffer)) checkBody([...operation, "requestBody"], body);
    checkBody([...operation, "responses", "200"], reply.json);
    untried.delete(`${method} /api${path}`);
    return reply.json;
  }

  const room = sockets[0].table.room.code;
  await call(me, "POST /reports", "", { player, room, reason: "chat", note: "Rude" });
  await call(me, "GET /me/rooms");
  const game = await stored(me, await forfeit(sockets, sockets[1]));
  for (const page of ["", "/summary", "/steps", "/review", "/costs", "/ratings"])
    await call(me, `GET /games/{id}${page}`, game);
  await call(me, "GET /me/improvement");
  for (const page of ["", "/games"]) await call(me, `GET /players/{id}${page}`, player);

  const { code, invite } = await call(me, "POST /rooms", "", { game: "blackjack", hands: 2 });
  await me.join(code);
  await call(me, "POST /rooms/{code}/screen", code);
  await call(me, "DELETE /rooms/{code}/screen", code);
  await call(me, "PUT /rooms/{code}/kept", code);
  for (const page of ["", `/kept?invite=${invite}`, `/invitation?invite=${invite}`])
    await call(me, `GET /rooms/{code}${page}`, code);
  const { id: night } = await call(me, "POST /tournaments", "", { name: "Friday", cut: 2 });
  for (const route of [
    "GET /tournaments/{id}",
    "POST /tournaments/{id}/screen",
    "DELETE /tournaments/{id}/screen",
    "GET /me/tournaments",
  ])
    await call(me, route, night);
  await call(me, "GET /players/{id}/tournaments", player);
  await call(me, "PUT /blocks/{id}", player);
  const { id: token } = await call(me, "POST /me/tokens", "", { name: "Mine" });
  const plain = `health site auth/providers me me/account me/data me/tokens me/kept-rooms ladder
    leaderboard blocks nicknames?name=x nicknames/offer?name=pobi former-ids?of=nobody`;
  for (const path of plain.split(/\s+/)) await call(me, `GET /${path}`);
  await call(me, `DELETE /me/kept-rooms?invite=${invite}`);
  await call(me, `DELETE /rooms/{code}/kept?invite=${invite}`, code);
  await call(me, "DELETE /blocks/{id}", player);
  await call(me, "DELETE /me/tokens/{id}", token);
  await call(me, "POST /ladder", "", { character: "poppy" });
  await call(me, "PUT /me/nickname", "", { nickname: "Another" });
  await call(me, "POST /me/daily", "", { days: { 1: { right: 31, travelled: true } } });
  await call(me, "PUT /me/face", "", { face: 7 });
  await call(me, "PUT /me/picture", "", readFileSync(join(ROOT, "web/public/icon-192.png")));
  await call(me, "DELETE /me/picture");

  const operator = admin(server);
  await call(operator, "GET /admin/status");
  const { reports } = await call(operator, "GET /admin/reports");
  await call(operator, "POST /admin/reports/{id}/close", reports[0].id);
  await call(operator, "PUT /admin/players/{id}/ban", await idOf(accused), { days: 1 });
  await call(operator, "GET /admin/players");
  for (const what of ["ban", "nickname", "picture"])
    await call(operator, `DELETE /admin/players/{id}/${what}`, player);

  await call(accused, "POST /me/sign-out");
  await call(me, "POST /me/sign-out-everywhere");
  await call(me, "POST /guest", "", { nickname: "Newcomer" });
  await call(me, "DELETE /me");
  checkBody(["/api/me", "get", "responses", "default"], (await me.get("/api/me")).json);
  expect([...untried]).toEqual([]);
});

test("the manual shows a valid table, and names every message, event and error", async ({
  server,
}) => {
  const { frames, frameFaults } = await schemasOf(server);
  const manual = read("docs/protocol.md");
  const table = JSON.parse(/```json\n(\{\s+"type": "table".*?)```/s.exec(manual)?.[1] ?? "");
  expect(frameFaults("ServerMessage", table)).toBe("");

  const names = (schema: Json): string[] =>
    schema.$ref && !schema.properties
      ? names(frames.$defs[schema.$ref.split("/").pop()])
      : ((schema.oneOf ?? schema.anyOf)?.flatMap(names) ??
        schema.enum ?? [(schema.properties?.kind ?? schema.properties?.type ?? schema).const]);
  const all = ["ClientMessage", "ServerMessage", "Event", "ErrorCode"].flatMap((type) =>
    names(frames.$defs[type]),
  );
  expect(all).toEqual(expect.arrayContaining(["bet", "pong", "round_ended", "site_full"]));
  expect(all.filter((name) => !new RegExp(`\`${name}[\` ]`).test(manual))).toEqual([]);
});
