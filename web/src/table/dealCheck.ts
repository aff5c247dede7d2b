// A game's half of the deal check. It repeats the game's way of dealing on purpose, and takes no
// number from the server, since the server is what it checks.

import type { Deal } from "../lib/shuffle";
import type { Table } from "../protocol";

/**
 * What a game wrote down of one deal. It is stored as it is, and that format is released: a game
 * chooses its own `Hand` and `Tally`, leaves empty what it does not need, and adds no field.
 */
export interface Shown<Hand = unknown, Tally = unknown> {
  /** The server did something that no later reveal can excuse. */
  fault: "swapped" | "cards" | null;
  /** The card that we were shown for each place in the deck. */
  deck: Record<number, string>;
  /** What we were shown of each hand, by its number. */
  hands: Record<number, Hand>;
  /** How far the latest table had got. */
  tally?: Tally;
}

export const nothingShown = <Hand>(): Shown<Hand> => ({ fault: null, deck: {}, hands: {} });

export interface Checked {
  cards: number;
  /** We missed some hands, so later ones were placed in the deck by their cards alone. */
  gaps: boolean;
}

export interface DealCheck<T = Table> {
  /** Writes down the cards of each table as it comes, before the seed is known. */
  note(notes: Shown, table: T): void;
  /** Holds the notes against the revealed deal. Null if any card is not the deal's. */
  verify(notes: Shown, deal: Deal): Checked | null;
}
