import type { Client } from "../support/index.ts";
import { expect, forfeit, idOf, leave, quickGame, seek, signedIn, test } from "./fixtures.ts";

const changesOf = async (client: Client, game: string) =>
  (await client.get(`/api/games/${game}/ratings`)).json;

async function rated(client: Client, game: string, players = 2) {
  await expect.poll(() => changesOf(client, game)).toHaveLength(players);
  const id = await idOf(client);
  return (await changesOf(client, game)).find(({ player }: { player: string }) => player === id);
}

const stored = (client: Client, game: string) =>
  expect.poll(async () => (await client.get(`/api/games/${game}`)).status).toBe(200);

const standing = async (client: Client) => (await client.get("/api/leaderboard")).json.you;

test("leaving is a loss, and the rematch is not rated", async ({ server }) => {
  const [stayer, leaver] = [await signedIn(server), await signedIn(server)];
  const { code, sockets } = await quickGame(stayer, leaver);
  expect(sockets[0].table.room.rated).toBe(true);
  const game = await forfeit(sockets, sockets[1]);
  expect(await rated(stayer, game)).toMatchObject({ before: 1500, after: 1662 });
  expect(await rated(leaver, game)).toMatchObject({ before: 1500, after: 1338 });

  await leaver.join(code);
  sockets[0].send({ type: "start" });
  expect((await sockets[0].tableWhere((t) => t.phase === "playing")).room.rated).toBe(false);
  await stored(stayer, await leave(sockets[0]));
  expect(await standing(stayer)).toMatchObject({ rating: 1662, games: 1, wins: 1 });
  expect((await leaver.get(`/api/players/${await idOf(stayer)}`)).json.rating).toBe(1662);
});

test("a game played to its end rates whoever won it", async ({ server }) => {
  const players = [await signedIn(server), await signedIn(server)] as const;
  const { sockets } = await quickGame(...players);
  while (!sockets[0].table.result) {
    const { turn, to_act } = sockets[0].table;
    const actor = sockets[to_act === 0 ? 0 : 1];
    actor.send({
      type: "bet",
      turn,
      chips: (await actor.tableWhere((t) => t.turn === turn)).legal?.max,
    });
    await sockets[0].tableWhere((t) => t.turn > turn);
  }
  const { id, winners } = sockets[0].table.result;
  const expected = winners.length === 2 ? 1500 : winners[0] === 0 ? 1662 : 1338;
  expect((await rated(players[0], id)).after).toBe(expected);
});

test("a guest's games and Blackjack are not rated", async ({ server }) => {
  const member = await signedIn(server);
  expect((await quickGame(member, await signedIn(server), "blackjack")).rated).toBe(false);
  const { sockets } = await quickGame(member, await server.guest());
  await stored(member, await leave(sockets[1]));
  expect(await standing(member)).toBeNull();
  expect((await member.get(`/api/players/${await idOf(member)}`)).json.rating).toBeNull();
});

test("leaving before any move is not rated, and doing it again means a wait", async ({
  server,
}) => {
  const [stayer, leaver] = [await signedIn(server), await signedIn(server)];
  for (let time = 0; time < 2; time++) {
    const { sockets } = await quickGame(stayer, leaver);
    await stored(stayer, await leave(sockets[1]));
    expect((await sockets[0].tableWhere((table) => table.result)).room.rated).toBe(false);
  }
  expect([await standing(stayer), await standing(leaver)]).toEqual([null, null]);
  await expect(seek(leaver)).rejects.toThrow(/"field":"walkouts"/);
  await seek(stayer);
});

test("a player has one rated game at a time", async ({ server }) => {
  const [first, second] = [await signedIn(server), await signedIn(server)];
  const { code, sockets } = await quickGame(first, second);
  await expect.poll(() => server.sql("SELECT 1 FROM seats WHERE code = ?", code)).toHaveLength(2);
  await expect(seek(first)).rejects.toThrow(/Finish your rated game/);
  await forfeit(sockets, sockets[0]);
  await seek(first);
});

test("five games each count once, and earn a place", async ({ server }) => {
  const [winner, loser] = [await signedIn(server), await signedIn(server)];
  const ids = [];
  for (let n = 0; n < 5; n++) {
    const { sockets } = await quickGame(winner, loser);
    ids.push(await forfeit(sockets, sockets[1]));
  }
  const changes = await Promise.all(ids.map((id) => rated(winner, id)));

  // Each began where another ended, so none was worked out from a stale rating.
  changes.sort((a, b) => a.before - b.before);
  expect(changes.map(({ before }) => before)).toEqual([
    1500,
    ...changes.slice(0, -1).map(({ after }) => after),
  ]);
  expect(await standing(winner)).toMatchObject({ rating: changes[4].after, games: 5, wins: 5 });

  const ours = [winner.nickname, loser.nickname];
  const leaders = async () =>
    (await loser.get("/api/leaderboard")).json.leaders
      .map(({ player }: { player: { nickname: string } }) => player.nickname)
      .filter((name: string) => ours.includes(name));
  expect(await leaders()).toEqual(ours);
  await server.sql("UPDATE players SET banned_until = 9e9 WHERE id = ?", await idOf(winner));
  expect(await leaders()).toEqual([loser.nickname]);
  await server.sql(
    "UPDATE ratings SET rated_at = rated_at - 90 * 86400 WHERE player_id = ?",
    await idOf(loser),
  );
  expect(await leaders()).toEqual([]);
});

test("deleting an account in mid-game robs the opponent of nothing", async ({ server }) => {
  const [winner, loser] = [await signedIn(server), await signedIn(server)];
  const { sockets } = await quickGame(winner, loser);
  await server.sql("DELETE FROM players WHERE id = ?", await idOf(loser));
  expect((await rated(winner, await forfeit(sockets, sockets[1]), 1)).after).toBe(1662);
});
