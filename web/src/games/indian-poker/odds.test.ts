import { expect, test } from "vitest";
import { countOuts } from "./odds";
import { HIGH, HOLDEM } from "./ranking.testing";

test("the cards that beat the rival's are counted without those already seen", () => {
  expect(countOuts("AS", { ...HIGH, seen: [] })).toEqual({ unseen: 39, higher: 36 });
  expect(countOuts("10H", { ...HIGH, seen: [] })).toEqual({ unseen: 39, higher: 0 });
  const seen = ["10D", "7S", "AH", "8H"];
  expect(countOuts("7C", { ...HIGH, seen })).toEqual({ unseen: 35, higher: 10 });
  expect(countOuts("10H", { ...HOLDEM, seen: [] })).toEqual({ unseen: 37, higher: 14 });
});
