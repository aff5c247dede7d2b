import { Client } from "./client.ts";
import type { Socket, TableFrame } from "./socket.ts";

/** Most specs seat two. */
type Seats<T> = [T, T, ...T[]];

export interface Seated {
  code: string;
  invite: string;
  clients: Seats<Client>;
  sockets: Seats<Socket>;
}

export async function newGuests({ url }: { url: string }, count = 2): Promise<Client[]> {
  return Promise.all(Array.from({ length: count }, () => new Client(url).signIn()));
}

/** One after another, so that their seats are in this order. */
export async function joinAll(clients: Client[], code: string, query = ""): Promise<Seats<Socket>> {
  const sockets = [];
  for (const client of clients) sockets.push(await client.join(code, { query }));
  return sockets as Seats<Socket>;
}

/** The first makes a room with a slow clock, and all sit down: by its link if `invited`. */
export async function seatPlayers(
  clients: Client[],
  settings: object = {},
  { invited = false } = {},
): Promise<Seated> {
  const usual = { turn_seconds: 120, max_players: Math.max(clients.length, 2) };
  const { code, invite } = await (clients[0] as Client).openRoom({ ...usual, ...settings });
  const sockets = await joinAll(clients, code, invited ? `?invite=${invite}` : "");
  return { code, invite, clients: clients as Seats<Client>, sockets };
}

export async function gameUnderWay(clients: Client[], settings: object = {}): Promise<Seated> {
  const seated = await seatPlayers(clients, settings);
  await startGame(seated.sockets);
  return seated;
}

/** Whoever may act bets the least or the most, or stands if Blackjack takes no bet now. */
export async function bet(sockets: Socket[], amount: "min" | "max"): Promise<void> {
  const actor = await nextToAct(sockets);
  const { turn, legal, you } = actor.table;
  if (!legal || you === null) {
    await everyoneSees(sockets, (table) => table.phase === "over");
    return;
  }
  const chips = legal[amount];
  actor.send(chips === undefined ? { type: "stand", turn } : { type: "bet", turn, chips });
  // Blackjack's bets share one turn.
  const placed = ({ seats }: TableFrame): boolean =>
    Boolean(seats[you] && "bet_due" in seats[you] && !seats[you].bet_due);
  await everyoneSees(
    sockets,
    (table) =>
      table.turn > turn || table.phase === "over" || (chips !== undefined && placed(table)),
  );
}

/** The first socket is the host's. */
export async function startGame(sockets: Socket[]): Promise<void> {
  await everyoneSees(sockets, (table) => table.seats.length >= sockets.length);
  sockets[0]?.send({ type: "start" });
  await everyoneSees(sockets, (table) => table.phase === "playing");
}

/** Goes all in until the game is over. */
export async function finishGame(sockets: Socket[]): Promise<void> {
  while (sockets.some((socket) => socket.table.phase !== "over")) await bet(sockets, "max");
}

function everyoneSees(
  sockets: Socket[],
  condition: (table: TableFrame) => boolean,
): Promise<unknown> {
  return Promise.all(sockets.map((socket) => socket.tableWhere(condition)));
}

/** Waits out any bot. At the game's end it is anyone. */
export function nextToAct(sockets: Socket[]): Promise<Socket> {
  const mayAct = (table: TableFrame): boolean => table.legal !== null || table.phase === "over";
  const ready = sockets.find((socket) => socket.table.legal);
  if (ready) return Promise.resolve(ready);
  return Promise.any(sockets.map((socket) => socket.tableWhere(mayAct).then(() => socket)));
}
