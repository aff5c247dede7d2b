import { expect, test } from "vitest";
import vectors from "../../../crates/games/tests/deal_vectors.json";
import { cardsOf, commitmentTo, shuffled } from "./shuffle";

test.each(vectors)(
  "the published vector for $game, shuffle $shuffle",
  ({ deal, shuffle, cards }) => {
    // Each vector lists all its cards, so it also says what the deck was made of.
    const dealt = cards.split(" ");
    const ranks = new Set(dealt).size / 4;
    const deck = cardsOf("SHDC".repeat(dealt.length / (4 * ranks)), ranks);
    expect(commitmentTo(deal.server_seed)).toBe(deal.commitment);
    expect(shuffled(deal, shuffle, deck)).toEqual(dealt);
  },
);
