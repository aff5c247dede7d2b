// Sets up and plays Indian Poker over raw sockets.

import type { Client, Server, Socket, TableFrame } from "../support/index.ts";
import { gameUnderWay, newGuests } from "../support/play.ts";

export type PokerTable = Extract<TableFrame, { game: "indian-poker" }>;

export interface Seated {
  client: Client;
  socket: Socket;
}

export function poker(table: TableFrame): PokerTable {
  if (table.game !== "indian-poker") throw new Error(`This table plays ${table.game}.`);
  return table;
}

export function cardsOf(table: TableFrame): (string | null)[] {
  return table.seats.map((seat) => ("card" in seat ? seat.card : null));
}

/** A game in play, with its players in seat order. */
export async function startGame(server: Server, settings: object = {}, count = 2) {
  const { code, clients, sockets } = await gameUnderWay(await newGuests(server, count), settings);
  const players = clients.map((client, seat) => ({ client, socket: sockets[seat] }) as Seated);
  const [ann, bob] = players as [Seated, Seated];
  return { code, players, ann, bob };
}

/** Makes one move for whoever is to act, and waits until everyone has seen it. */
export async function move(players: Seated[], choose: (table: PokerTable) => object) {
  const { turn, to_act } = (players[0] as Seated).socket.table;
  const { socket } = players[to_act ?? -1] as Seated;
  socket.send({ turn, ...choose(poker(socket.table)) });
  await Promise.all(players.map((player) => player.socket.tableWhere((t) => t.turn > turn)));
}

export const smallestBet = (table: PokerTable) => ({ type: "bet", chips: table.legal?.min });

export async function playOut(players: Seated[], choose: (t: PokerTable) => object = smallestBet) {
  while (players[0]?.socket.table.phase === "playing") await move(players, choose);
}

/** The parts of a table that a reconnection must not change. */
export function standing(table: TableFrame) {
  const { phase, you, turn, to_act, round, pot, legal, seen } = poker(table);
  const seats = table.seats.map(({ nickname, chips, bet }) => ({ nickname, chips, bet }));
  return { phase, you, turn, to_act, round, pot, legal, seen, seats, cards: cardsOf(table) };
}

/** The HTTP status and error code that an attempt to join is refused with. */
export async function refusalOf(joining: Promise<unknown>) {
  const refused = await joining.then(
    () => Promise.reject(new Error("The socket was accepted.")),
    (error) => error,
  );
  return [refused.status, JSON.parse(refused.body).error.code];
}
