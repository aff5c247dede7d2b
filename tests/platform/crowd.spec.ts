// A deployment's own limits, against a club and a script behind one address each.

import { config } from "../../host/runtime.ts";
import { DEVELOPMENT_VARS } from "../../host/vars.ts";
import { matched, seek, test } from "../social/fixtures.ts";
import { type Client, expect, type Server } from "../support/index.ts";
import { finishGame, joinAll, startGame } from "../support/play.ts";

const unset = Object.keys(DEVELOPMENT_VARS).map((name) => [name, undefined]);
const DEPLOYED = { ...Object.fromEntries(unset), ...config.vars, STUN_URLS: "" };
/** Longer than any room's, so that it names none. */
const WRONG_CODE = "12345";

const guestsAt = (server: Server, address: string, count: number): Promise<Client[]> =>
  Promise.all(Array.from({ length: count }, () => server.guestAt(address)));

const statusOf = async (client: Client, code: string) =>
  (await client.get(`/api/rooms/${code}`)).status;

test("64 guests on one address mistype codes and play seven rounds, with nobody refused", async ({
  startServer,
}) => {
  test.slow();
  const server = await startServer(DEPLOYED);
  const club = await guestsAt(server, "192.0.2.1", 64);
  const duel = async (pair: Client[], mistypes: boolean): Promise<void> => {
    const code = await (pair[0] as Client).createRoom({ turn_seconds: 120 });
    for (const guest of mistypes ? pair : []) expect(await statusOf(guest, WRONG_CODE)).toBe(404);
    const sockets = await joinAll(pair, code);
    await startGame(sockets);
    await finishGame(sockets);
    await Promise.all(sockets.map((socket) => socket.close()));
    expect(sockets.flatMap((socket) => socket.all("error"))).toEqual([]);
  };
  for (let round = 0; round < 7; round++) {
    const pairs = club.slice(0, 32).map((guest, at) => [guest, club[32 + ((at + round) % 32)]]);
    await Promise.all(pairs.map((pair) => duel(pair as Client[], round < 2)));
  }
  await expect.poll(() => server.sql("SELECT 1 FROM games")).toHaveLength(224);

  // These duels went all in at once. One between people has about 44 actions, of 1.3 rows each.
  const [used] = await server.sql<{ used: number }>(
    "SELECT used FROM rate_limits WHERE key = 'rows 192.0.2.1'",
  );
  expect((used?.used ?? 0) + 224 * 44 * 1.3).toBeLessThan(Number(DEPLOYED.ROWS_PER_CLIENT_DAY));
});

test("a script that guesses codes is stopped, and its neighbours keep every other way in", async ({
  startServer,
}) => {
  const server = await startServer(DEPLOYED);
  const [friend] = (await guestsAt(server, "192.0.2.2", 1)) as [Client];
  const [hidden, shared] = [await friend.createRoom(), await friend.openRoom()];
  const [ann, bob, ...puppets] = (await guestsAt(server, "192.0.2.3", 27)) as [Client, Client];
  const guesses = puppets.map(async (puppet: Client) => {
    let answered = 0;
    while ((await statusOf(puppet, WRONG_CODE)) === 404) answered++;
    return answered;
  });
  const answered = await Promise.all(guesses);
  expect(Math.max(...answered)).toBeLessThanOrEqual(10);
  expect(answered.reduce((sum, count) => sum + count)).toBe(200);

  const refusal = { code: "too_fast", field: "wrong_codes", until: expect.any(Number) };
  for (const code of [hidden, WRONG_CODE]) {
    expect((await ann.get(`/api/rooms/${code}`)).json.error).toMatchObject(refusal);
    await expect(ann.join(code, { query: "?invite=madeup" })).rejects.toThrow(/wrong_codes/);
  }
  const invitation = `/api/rooms/${shared.code}/invitation?invite=${shared.invite}`;
  expect((await server.client(ann.headers).get(invitation)).status).toBe(200);
  await ann.join(shared.code, { query: `?invite=${shared.invite}` });
  await ann.join(await ann.createRoom());
  await ann.join((await ann.post("/api/ladder")).json.code);
  await ann.join(await friend.createRoom({ listed: true }));
  const [search] = [await seek(ann), await seek(bob)];
  await joinAll([ann, bob], (await matched(search)).code);
});

test("a script that spends rows may finish its game, and is shut out if it plays on and on", async ({
  startServer,
}) => {
  const server = await startServer(DEPLOYED);
  const pair = await guestsAt(server, "192.0.2.4", 2);
  const code = await (pair[0] as Client).createRoom({ turn_seconds: 120, chips: 200 });
  const sockets = await joinAll(pair, code);
  await startGame(sockets);
  /** As if it had done the same in other rooms. It then raises by one chip at a time. */
  const spendFrom = async (used: number, isStopped: () => unknown): Promise<void> => {
    const tomorrow = "(unixepoch() / 86400 + 1) * 86400";
    await server.sql(`REPLACE INTO rate_limits VALUES ('rows 192.0.2.4', ?, ${tomorrow})`, used);
    while (!isStopped()) {
      const [actor, other] = sockets[0].table.legal ? sockets : sockets.toReversed();
      const { turn, legal } = actor?.table ?? {};
      actor?.send({ type: "bet", turn, chips: (legal?.min ?? 0) + 1 });
      if (sockets[0].all("error").length === 0) sockets[0].send({ type: "lock", locked: true });
      const moved = [actor, other].map((it) =>
        it?.until(() => it.closeEvent ?? it.table.turn !== turn),
      );
      await Promise.all(moved);
    }
  };
  const limit = Number(DEPLOYED.ROWS_PER_CLIENT_DAY);
  await spendFrom(limit - 10, () => sockets[0].all("error").length > 0);
  expect(sockets[0].all("error")[0]).toMatchObject({ code: "too_fast", field: "rows" });
  expect(sockets.map((socket) => socket.closeEvent)).toEqual([undefined, undefined]);
  await spendFrom(limit + 9990, () => sockets.some((socket) => socket.closeEvent));
  await expect((pair[0] as Client).join(code)).rejects.toThrow(/ROWS_PER_CLIENT_DAY/);
});
