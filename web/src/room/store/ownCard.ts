import type { Table } from "../../protocol";

/** The live card that a room round one table sends its owner. Null in any other room. */
export function ownCardIn({ room, phase, seats, you }: Table): string | null {
  const seat = seats[you ?? -1];
  return room.in_person && phase === "playing" && seat && "card" in seat ? seat.card : null;
}

export function withOwnCard(table: Table, card: string | null): Table {
  const seats = table.seats.map((seat, at) => (at === table.you ? { ...seat, card } : seat));
  return { ...table, seats };
}
