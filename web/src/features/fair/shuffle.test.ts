import { expect, test } from "vitest";
import vectors from "../../../../games/tests/deal_vectors.json";
import { BLACKJACK_SHOE, commitmentTo, POKER_DECK, shuffled } from "./shuffle";

test.each(vectors)("the published vector for $game, shuffle $shuffle", (vector) => {
  const start = vector.game === "blackjack" ? BLACKJACK_SHOE : POKER_DECK;
  expect(commitmentTo(vector.deal.server_seed)).toBe(vector.deal.commitment);
  expect(shuffled(vector.deal, vector.shuffle, start).join(" ")).toBe(vector.cards);
});
