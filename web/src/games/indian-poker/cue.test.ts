import { expect, test } from "vitest";
import { cue } from "./cue";
import { HIGH, LOW } from "./ranking.testing";
import type { RoundView } from "./view";

const table = (changes: object = {}, chips = [9, 9]) =>
  ({
    ...HIGH,
    you: 0,
    round: 1,
    events: [],
    seats: chips.map((chips) => ({ chips })),
    ...changes,
  }) as unknown as RoundView;

const ended = (ending: string, winner: number, terms: object = HIGH): RoundView => {
  const folded = ending === "fold" ? [1 - winner] : [];
  return table({
    events: [
      { ...terms, kind: "round_ended", ending, cards: ["9S", "2S"], winners: [winner], folded },
    ],
  });
};

test("an all-in sounds once", () => {
  const allIn = table({}, [9, 0]);
  expect([cue(table(), allIn), cue(allIn, allIn)]).toEqual(["allIn", null]);
});

test("everyone hears a steal, and only the winner a win", () => {
  const ends = [ended("fold", 1), ended("fold", 1, LOW), ended("fold", 0), ended("showdown", 0)];
  expect(ends.map((end) => cue(table(), end))).toEqual(["steal", null, "take", "take"]);
});

test("a twist and the last round are heard as they begin", () => {
  const last = table({ round: 2, last_round: true });
  expect([cue(table(), table({ ...LOW, round: 2 })), cue(table(), last), cue(last, last)]).toEqual([
    "twist",
    "lastRound",
    null,
  ]);
});
