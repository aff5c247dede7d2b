// Finished games to measure with.

import { stored } from "../../tests/accounts/games.ts";
import type { Client, Json } from "../../tests/support/client.ts";
import { gameUnderWay } from "../../tests/support/play.ts";

/** The least bet, a raise in each round's second turn, and a card for any hand under 17. */
export function move({ turn, legal, seats, you, events, game }: Json): object {
  if (game !== "blackjack") {
    const raises = events[0]?.how === "open" && legal.min < legal.max;
    return { type: "bet", turn, chips: legal.min + Number(raises) };
  }
  if (legal.min) return { type: "bet", turn, chips: legal.min };
  return { type: seats[you].hands.at(-1).total < 17 ? "hit" : "stand", turn };
}

/** Raises a chip at a time, and folds so that the stacks stay deep: about a thousand moves. */
export function nibble({ turn, legal, seats, you }: Json): object {
  const [own, rival] = [seats[you], seats[1 - you]];
  const isRicher = own.chips + own.bet >= rival.chips + rival.bet;
  if (isRicher && (own.bet >= 100 || legal.max - legal.min < 3)) return { type: "fold", turn };
  return { type: "bet", turn, chips: Math.min(legal.min + 1, legal.max) };
}

export async function play(clients: Client[], settings: object, choose = move): Promise<string> {
  const { sockets } = await gameUnderWay(clients, { chips: 200, ...settings });
  const playOut = async (socket: (typeof sockets)[0]): Promise<void> => {
    for (let answered = 0; ; ) {
      const table = await socket.tableWhere((it) => it.result || (it.legal && it.turn > answered));
      if (table.result) return;
      answered = table.turn;
      socket.send(choose(table));
    }
  };
  await Promise.all(sockets.map(playOut));
  const id = await stored(clients[0] as Client, sockets[0].table.result?.id ?? "");
  for (const socket of sockets) socket.send({ type: "leave" });
  await Promise.all(sockets.map((socket) => socket.closed()));
  return id;
}

/** Eight clients play the longest game of each kind. Resolves to the stored games' ids. */
export async function largestGames(clients: Client[]) {
  return {
    duel: await play(clients.slice(0, 2), {}),
    Party: await play(clients, { game: "indian-poker-party", rounds: 50 }),
    Blackjack: await longBlackjack(clients),
  };
}

export const longBlackjack = (clients: Client[]): Promise<string> =>
  play(clients.slice(0, 7), { game: "blackjack", hands: 50 });
