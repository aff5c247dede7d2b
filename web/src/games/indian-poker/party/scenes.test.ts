import { expect, test } from "vitest";
import { HIGH, HOLDEM } from "../ranking.testing";
import type { PartyView } from "../view";
import { scenes } from "./scenes";

test("a reveal has its own round's chips, scores, terms, guesses and count, whatever has been dealt since", () => {
  const next = {
    round: 5,
    last_round: true,
    seen: [],
    room: { settings: { chips: 10 } },
    ...HIGH,
    ante: 2,
    next: null,
    events: [
      { kind: "guessed", seat: 1, rank: 2 },
      {
        kind: "round_ended",
        round: 4,
        ...HOLDEM,
        cards: ["9S", "2H", null],
        chips: [20, 0, 10],
        folded: [],
        pot: 4,
      },
      { kind: "round_scored", scores: [10, -10, 0] },
      { kind: "fresh_stack", seat: 1, chips: 10 },
      { kind: "deck_shuffled" },
      { kind: "round_started", round: 5, order: "high", ante: 2 },
    ],
    seats: [19, 9, 9, 9].map((chips) => ({ chips, score: -99, dealt_in: true })),
  } as unknown as PartyView;
  const previous = { round: 4, ante: 1, seen: ["AS", "3D"], seats: [{ guess: 7 }] };
  const [scene, ...others] = scenes(next, previous as PartyView);
  expect(others).toEqual([]);
  expect(scene?.table).toMatchObject({
    round: 4,
    last_round: false,
    seen: ["AS", "3D", "9S", "2H", "4C", "5C"],
    cards_left: 34,
    ...HOLDEM,
    ante: 1,
    next: { order: "high", ante: 2 },
  });
  expect(scene?.table.seats).toMatchObject([
    { card: "9S", chips: 20, score: 10, dealt_in: true, guess: 7 },
    { card: "2H", chips: 0, score: -10, dealt_in: true, guess: 2 },
    { card: null, chips: 10, score: 0, dealt_in: false },
    { card: null, chips: 10, score: 0, dealt_in: false },
  ]);
});
