// Follows the Blackjack shoe from hand to hand. It takes no position on the server's word.

import { cardsOf, type Deal, shuffled } from "../../lib/shuffle";
import type { Checked, Shown } from "../../table/dealCheck";

export const SHOE = cardsOf("SHDC".repeat(4), 13);
const SIZE = SHOE.length;
/** Once more than this many are drawn, the next hand starts on a new shuffle. */
const HALF = SIZE / 2;
const MOST_HANDS = 100;
const MOST_SPLIT_HANDS = 4;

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

/** Where a hand starts. */
interface Place {
  shuffle: number;
  drawn: number;
}

/** Null if any card is not the deal's. */
export function checkShoes(notes: Shown<ShownHand>, deal: Deal): Checked | null {
  const shoes: string[][] = [];
  const cardsFrom = ({ shuffle, drawn }: Place, count: number): string[] => {
    shoes[shuffle] ??= shuffled(deal, shuffle, SHOE);
    const left = shoes[shuffle].slice(drawn);
    if (count <= left.length) return left;
    return [...left, ...shuffled(deal, shuffle + 1, without(SHOE, left))];
  };

  const lastRound = Math.max(0, ...Object.keys(notes.hands).map(Number));
  if (lastRound > MOST_HANDS) return null;
  // One place, until a missed hand leaves us unsure how far the shoe has gone.
  let places: Place[] = [{ shuffle: 0, drawn: 0 }];
  let [cards, gaps] = [0, false];
  for (let round = 1; round <= lastRound; round++) {
    const { layouts = [], ended = false } = notes.hands[round] ?? {};
    places = places.filter((place) =>
      layouts.every((layout) => fits(layout, cardsFrom(place, sizeOf(layout)))),
    );
    const [first, last] = [places[0], places.at(-1)];
    if (!first || !last) return null;
    const size = Math.max(0, ...layouts.map(sizeOf));
    cards += size;
    if (ended) {
      places = places.map((place) => after(place, size));
    } else if (round < lastRound) {
      places = everyPlace(first, last.shuffle + 1);
      gaps = true;
    }
  }
  return { cards, gaps };
}

function after({ shuffle, drawn }: Place, size: number): Place {
  if (drawn + size <= HALF) return { shuffle, drawn: drawn + size };
  // A refill in mid-hand was a shuffle too.
  return { shuffle: shuffle + (drawn + size > SIZE ? 2 : 1), drawn: 0 };
}

function everyPlace(first: Place, lastShuffle: number): Place[] {
  const places = [first];
  for (let next = after(first, 1); next.shuffle <= lastShuffle; next = after(next, 1)) {
    places.push(next);
  }
  return places;
}

function sizeOf({ dealer, seats }: Layout): number {
  return dealer.length + seats.flat(2).length;
}

/** Whether dealing `cards` in the order that the rules give makes this layout. */
function fits({ dealer, seats }: Layout, cards: string[]): boolean {
  const playing = seats.filter((hands) => hands.length > 0);
  const count = playing.length;
  const comeAt = (from: number, shown: (string | null | undefined)[]): boolean =>
    shown.every((card, at) => card === null || card === cards[from + at]);

  let next = 2 * (count + 1);
  const seatsFit = playing.every((hands, place) => {
    const from = next;
    next += hands.flat().length - 2;
    return (
      hands.length <= MOST_SPLIT_HANDS &&
      comeAt(place, [hands[0]?.[0]]) &&
      waysToMake(hands).some(
        ({ second, draws }) => comeAt(count + 1 + place, [second]) && comeAt(from, draws),
      )
    );
  });
  const [up, hole, ...draws] = dealer;
  return seatsFit && comeAt(count, [up]) && comeAt(2 * count + 1, [hole]) && comeAt(next, draws);
}

interface Way {
  /** The card that made the first two. */
  second: string | undefined;
  draws: (string | undefined)[];
}

/** Each order of splits that ends in these hands. A split draws for both halves at once. */
function waysToMake(hands: string[][]): Way[] {
  if (hands.length === 1) return hands.map(([, second, ...draws]) => ({ second, draws }));
  return hands.slice(1).flatMap(([second], at) =>
    waysToMake(hands.slice(0, at + 1)).flatMap((left) =>
      waysToMake(hands.slice(at + 1)).map((right) => ({
        second,
        draws: [left.second, right.second, ...left.draws, ...right.draws],
      })),
    ),
  );
}

function without(cards: readonly string[], held: string[]): string[] {
  const rest = [...cards];
  for (const card of held) rest.splice(rest.indexOf(card), 1);
  return rest;
}
