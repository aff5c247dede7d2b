import { type Client, expect, type Server, type Socket } from "../support/index.ts";
import { bet, gameUnderWay } from "../support/play.ts";

/** Plays some moves, each the smallest bet, and then the second player leaves. Gives the game's id. */
export async function endByLeaving(
  sockets: [Socket, Socket, ...Socket[]],
  moves = 0,
): Promise<string> {
  for (let move = 0; move < moves; move++) await bet(sockets, "min");
  sockets[1].send({ type: "leave" });
  return (await sockets[0].tableWhere((t) => t.result)).result?.id ?? "";
}

export async function stored(client: Client, id: string): Promise<string> {
  await expect.poll(async () => (await client.get(`/api/games/${id}`)).status).toBe(200);
  return id;
}

/** A short game that the first player wins. Resolves to its id once it is stored. */
export async function playGame(winner: Client, leaver: Client, moves = 0): Promise<string> {
  return stored(winner, await endByLeaving((await gameUnderWay([winner, leaver])).sockets, moves));
}

/** A room tells D1 of a seat a moment after it tells the player. */
export async function seated(server: Server, code: string, count: number): Promise<void> {
  await expect
    .poll(() => server.sql("SELECT 1 FROM seats WHERE code = ?", code))
    .toHaveLength(count);
}
