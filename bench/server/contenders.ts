// The servers under test. All but socket.io get the same runtime, set up in the same way.

import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { bundle as bundleWorker } from "../../tests/support/bundle.ts";
import { bet, startGame } from "../../tests/support/play.ts";
import { startRelease } from "../../tests/support/release.ts";
import { Server, type Vars } from "../../tests/support/server.ts";

export interface Door {
  port: number;
  path: string;
  cookie: string;
  socket_io: boolean;
}

export interface Room {
  code: string;
  doors: Door[];
}

export interface Contender {
  name: string;
  /** Absent for socket.io. */
  server?: Server;
  /** The process that does the work. */
  pid(): number;
  newRoom(): Promise<Room>;
  stop(): Promise<unknown>;
}

export const LAST_RELEASE = "b640099";

const SEATS = [0, 1];

/** Builds a file of `rivals/`. `site` is the module that it imports by that name. */
export function bundle(file: string, site?: string, name = file): Promise<string> {
  const folder = join(ROOT, "node_modules/.cache/facecard/bench", name);
  rmSync(folder, { recursive: true, force: true });
  return bundleWorker(join(import.meta.dirname, "rivals", file), folder, site ? { site } : {});
}

function onWorkerd(name: string, server: Server, newRoom: () => Promise<Room>): Contender {
  return { name, server, newRoom, pid: () => server.pid, stop: () => server.dispose() };
}

export async function ours(
  vars: Vars = {},
  { metered = false, turnSeconds = 120 } = {},
): Promise<Contender> {
  const server = await Server.start(vars, metered ? await bundle("metered.ts") : undefined);
  return facecard("Facecard", server, turnSeconds);
}

/** As `bench/server/run` has built it. */
export async function lastRelease(): Promise<Contender> {
  return facecard(LAST_RELEASE, await startRelease(), 120);
}

async function facecard(name: string, server: Server, turnSeconds: number): Promise<Contender> {
  const guests = [await server.guest(), await server.guest()] as const;
  return onWorkerd(name, server, async () => {
    const code = await guests[0].createRoom({ turn_seconds: turnSeconds });
    const door = { port: server.port, path: `/api/rooms/${code}/socket`, socket_io: false };
    return { code, doors: guests.map(({ cookie }) => ({ ...door, cookie })) };
  });
}

export async function rival(name: "floor" | "peer", vars: Vars = {}): Promise<Contender> {
  const server = await Server.start(vars, await bundle(`${name}.ts`));
  return onWorkerd(
    name,
    server,
    numberedRooms(server.port, (code) => `/api/rooms/${code}/socket?`),
  );
}

export async function socketIo(): Promise<Contender> {
  const child = fork(join(import.meta.dirname, "socket-io.ts"));
  const [port] = await once(child, "message");
  return {
    name: "socket.io",
    pid: () => Number(child.pid),
    newRoom: numberedRooms(port, (code) => `/socket.io/?EIO=4&transport=websocket&code=${code}&`),
    stop: async () => child.kill(),
  };
}

function numberedRooms(port: number, prefix: (code: string) => string): () => Promise<Room> {
  let rooms = 0;
  return async () => {
    const code = String(rooms++);
    const door = { port, cookie: "", socket_io: prefix(code).startsWith("/socket.io") };
    return { code, doors: SEATS.map((seat) => ({ ...door, path: `${prefix(code)}seat=${seat}` })) };
  };
}

/** The mean size of our table over one game, which the floor then sends. */
export async function frameBytes(server: Server): Promise<number> {
  const host = await server.guest();
  const code = await host.createRoom();
  const socket = await host.join(code);
  const sockets = [socket, await (await server.guest()).join(code)];
  await startGame(sockets);
  const before = socket.raw.length;
  while (socket.table.phase === "playing") await bet(sockets, "min");
  const frames = socket.raw.slice(before);
  await Promise.all(sockets.map((each) => each.close()));
  return Math.round(Buffer.byteLength(frames.join("")) / frames.length);
}
