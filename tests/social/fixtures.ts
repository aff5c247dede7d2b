import type { HallMessage } from "../../web/src/protocol.ts";
import { test as base, type Client, expect, type Server, type Socket } from "../support/index.ts";
import { bet } from "../support/play.ts";

export { expect };

type HallFrame<Type extends HallMessage["type"]> = Extract<HallMessage, { type: Type }>;

const opened: Socket[] = [];

/** A server has one queue, so each test takes its searches out of it. */
export const test = base.extend<{ emptyHall: undefined }>({
  emptyHall: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      await use(undefined);
      await Promise.all(opened.splice(0).map((socket) => socket.close()));
    },
    { auto: true },
  ],
});

export function framesOf<Type extends HallMessage["type"]>(socket: Socket, type: Type) {
  const frames: HallMessage[] = socket.raw.map((frame) => JSON.parse(frame));
  return frames.filter((frame): frame is HallFrame<Type> => frame.type === type);
}

async function enterHall(client: Client, path: string): Promise<Socket> {
  const socket = await client.socket(path);
  opened.push(socket);
  await socket.until(() => socket.raw[0]);
  return socket;
}

export const seek = (client: Client, game = "indian-poker"): Promise<Socket> =>
  enterHall(client, `/api/match/${game}/socket`);

export const watchHall = (client: Client): Promise<Socket> => enterHall(client, "/api/hall/socket");

export const matched = (search: Socket): Promise<HallFrame<"matched">> =>
  search.until(() => framesOf(search, "matched")[0]);

/** Waits until the latest view of the hall meets the condition. */
export function hallWhere(socket: Socket, condition: (hall: HallFrame<"hall">) => unknown) {
  return socket.until(() => framesOf(socket, "hall").slice(-1).find(condition), String(condition));
}

export async function idOf(client: Client): Promise<string> {
  return (await client.get("/api/me")).json.id;
}

/** As if they had signed in with a provider. */
export async function signedIn(server: Server, guest?: Client): Promise<Client> {
  const client = guest ?? (await server.guest());
  await server.sql("UPDATE players SET guest = 0 WHERE id = ?", await idOf(client));
  return client;
}

/** Quick matches the two, and waits for their game to start by itself. */
export async function quickGame(first: Client, second: Client, game?: string) {
  const searches = [await seek(first, game), await seek(second, game)] as const;
  const { code, rated } = await matched(searches[0]);
  expect(await matched(searches[1])).toEqual({ type: "matched", code, rated });
  const sockets = [await first.join(code), await second.join(code)] as const;
  // Without their seeds the room waits two seconds for them.
  for (const socket of sockets) {
    const commitment = socket.table.next_deal?.commitment;
    socket.send({ type: "seed", commitment, seed: "07".repeat(32) });
  }
  await Promise.all(sockets.map((socket) => socket.tableWhere((t) => t.phase === "playing")));
  return { code, rated, sockets };
}

/** Resolves to the id of the game that leaving ended. */
export async function leave(socket: Socket): Promise<string> {
  socket.send({ type: "leave" });
  return (await socket.tableWhere((table) => table.result)).result?.id ?? "";
}

/** Leaves after a move by each, which is what makes a rated game count. */
export async function forfeit(sockets: readonly Socket[], leaver: Socket): Promise<string> {
  for (const _ of sockets) await bet([...sockets], "min");
  return leave(leaver);
}

export async function say(socket: Socket, text: string): Promise<void> {
  socket.send({ type: "chat", text });
  await socket.next("chat", (line) => line.text === text);
}

export const ADMIN_TOKEN = "a-token-that-only-tests-know";

export const admin = (server: Server): Client =>
  server.client({ Authorization: `Bearer ${ADMIN_TOKEN}` });
