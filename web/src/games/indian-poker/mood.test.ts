import { expect, test } from "vitest";
import { moodOf } from "./mood";
import type { RoundView } from "./view";

/** Reading a card fails the test. */
const seat = (changes: object = {}): object =>
  Object.defineProperty({ chips: 20, bet: 0, folded: false, ...changes }, "card", {
    get: () => expect.unreachable("a face read a card"),
  });

function moods(seats: object[], changes: object = {}): string {
  const table = { phase: "playing", to_act: 0, clock: {}, events: [], seats, ...changes };
  return seats.map((_, index) => moodOf(table as unknown as RoundView, index)).join(" ");
}

test("faces follow the turn, and rest once they have folded", () => {
  const seats = [seat(), seat(), seat({ folded: true }), seat({ knocked_out: true, chips: 0 })];
  expect(moods(seats)).toBe("thinking watching resting calm");
});

test("they flinch at an all-in, and at a bet that would take all they have", () => {
  expect(moods([seat(), seat({ chips: 0, bet: 5 }), seat()])).toBe("startled tense startled");
  expect(moods([seat({ chips: 5 }), seat({ bet: 5 }), seat()])).toBe("startled watching watching");
});

test("nothing tells who won until the flip, and then the loser stops smiling", () => {
  const seats = [seat(), seat({ chips: 0 }), seat({ folded: true })];
  expect(moods(seats, { to_act: null, suspense: true })).toBe("tense tense resting");
  const events = [{ kind: "round_ended", ending: "showdown", winners: [0] }];
  expect(moods(seats, { to_act: null, events })).toBe("pleased sorry resting");
});
