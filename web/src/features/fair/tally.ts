// Each round of Indian Poker takes one card for each player still in, and no more.

import type { Event } from "../../protocol";

export interface Tally {
  /** Finished rounds. */
  rounds: number;
  /** The cards that they took. */
  cards: number;
  /** Those not knocked out. */
  players: number;
}

/** Whether a game can get from `earlier` to `now`, the last of the way by `events`. */
export function addsUp(earlier: Tally, now: Tally, events: Event[]): boolean {
  const rewound = events.reduceRight(undo, now);
  // Events that reach back past `earlier` are ones that we were told before.
  const later = rewound.rounds < earlier.rounds ? now : rewound;
  const missed = later.rounds - earlier.rounds;
  const taken = later.cards - earlier.cards;
  if (missed <= 0) return missed === 0 && taken === 0 && later.players === earlier.players;
  // A knockout among the missed rounds may have come after any of them.
  const fewest = earlier.players + (missed - 1) * later.players;
  return later.players <= earlier.players && fewest <= taken && taken <= missed * earlier.players;
}

function undo({ rounds, cards, players }: Tally, { kind }: Event): Tally {
  if (kind === "round_ended") return { rounds: rounds - 1, cards: cards - players, players };
  return { rounds, cards, players: kind === "knocked_out" ? players + 1 : players };
}
