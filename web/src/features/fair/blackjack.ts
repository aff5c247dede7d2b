// Writes down every state of every Blackjack hand that the table showed.

import type { DealerHand, PlayerHand, Table } from "../../protocol";
import type { Notes } from "./notes";

type BlackjackTable = Extract<Table, { game: "blackjack" }>;

/** The cards on the table at one moment. */
export interface Layout {
  /** The hole card is null until it turns. */
  dealer: (string | null)[];
  /** By seat, then by hand: a split makes more than one. */
  seats: string[][][];
}

export interface ShownHand {
  /** Oldest first. One that a later layout only adds to is dropped. */
  layouts: Layout[];
  /** We saw it end: with its last layout, or with none because nobody bet. */
  ended: boolean;
}

export function noteBlackjack(notes: Notes, table: BlackjackTable): void {
  const hand = (round: number): ShownHand => {
    notes.hands[round] ??= { layouts: [], ended: false };
    return notes.hands[round];
  };
  const inThisTable: Layout[] = [];
  const note = (round: number, layout: Layout): void => {
    const shown = hand(round);
    shown.layouts = [...shown.layouts.filter((earlier) => !grewInto(earlier, layout)), layout];
    shown.ended ||= !layout.dealer.includes(null);
    inThisTable.push(layout);
  };

  let round = table.round - table.events.filter(({ kind }) => kind === "hand_started").length;
  for (const event of table.events) {
    if (event.kind === "hand_settled") note(round, layoutOf(event.dealer, event.hands));
    if (event.kind === "hand_started") hand(round++).ended = true;
  }

  const hands = table.seats.map((seat) => ("hands" in seat ? seat.hands : []));
  const current = table.dealer && layoutOf(table.dealer, hands);
  const last = table.last_hand && layoutOf(table.last_hand.dealer, table.last_hand.hands);
  if (current && table.phase === "playing") note(round, current);
  // A settled hand stays in view until the next deal, so it is new only after a missed table.
  for (const settled of table.phase === "over" ? [last, current] : [last]) {
    const known = Object.values(notes.hands).flatMap((shown) => shown.layouts);
    if (!settled || known.some((layout) => grewInto(settled, layout))) continue;
    note(table.phase === "over" ? round : round - 1, settled);
  }

  for (const event of table.events) {
    if (event.kind !== "hand_played") continue;
    const held = inThisTable.flatMap((layout) => layout.seats[event.seat]?.flat() ?? []);
    if (!event.cards.every((card) => held.includes(card))) notes.fault = "cards";
  }
}

function layoutOf(dealer: DealerHand, hands: PlayerHand[][]): Layout {
  return { dealer: dealer.cards, seats: hands.map((held) => held.map(({ cards }) => cards)) };
}

function grewInto(earlier: Layout, later: Layout): boolean {
  const begins = (cards: (string | null)[], longer: (string | null)[] | undefined): boolean =>
    cards.every((card, at) => card === null || card === longer?.[at]);
  // A split moves a card, so the hands after it do not vouch for the hand before.
  const seatGrew = (hands: string[][], seat: number): boolean =>
    hands.length === later.seats[seat]?.length &&
    hands.every((cards, at) => begins(cards, later.seats[seat]?.[at]));
  return begins(earlier.dealer, later.dealer) && earlier.seats.every(seatGrew);
}
