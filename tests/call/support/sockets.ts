import type { Server } from "../../support/index.ts";
import { newGuests, seatPlayers } from "../../support/play.ts";

/** Ana in seat 0 and Ben in seat 1 of a new room, on plain sockets. */
export async function seatedPair(server: Server, settings = {}, { invited = true } = {}) {
  const room = { max_players: 4, ...settings };
  const { code, invite, clients, sockets } = await seatPlayers(await newGuests(server), room, {
    invited,
  });
  return { ana: sockets[0], ben: sockets[1], bensClient: clients[1], code, invite };
}

/** The same two, both in the call. Only Ana asks for ICE servers. */
export async function pairInCall(server: Server, settings = {}) {
  const pair = await seatedPair(server, settings);
  pair.ana.send({ type: "call_join", ice: true });
  pair.ben.send({ type: "call_join" });
  const { peers } = await pair.ana.next("call", ({ peers }) => peers[0]?.link);
  return { ...pair, link: peers[0]?.link ?? 0 };
}
