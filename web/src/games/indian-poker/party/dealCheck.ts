// Follows Party's deck from round to round, and works out for itself when it must be reshuffled.

import { type Deal, shuffled } from "../../../lib/shuffle";
import type { Checked, DealCheck, Shown } from "../../../table/dealCheck";
import { announcedTruly, DECK, SHARED } from "../dealCheck";
import type { PartyView } from "../view";

const SIZE = DECK.length;
const MOST_ROUNDS = 50;
const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 8];

/** Places run on from shuffle to shuffle: 40 is the top card of shuffle 1. */
type Place = number;

interface ShownRound {
  /** By seat, for those dealt in. Null for a card that we have not been shown. */
  cards: Record<number, string | null>;
  /** Dealt after those. Notes from before Hold'em lack it. */
  shared?: string[];
  /** Where the server said that the round's cards begin, if we saw a table of it. */
  claim?: Place;
}

interface Tally {
  /** No round that we missed can have had more players. */
  seats: number;
  /** Which rounds are Hold'em. Unknown if we saw only the result, whose settings may be the next game's. */
  rules?: { holdem: boolean; twists: boolean };
}

type Notes = Shown<ShownRound, Tally>;

export const dealCheck: DealCheck<PartyView> = { note: noteTable, verify };

function noteTable(notes: Notes, table: PartyView): void {
  notes.tally = { ...notes.tally, seats: Math.max(notes.tally?.seats ?? 0, table.seats.length) };
  const { holdem, twists } = table.room.settings.house_rules;
  if (table.phase === "playing") notes.tally.rules ??= { holdem, twists };
  for (const event of table.events) {
    if (event.kind !== "round_ended") continue;
    const dealt = event.cards.flatMap((card, seat) => (card ? [[seat, card] as const] : []));
    noteRound(notes, event.round, dealt, event.shared);
  }

  if (!announcedTruly(table)) notes.fault = "cards";

  const top = table.shuffle * SIZE;
  table.seen.forEach((card, at) => {
    notes.deck[top + at] ??= card;
    if (notes.deck[top + at] !== card) notes.fault = "cards";
  });

  const dealt = table.seats.flatMap(({ dealt_in, card }, seat) =>
    dealt_in || card ? [[seat, card] as const] : [],
  );
  const round = noteRound(notes, table.round, dealt, table.shared);
  // Once the game is over, its last cards are among those seen.
  const claim =
    top + table.seen.length - (table.phase === "over" ? dealt.length + table.shared.length : 0);
  round.claim ??= claim;
  if (round.claim !== claim) notes.fault = "cards";
}

type Dealt = ReadonlyArray<readonly [seat: number, card: string | null]>;

function noteRound(notes: Notes, number: number, dealt: Dealt, shared: string[]): ShownRound {
  notes.hands[number] ??= { cards: Object.fromEntries(dealt), shared };
  const round = notes.hands[number];
  if (Object.keys(round.cards).join() !== dealt.map(([seat]) => seat).join()) notes.fault = "cards";
  if ((round.shared ?? []).join() !== shared.join()) notes.fault = "cards";
  for (const [seat, card] of dealt) {
    round.cards[seat] ??= card;
    if (card !== null && round.cards[seat] !== card) notes.fault = "cards";
  }
  return round;
}

function verify(notes: Notes, deal: Deal): Checked | null {
  const decks: string[][] = [];
  const cardAt = (place: Place): string | undefined => {
    const shuffle = Math.floor(place / SIZE);
    decks[shuffle] ??= shuffled(deal, shuffle, DECK);
    return decks[shuffle][place % SIZE];
  };

  const lastRound = Math.max(0, ...Object.keys(notes.hands).map(Number));
  if (lastRound > MOST_ROUNDS) return null;
  const checked = new Set(Object.keys(notes.deck).map(Number));
  // Where the next card is. One place, until a missed round leaves us unsure.
  let places: Place[] = [0];
  let gaps = false;
  for (let number = 1; number <= lastRound; number++) {
    const round = notes.hands[number];
    const shares = sharedIn(number, notes.tally?.rules);
    if (!round) {
      places = afterAnyRound(places, Math.min(notes.tally?.seats ?? 0, MOST_PLAYERS), shares);
      gaps ||= places.length > 1;
      continue;
    }
    const { shared = [] } = round;
    if (!shares.includes(shared.length)) return null;
    const cards = [...Object.values(round.cards), ...shared];
    const fits = (start: Place): boolean =>
      start === (round.claim ?? start) &&
      cards.every((card, at) => card === null || card === cardAt(start + at));
    const starts = [...new Set(places.map((place) => startOf(place, cards.length)))].filter(fits);
    const [start] = starts;
    if (start === undefined) return null;
    for (const [at, card] of cards.entries()) if (card) checked.add(start + at);
    places = starts.map((start) => start + cards.length);
  }
  const seenIsTrue = Object.entries(notes.deck).every(([at, card]) => cardAt(Number(at)) === card);
  return seenIsTrue ? { cards: checked.size, gaps } : null;
}

/** How many cards a round may have shared. With twists, rounds 3, 9, 15 and so on are Hold'em. */
function sharedIn(round: number, rules: Tally["rules"]): number[] {
  if (!rules) return [0, SHARED];
  return [rules.holdem || (rules.twists && round % 6 === 3) ? SHARED : 0];
}

/** The deck is reshuffled when, and only when, it has fewer cards than the round needs. */
function startOf(place: Place, needed: number): Place {
  const left = SIZE - (place % SIZE);
  return left < needed ? place + left : place;
}

function afterAnyRound(places: Place[], seats: number, shares: number[]): Place[] {
  const after = new Set<Place>();
  for (let players = FEWEST_PLAYERS; players <= seats; players++) {
    for (const needed of shares.map((shared) => players + shared)) {
      for (const place of places) after.add(startOf(place, needed) + needed);
    }
  }
  return [...after];
}
