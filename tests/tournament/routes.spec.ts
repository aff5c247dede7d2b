import { readdirSync } from "node:fs";
import { join } from "node:path";
import { stored } from "../accounts/games.ts";
import { expect, test } from "../support/index.ts";
import { Attendee, IDLE, openTournament } from "../support/tournament.ts";
import { finishAndExpire, smallNight } from "./fixtures.ts";

test("each refusal names its cause, and an unknown id makes no object", async ({ startServer }) => {
  const server = await startServer({ TOURNAMENTS_PER_DAY: "3", ROWS_PER_DAY: "100000" });
  const [ann, bob] = [await server.guest(), await server.guest()];
  for (const id of ["0".repeat(24), "0427"]) {
    expect((await ann.get(`/api/tournaments/${id}`)).json.error.code).toBe("not_found");
    expect((await ann.post(`/api/tournaments/${id}/screen`)).status).toBe(404);
    expect((await ann.get(`/t/${id}`)).text).toContain("og:title");
    await expect(ann.socket(`/api/tournaments/${id}/socket`)).rejects.toThrow(/not_found/);
    await expect(ann.socket(`/api/screen/socket?secret=t${id}${"0".repeat(24)}`)).rejects.toThrow(
      /unknown_screen/,
    );
  }
  const folder = join(server.data, "v3/do/facecard-Tournament");
  const objects = () => readdirSync(folder).filter((name) => /^[\da-f]{64}\.sqlite$/.test(name));
  expect(objects()).toEqual([]);

  const refusal = async (by = ann, rules = {}) =>
    (await by.post("/api/tournaments", rules)).json.error;
  expect((await refusal(server.client())).code).toBe("not_signed_in");
  expect(await refusal(ann, { cut: 3 })).toMatchObject({ code: "bad_setting", field: "cut" });
  expect(await refusal(ann, { name: "가".repeat(41) })).toMatchObject({ field: "name", max: 40 });
  const [id] = [await openTournament(ann), await openTournament(ann), await openTournament(bob)];
  expect(objects()).toHaveLength(3);
  const tooMany = { code: "too_fast", field: "tournaments", until: expect.any(Number) };
  expect(await refusal(ann)).toMatchObject({
    ...tooMany,
    message: expect.stringContaining("account may open 2"),
  });
  expect(await refusal(bob)).toMatchObject({
    ...tooMany,
    message: expect.stringContaining("address may open 3"),
  });
  await expect(server.client().socket(`/api/tournaments/${id}/socket`)).rejects.toThrow(
    /not_signed_in/,
  );
  // Its place among the open rooms is no way into it, and no way to have it forgotten.
  expect((await ann.get(`/api/rooms/t${id}`)).status).toBe(404);

  await server.sql(
    "REPLACE INTO days (day, room_rows, database_rows) VALUES (unixepoch() / 86400, 80000, 0)",
  );
  expect((await refusal(await server.guestAt("192.0.2.9"))).code).toBe("site_full");
  expect((await ann.get(`/api/tournaments/${id}`)).json.phase).toBe("open");
});

test("the organiser's screen link shows each duel, and a new one ends it", async ({ server }) => {
  const { id, organiser, players } = await smallNight(server, IDLE);
  const path = `/api/tournaments/${id}/screen`;
  expect((await players[0].client.post(path)).json.error.code).toBe("not_host");
  const { screen: secret } = (await organiser.client.post(path)).json;
  const screen = await Attendee.watch(server.client(), id, `/api/screen/socket?secret=${secret}`);
  await organiser.tell({ type: "start" });
  const { duels, you } = await screen.where(({ duels }) => duels[0]?.screen);
  expect(you).toBeNull();
  const table = await server.client().socket(`/api/screen/socket?secret=${duels[0]?.screen}`);
  await table.tableWhere(({ phase, duel }) => phase === "playing" && duel?.tournament === id);
  expect(JSON.stringify(organiser.tournament)).not.toContain(duels[0]?.screen);

  await organiser.client.post(path);
  expect((await table.closed()).code).toBe(4002);
  expect(await screen.until(() => screen.closeCode)).toBe(4002);
  await expect(server.client().socket(`/api/screen/socket?secret=${secret}`)).rejects.toThrow(
    /unknown_screen/,
  );
  expect(server.log).not.toContain(secret);
});

test("its people find a running one again, and a finished one keeps its page", async ({
  server,
}) => {
  const name = "<금요일>";
  const night = await smallNight(server, undefined, { name });
  const { id, organiser, players } = night;
  const watcher = await Attendee.watch(await server.guest(), id);
  const own = async ({ client }: Attendee) => (await client.get("/api/me/tournaments")).json;
  expect(await own(organiser)).toEqual([{ id, name, phase: "open", is_organiser: true }]);
  expect(await own(players[0])).toEqual([{ id, name, phase: "open", is_organiser: false }]);
  expect(await own(watcher)).toEqual([]);
  expect((await players[0].client.get("/api/me/rooms")).json).toEqual([]);
  const preview = async () => (await server.client().get(`/t/${id}`)).text;
  expect(await preview()).toContain('og:title" content="&#60;금요일&#62; · ');

  await finishAndExpire(server, night);
  const last = await organiser.where(({ phase }) => phase === "over");
  const page = (await server.client().get(`/api/tournaments/${id}`)).json;
  expect({ ...page, type: "tournament" }).toEqual({ ...last, you: null, correctable: false });
  for (const { game } of page.duels) await stored(server.client(), game);
  expect(await preview()).toContain("금요일");
  expect((await watcher.client.get(`/api/players/${last.champion}/tournaments`)).json).toEqual([
    { id, name, place: 1, players: 4, finished_at: expect.any(Number) },
  ]);
  const latecomer = await Attendee.watch(watcher.client, id);
  expect(latecomer.tournament).toMatchObject({ champion: last.champion, you: watcher.id });
  expect(await latecomer.until(() => latecomer.closeCode)).toBe(4003);
});
