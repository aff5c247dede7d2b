// Where in the deck each card of an Indian Poker table must have come from.

import type { Table } from "../../protocol";
import type { Checked, Notes } from "./notes";
import { type Deal, POKER_DECK, shuffled } from "./shuffle";
import { addsUp } from "./tally";

type PokerTable = Extract<Table, { game: "indian-poker" }>;

export function notePoker(notes: Notes, table: PokerTable): void {
  const note = (from: number, cards: (string | null)[]): void => {
    cards.forEach((card, at) => {
      if (card === null) return;
      notes.deck[from + at] ??= card;
      if (notes.deck[from + at] !== card) notes.fault = "cards";
    });
  };
  const seats = table.seats.flatMap((seat) => ("card" in seat ? [seat] : []));
  const stillIn = seats.filter((seat) => !seat.knocked_out);
  const { seen } = table;
  const rounds = table.phase === "over" ? table.round : table.round - 1;
  const tally = { rounds, cards: seen.length, players: stillIn.length };
  const earlier = notes.tally ?? { rounds: 0, cards: 0, players: seats.length };
  // Otherwise the server could pass over the cards that it did not like.
  if (!addsUp(earlier, tally, table.events)) notes.fault = "cards";
  notes.tally = tally;

  note(0, seen);
  const revealed = table.events.flatMap((event) =>
    event.kind === "round_ended" ? event.cards : [],
  );
  const onTable = (table.phase === "over" ? seats : stillIn).map((seat) => seat.card);
  if (table.phase !== "over") note(seen.length, onTable);
  for (const cards of table.phase === "over" ? [revealed, onTable] : [revealed]) {
    const latest = cards.filter((card) => card !== null);
    note(seen.length - latest.length, latest);
  }
}

/** Null if any card is not the deal's. */
export function checkPoker(notes: Notes, deal: Deal): Checked | null {
  const deck = shuffled(deal, 0, POKER_DECK);
  const shown = Object.entries(notes.deck);
  const allTrue = shown.every(([place, card]) => deck[Number(place)] === card);
  return allTrue ? { cards: shown.length, gaps: false } : null;
}
