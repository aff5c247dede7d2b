// Where in the deck each card of an Indian Poker table must have come from.

import { cardsOf, type Deal, shuffled } from "../../lib/shuffle";
import type { Checked, DealCheck, Shown } from "../../table/dealCheck";
import type { PokerView, RoundView } from "./view";

type Notes = Shown<unknown, Tally>;
type Event = PokerView["events"][number];

/** Each round takes one card for each player still in, then the shared ones, and no more. */
interface Tally {
  /** Finished rounds. */
  rounds: number;
  /** The cards that they took. */
  cards: number;
  /** Those not knocked out. */
  players: number;
  /** The same all through a game. Notes from before Hold'em lack it. */
  shared?: number;
}

/** Hold'em deals this many after the players' cards. */
export const SHARED = 2;

export const DECK = cardsOf("SHDC", 10);

export const dealCheck: DealCheck<PokerView> = { note: noteTable, verify };

function noteTable(notes: Notes, table: PokerView): void {
  const note = (from: number, cards: (string | null)[]): void => {
    cards.forEach((card, at) => {
      if (card === null) return;
      notes.deck[from + at] ??= card;
      if (notes.deck[from + at] !== card) notes.fault = "cards";
    });
  };
  const { seen } = table;
  // Someone who sits down once the game is over had no part in it.
  const seats = table.seats.slice(0, table.result?.deal.player_seeds.length);
  const stillIn = seats.filter((seat) => !seat.knocked_out);
  const rounds = table.phase === "over" ? table.round : table.round - 1;
  const shared = table.order === "holdem" ? SHARED : 0;
  const tally = { rounds, cards: seen.length, players: stillIn.length, shared };
  const earlier = notes.tally ?? { rounds: 0, cards: 0, players: seats.length, shared };
  if (table.shared.length !== shared || (earlier.shared ?? 0) !== shared) notes.fault = "cards";
  // Otherwise the server could pass over the cards that it did not like.
  if (!addsUp(earlier, tally, table.events)) notes.fault = "cards";
  if (!announcedTruly(table)) notes.fault = "cards";
  notes.tally = tally;

  note(0, seen);
  const revealed = table.events.flatMap((event) =>
    event.kind === "round_ended" ? [...event.cards, ...event.shared] : [],
  );
  const worn = (table.phase === "over" ? seats : stillIn).map((seat) => seat.card);
  const onTable = [...worn, ...table.shared];
  if (table.phase !== "over") note(seen.length, onTable);
  for (const cards of table.phase === "over" ? [revealed, onTable] : [revealed]) {
    const latest = cards.filter((card) => card !== null);
    note(seen.length - latest.length, latest);
  }
}

/** Whether each round's start named the shared cards that it was played with. */
export function announcedTruly({ events, shared }: RoundView): boolean {
  return events.every((event, at) => {
    if (event.kind !== "round_started") return true;
    const end = events.slice(at).find((later) => later.kind === "round_ended");
    return event.shared.join() === (end?.shared ?? shared).join();
  });
}

function verify(notes: Notes, deal: Deal): Checked | null {
  const deck = shuffled(deal, 0, DECK);
  const shown = Object.entries(notes.deck);
  const allTrue = shown.every(([place, card]) => deck[Number(place)] === card);
  return allTrue ? { cards: shown.length, gaps: false } : null;
}

/** Whether a game can get from `earlier` to `now`, the last of the way by `events`. */
function addsUp(earlier: Tally, now: Tally, events: Event[]): boolean {
  const rewound = events.reduceRight(undo, now);
  // Events that reach back past `earlier` are ones that we were told before.
  const later = rewound.rounds < earlier.rounds ? now : rewound;
  const missed = later.rounds - earlier.rounds;
  const taken = later.cards - earlier.cards - missed * (now.shared ?? 0);
  if (missed <= 0) return missed === 0 && taken === 0 && later.players === earlier.players;
  // A knockout among the missed rounds may have come after any of them.
  const fewest = earlier.players + (missed - 1) * later.players;
  return later.players <= earlier.players && fewest <= taken && taken <= missed * earlier.players;
}

function undo(tally: Tally, { kind }: Event): Tally {
  const { rounds, cards, players, shared = 0 } = tally;
  if (kind === "round_ended")
    return { ...tally, rounds: rounds - 1, cards: cards - players - shared };
  return kind === "knocked_out" ? { ...tally, players: players + 1 } : tally;
}
