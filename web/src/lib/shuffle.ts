// The method `facecard-deal-1` of docs/fair-deal.md. The hashes come from a library because
// `crypto.subtle` is missing on plain http.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { GameResult } from "../protocol";

export type Deal = GameResult["deal"];

export const METHOD = "facecard-deal-1";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** The first `ranks` cards of each suit, in the order that a shuffle starts from. */
export const cardsOf = (suits: string, ranks: number): readonly string[] =>
  [...suits].flatMap((suit) => RANKS.slice(0, ranks).map((rank) => rank + suit));

export const newSeed = (): string => bytesToHex(randomBytes(32));

export const isSeed = (text: unknown): boolean =>
  typeof text === "string" && /^[0-9a-f]{64}$/.test(text);

export const commitmentTo = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** `cards` in the order of the game's shuffle number `shuffle`, top card first. */
export function shuffled(deal: Deal, shuffle: number, cards: readonly string[]): string[] {
  const order = [...cards];
  const stream = words(deal, shuffle);
  for (let last = order.length - 1; last > 0; last--) {
    const choices = last + 1;
    let word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % choices)) word = stream.next().value;
    const other = word % choices;
    [order[last], order[other]] = [order[other] as string, order[last] as string];
  }
  return order;
}

function* words(deal: Deal, shuffle: number): Generator<number, never> {
  const key = hexToBytes(deal.server_seed);
  const seeds = deal.player_seeds.map((seed) => seed ?? "").join(",");
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(`${METHOD}:${seeds}:${shuffle}:${block}`));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < bytes.length; at += 4) yield view.getUint32(at);
  }
}
