import { expect, me, rename, test, userOf } from "../accounts/fixtures.ts";
import { ADMIN_TOKEN, admin } from "../social/fixtures.ts";
import { ALL_IN, Attendee, IDLE } from "../support/tournament.ts";
import { finishAndExpire, smallNight } from "./fixtures.ts";

test("a guest who signs in to an older account in mid-duel keeps their place", async ({ site }) => {
  const user = userOf("github");
  const account = await me(await site.member(user));
  const { organiser, players } = await smallNight(site.server, IDLE);
  await organiser.tell({ type: "start" });
  const [guest] = players;
  await guest.until(() => guest.room?.table.phase === "playing");
  await site.signIn(guest.client, "github", user);
  await guest.where(({ you }) => you === account.id);

  for (const player of players) player.play(ALL_IN);
  const { standings, duels } = await organiser.where(({ phase }) => phase === "over");
  expect(standings).toHaveLength(4);
  expect(standings).toContainEqual(
    expect.objectContaining({ player: account.id, nickname: account.nickname }),
  );
  expect(duels.find((it) => it.players.includes(account.id))?.game).toBeTruthy();
  const past = async () => (await guest.client.get(`/api/players/${account.id}/tournaments`)).json;
  await expect.poll(past).toHaveLength(1);
});

test("blocks, reports, renames, bans and deletions reach a running one", async ({
  startServer,
}) => {
  const server = await startServer({ ADMIN_TOKEN });
  const { id, organiser, players } = await smallNight(server, IDLE);
  const [ann, rude, cat] = players;

  const blocked = await server.guest();
  await organiser.client.request("PUT", `/api/blocks/${(await me(blocked)).id}`);
  const outside = await Attendee.watch(blocked, id);
  expect(outside.tournament.entry_open).toBe(false);
  expect((await outside.ask({ type: "join" }))?.code).toBe("room_locked");

  await rename(ann.client, "Annabel");
  await organiser.where(({ standings }) => standings.some((it) => it.nickname === "Annabel"));
  expect((await ann.client.get("/api/me/data")).json.running_tournaments).toEqual([
    { page: `/api/tournaments/${id}` },
  ]);

  await rude.tell({ type: "chat", text: "You are all fools" });
  await ann.client.post("/api/reports", { player: rude.id, room: id, reason: "chat" });
  const { text: reports } = await admin(server).get("/api/admin/reports");
  expect(reports).toMatch(/Club night.*You are all fools/);

  await organiser.tell({ type: "start" });
  await Promise.all(players.map((it) => it.until(() => it.room?.table.phase === "playing")));
  await admin(server).request("PUT", `/api/admin/players/${rude.id}/ban`, {});
  for (const { client } of [organiser, cat]) await client.request("DELETE", "/api/me");
  for (const gone of [rude, organiser, cat])
    expect(await gone.until(() => gone.closeCode)).toBe(4004);

  for (const player of players) player.play(ALL_IN);
  const end = await ann.where(({ phase }) => phase === "over");
  expect(end.standings.filter(({ status }) => status === "removed")).toHaveLength(2);
  expect(ann.all("log").at(-1)?.lines).toEqual([]);
  for (const trace of [rude, organiser, cat]
    .map(({ client }) => client.nickname)
    .concat("Club night"))
    expect(JSON.stringify(end)).not.toContain(trace);
});

test("a finished one's name can be reported, and goes with its organiser", async ({
  startServer,
}) => {
  const server = await startServer({ ADMIN_TOKEN });
  const night = await smallNight(server);
  const { id, organiser, players } = night;
  await finishAndExpire(server, night);
  const reader = await server.guest();
  await reader.post("/api/reports", { player: organiser.id, room: id, reason: "profile" });
  expect((await admin(server).get("/api/admin/reports")).text).toContain("Club night");

  for (const { client } of [organiser, players[0]]) await client.request("DELETE", "/api/me");
  const { text } = await reader.get(`/api/tournaments/${id}`);
  expect(text).toContain(players[1].client.nickname);
  for (const trace of ["Club night", organiser.id, players[0].id, players[0].client.nickname])
    expect(text).not.toContain(trace);
});
