// What a phone shows of a round, all of it public.

import type { BetRange, Event, PokerSeat, SeatView, Table } from "../../protocol";

/** A table of Classic or Party, which are all that is played round one table. */
export type Round = Omit<Exclude<Table, { game: "blackjack" }>, "seats"> & {
  seats: Array<SeatView & PokerSeat>;
  legal: BetRange | null;
};

export const asRound = (table: Table): Round => table as Round;

/** What it would cost you to stay in. */
export function priceOf({ seats, you }: Round): number {
  const own = seats[you ?? -1];
  if (!own) return 0;
  return Math.min(Math.max(...seats.map(({ bet }) => bet)) - own.bet, own.chips);
}

export interface LastRound {
  card: string;
  left: number;
  /** Null when the log does not reach back to the start of the round. */
  change: number | null;
}

/** How the latest finished round went for `seat`. It reads the log, which a woken phone is sent again. */
export function lastRound(events: Event[], seat: number, startingChips: number): LastRound | null {
  let last: LastRound | null = null;
  let stack: number | null = null;
  for (const event of events) {
    if (event.kind === "game_started") {
      [last, stack] = [null, startingChips];
    } else if (event.kind === "fresh_stack" && event.seat === seat && stack !== null) {
      stack += event.chips;
    } else if (event.kind === "round_ended") {
      const [card, left = startingChips] = [event.cards[seat], event.chips[seat]];
      last = card ? { card, left, change: stack === null ? null : left - stack } : null;
      stack = left;
    }
  }
  return last;
}
