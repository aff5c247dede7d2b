import { expect, test } from "vitest";
import { lengthOf, planFor } from "./estimate";

test.each([
  [24, 3, 4, 3, 4],
  [5, 7, 16, 2, 4],
  [15, 3, 16, 3, 8],
  [16, 3, 16, 3, 16],
  [9, 3, 0, 3, 0],
  [9, 0, 4, 0, 9],
])(
  "%i players who ask for %i rounds and a cut of %i get %i and %i",
  (players, swiss, cut, ...plan) => {
    expect(Object.values(planFor(players, swiss, cut))).toEqual(plan);
  },
);

test("a night is its rounds and the pauses between them", () => {
  // Five rounds of twenty hands, or of a minute's wait, three banks and a last hand.
  expect(lengthOf(planFor(24, 3, 4), 180, false)).toEqual({ usual: 26, longest: 54 });
  // Nine players need four knockout rounds, and Hold'em has ten hands.
  expect(lengthOf(planFor(9, 0, 4), 180, true).usual).toBe(11);
});

test("a short bank ends a duel before the deck does", () => {
  expect(lengthOf(planFor(4, 1, 0), 30, false)).toEqual({ usual: 2, longest: 3 });
});
