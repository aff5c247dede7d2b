import { expect, test } from "vitest";
import type { Table } from "../../protocol";
import type { Talk } from "./duelTexts";
import { moodOf, remarkOf, stanceOf } from "./mood";

const talk: Talk = {
  hello: "hello",
  startled: "startled",
  pleased: ["pleased", "pleased again"],
  sorry: ["sorry", "sorry again"],
  winner: "winner",
  loser: "loser",
};

const table = (changes: object = {}) =>
  ({
    phase: "playing",
    you: 0,
    to_act: 0,
    round: 1,
    pot: 2,
    events: [],
    challenge: { expression: "grin" },
    seats: [{ bet: 0 }, { bet: 0 }],
    room: { settings: { chips: 30 } },
    ...changes,
  }) as unknown as Table;

const revealed = (winners: number[], changes: object = {}) =>
  table({ to_act: null, events: [{ kind: "round_ended", winners }], ...changes });

test("the round's expression gives way to suspense, and then to the result", () => {
  const over = table({ phase: "over", result: { winners: [1] } });
  const inScene = (table: Table, suspense = false) => moodOf(table, { table, ms: 1, suspense });
  expect([
    moodOf(table(), null),
    inScene(table(), true),
    inScene(revealed([0])),
    inScene(revealed([])),
    moodOf(over, null),
  ]).toEqual(["grin", "tense", "sorry", "calm", "pleased"]);
});

test("a character leans in at a fair amount, and starts at a large one", () => {
  const stances = [null, 4, 5, 11, 12].map((chips) => stanceOf(table(), chips));
  expect(stances).toEqual(["easy", "easy", "keen", "keen", "startled"]);
});

test("it greets once, and remarks only on what is large", () => {
  expect([
    remarkOf(table(), "calm", "easy", talk),
    remarkOf(table({ round: 2 }), "grin", "keen", talk),
    remarkOf(table({ round: 2 }), "grin", "startled", talk),
    remarkOf(revealed([1]), "pleased", "easy", talk),
    remarkOf(revealed([1], { pot: 8 }), "pleased", "easy", talk),
    remarkOf(table({ phase: "over" }), "sorry", "easy", talk),
  ]).toEqual(["hello", null, "startled", null, "pleased again", "loser"]);
});
