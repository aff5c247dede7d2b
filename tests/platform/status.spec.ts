// How close the rows are to a meter is measured by `bench/server/run rows`.

import { playGame } from "../accounts/games.ts";
import { pairInCall } from "../call/support/sockets.ts";
import { ADMIN_TOKEN, admin, idOf, watchHall } from "../social/fixtures.ts";
import { button, expect, type Json, type Server, test } from "../support/index.ts";
import { bet, gameUnderWay, newGuests } from "../support/play.ts";
import { seenBy, setFaults, watchedBundle } from "../support/watched.ts";

const statusOf = async (server: Server): Promise<Json> =>
  (await admin(server).get("/api/admin/status")).json;

const logged = (server: Server, event: string): Json[] =>
  server.log
    .split("\n")
    .filter((line) => line.includes(`"${event}"`))
    .map((line) => JSON.parse(line));

test("the status and the log follow players, games and calls", async ({ startServer }) => {
  const secrets = { ADMIN_TOKEN, TURN_SECRET: "a-secret-for-the-relay" };
  const server = await startServer({ ...secrets, TURN_URLS: "turn:127.0.0.1:1" });
  expect((await server.client().get("/api/admin/status")).status).toBe(401);
  const [winner, leaver] = [await server.guest(), await server.guest()];
  await playGame(winner, leaver, 2);
  const { ana, ben, link } = await pairInCall(server);
  await watchHall(await server.guest());
  ana.send({ type: "call_failed", member: ben.table.member, link, cause: "no_route" });

  await expect
    .poll(() => statusOf(server))
    .toMatchObject({
      players_online: 4,
      open_rooms: 2,
      games_today: 1,
      calls_today: 1,
      allowances: [{ enforced: false }, {}, { of: "relay_grants", used: 1, most: 2000 }],
      failures: [{ event: "call_failed", cause: "no_route", times: 1 }],
      missing: ["provider", "contact"],
    });
  const whole = JSON.stringify(await statusOf(server));
  for (const secret of Object.values(secrets)) expect(whole).not.toContain(secret);

  const end = { game: "indian-poker", cause: "leave", people: 2, seats: 2, moves: 3, rated: false };
  await expect
    .poll(() => [...logged(server, "game_ended"), ...logged(server, "call_failed")])
    .toEqual([
      { level: "info", event: "game_ended", ...end },
      { level: "error", event: "call_failed", cause: "no_route" },
    ]);
  for (const personal of [winner.nickname, await idOf(leaver)])
    expect(server.log).not.toContain(personal);
});

test("an action reaches no other store, and the database's own failure is kept", async ({
  startServer,
}, info) => {
  const server = await startServer({ ADMIN_TOKEN }, await watchedBundle(info.outputPath()));
  const { sockets, clients } = await gameUnderWay(await newGuests(server));
  await seenBy(server);
  for (let action = 0; action < 10; action++) await bet(sockets, "min");
  const { trips, rooms } = await seenBy(server);
  expect([trips.filter((sql) => /days|failures/.test(sql)), rooms]).toEqual([[], []]);

  await setFaults(server, { match: ".", error: "D1_ERROR: disk full" });
  for (const client of clients) expect((await client.get("/api/me")).status).toBe(503);
  await setFaults(server);
  await expect
    .poll(async () => (await statusOf(server)).failures)
    .toContainEqual(
      expect.objectContaining({ cause: expect.stringContaining("disk full"), times: 2 }),
    );
});

test("/admin opens on the status, and warns before the rows run out", async ({
  player,
  startServer,
}) => {
  const server = await startServer({ ADMIN_TOKEN, ROWS_PER_DAY: "100000" });
  const { page } = await player({ server, nickname: null, path: "/admin" });
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await button(page, "Open").click();
  await expect(page.getByText("No relay: calls will fail")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await server.sql("REPLACE INTO days VALUES (unixepoch() / 86400, 55000, 9000, 7, 300, 3)");
  await button(page, "Refresh").click();
  await expect(page.getByRole("alert")).toContainText("55% of today’s rows");
  const bars = page.getByRole("figure", { name: "Games" }).getByRole("img");
  await expect(bars).toHaveCount(30);
  await expect(bars.last()).toHaveAccessibleName(/: 7$/);
});
