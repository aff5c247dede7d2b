// The work of scripts/fixtures: plays a little of everything, then stores what the site holds.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fail } from "../../host/terminal.ts";
import type { Client } from "../support/client.ts";
import { bet, finishGame, seatPlayers, startGame } from "../support/play.ts";
import { Server } from "../support/server.ts";
import type { Socket } from "../support/socket.ts";
import { type Club, playClub } from "./club.ts";
import { dump } from "./dump.ts";
import { position } from "./position.ts";
import { type Cookies, cookiesOf } from "./returning.ts";

export interface Manifest {
  dumpedAt: number;
  guests: { cookies: Cookies; me: object }[];
  /** Each with what the guests saw there last, in the guests' order. */
  rooms: { name: string; code: string; positions: object[]; chat: string }[];
  finished: { id: string; record: object };
  /** What the first guest made, since 0.1.1. */
  token?: string;
  keptInvite?: string;
  club?: Club;
}

const folder = join(import.meta.dirname, "fixtures", process.argv[2] ?? "unreleased");
if (existsSync(folder)) fail(`${folder} exists, and must not change. Raise the version first.`);

const server = await Server.start();
const guests = [await server.guest("포비"), await server.guest("Woni")];
const host = guests[0] as Client;
const rooms: Manifest["rooms"] = [];

async function room(
  name: string,
  settings: object,
  play: (sockets: Socket[]) => Promise<void>,
): Promise<Socket[]> {
  const { code, sockets } = await seatPlayers(guests, settings);
  const chat = `안녕, it's ${name}`;
  sockets[0]?.send({ type: "chat", text: chat });
  await Promise.all(sockets.map((socket) => socket.next("chat")));
  await play(sockets);
  rooms.push({ name, code, positions: sockets.map(position), chat });
  return sockets;
}

try {
  // First, since the rooms' turn clocks would run meanwhile.
  const club = await playClub(server);
  await room("a lobby with a bot", { max_players: 3 }, async (sockets) => {
    sockets[0]?.send({ type: "add_bot" });
    await Promise.all(
      sockets.map((socket) => socket.tableWhere(({ seats }) => seats.length === 3)),
    );
  });
  await room(
    "Indian Poker in its second round",
    { house_rules: { ten_penalty: true } },
    async (sockets) => {
      await startGame(sockets);
      for (let turn = 0; turn < 3; turn++) await bet(sockets, "min");
    },
  );
  await room("Blackjack with a bet down", { game: "blackjack", hands: 2 }, async (sockets) => {
    await startGame(sockets);
    sockets[0]?.send({ type: "bet", turn: sockets[0].table.turn, chips: 5 });
    await Promise.all(sockets.map((socket) => socket.tableWhere(({ pot }) => pot === 5)));
  });
  await room("Party in its first round", { game: "indian-poker-party" }, async (sockets) => {
    await startGame(sockets);
    await bet(sockets, "min");
  });
  const [over] = await room("a game that is over", {}, async (sockets) => {
    await startGame(sockets);
    await finishGame(sockets);
  });

  const id = over?.table.result?.id ?? "";
  for (let tries = 0; (await host.get(`/api/games/${id}`)).status !== 200; tries++) {
    if (tries === 100) throw new Error("The finished game was never stored.");
    await setTimeout(100);
  }
  await host.request("PUT", `/api/rooms/${over?.table.room.code}/kept`);
  const describe = async (guest: Client): Promise<Manifest["guests"][number]> => ({
    cookies: cookiesOf(guest),
    me: (await guest.get("/api/me")).json,
  });
  const manifest: Manifest = {
    guests: await Promise.all(guests.map(describe)),
    rooms,
    finished: { id, record: (await host.get(`/api/games/${id}`)).json },
    token: (await host.post("/api/me/tokens", { name: "내 봇" })).json.token,
    keptInvite: over?.table.room.invite,
    club,
    dumpedAt: Date.now(),
  };
  await server.kill();

  dump(server.data, folder);
  writeFileSync(join(folder, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  console.log(`Wrote ${folder}`);
} finally {
  await server.dispose();
}
