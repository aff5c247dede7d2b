import { expect, test } from "vitest";
import { winningRanks } from "./ranking";
import { HOLDEM, LOW } from "./ranking.testing";
import type { RoundView } from "./view";

function winning(terms: object, rivals: object[], seen: string[] = []): string | undefined {
  const table = { you: 0, ...terms, seen, seats: [{ card: null }, ...rivals] };
  return winningRanks(table as unknown as RoundView)?.join(" ");
}

test("the winning ranks beat the best rival who is still in", () => {
  expect(winning(HOLDEM, [{ card: "10S" }, { card: "4S" }])).toBe("6 3 5");
  expect(winning(HOLDEM, [{ card: "10S" }, { card: "6S", folded: true }])).toBe("6 3 5 4");
  expect(winning(HOLDEM, [{ card: "6S" }])).toBe("");
  expect(winning(LOW, [{ card: "3S" }, { card: "9S" }])).toBe("A 2");
});

test("a rank whose four cards are all in view cannot be yours", () => {
  const rivals = [{ card: "4S" }, { card: "5D", folded: true }];
  expect(winning(HOLDEM, rivals, ["5S", "5H"])).toBe("6 3");
});

test("someone who sees no card, or has no seat, is told nothing", () => {
  expect(winning({ ...HOLDEM, you: null }, [{ card: "4S" }])).toBeUndefined();
  expect(winning(HOLDEM, [{ card: null }])).toBeUndefined();
});
