import { expect, test } from "vitest";
import { scenes } from "./scenes";
import type { BlackjackView } from "./view";

test("the dealer's turn shows the server's totals, and holds the pay back until the end", () => {
  const settled = {
    kind: "hand_settled",
    dealer: { cards: ["AS", "5H", "KD", "2C"], total: 18, soft: false, natural: false },
    dealer_totals: [11, 16, 16, 18].map((total, at) => ({ total, soft: at < 2 })),
    hands: [[{ verdict: "win" }]],
    paid: [10],
  };
  const events = [{ kind: "stood" }, settled, { kind: "betting_opened" }];
  const next = { events, seats: [{ chips: 35 }] } as unknown as BlackjackView;
  expect(scenes(next).map(({ table }) => table.events.length)).toEqual([1, 1, 1, 1, 2]);
  const shown = scenes(next).map(({ table: { dealer, seats } }) => [
    dealer?.cards.join(),
    dealer?.total,
    dealer?.soft,
    seats[0]?.chips,
  ]);
  expect(shown).toEqual([
    ["AS,", 11, true, 25],
    ["AS,5H", 16, true, 25],
    ["AS,5H,KD", 16, false, 25],
    ["AS,5H,KD,2C", 18, false, 25],
    ["AS,5H,KD,2C", 18, false, 35],
  ]);
});

test("a hand keeps its own number and count, though a shuffle and the game's end follow it", () => {
  const settled = {
    kind: "hand_settled",
    dealer: { cards: ["KS", "5H", "4D"] },
    dealer_totals: [],
    hands: [[{ cards: ["9S", "7H", "QD"] }]],
    paid: [0],
  };
  const previous = {
    cards_left: 106,
    dealer: { cards: ["KS", null] },
    seats: [{ hands: [{ cards: ["9S", "7H"] }] }],
  } as BlackjackView;
  const events = [settled, { kind: "hand_started" }, { kind: "shoe_shuffled" }];
  const over = { phase: "over", round: 9, last_round: true, cards_left: 208, seats: [{}] };
  const shown = scenes({ ...over, events } as unknown as BlackjackView, previous);
  expect(shown.map(({ table }) => table.cards_left)).toEqual([105, 105, 104, 104]);
  for (const { table } of shown) expect(table).toMatchObject({ round: 8, last_round: false });
});
