import { expect, test } from "vitest";
import type { Event } from "../../protocol";
import { lastRound } from "./round";
import { notesOf } from "./voice";

const started: Event = { kind: "game_started" };
const ended = (cards: Array<string | null>, chips: number[]): Event =>
  ({ kind: "round_ended", cards, chips }) as Event;
const first = ended(["3S", "9H"], [0, 60]);

test("the last round's change leaves out a fresh stack, and an earlier game", () => {
  expect(lastRound([started, first], 0, 30)).toEqual({ card: "3S", left: 0, change: -30 });
  const fresh: Event = { kind: "fresh_stack", seat: 0, chips: 30 };
  const second = ended(["AD", "2C"], [26, 64]);
  expect(lastRound([started, first, fresh, second], 0, 30)?.change).toBe(-4);
  expect(lastRound([started, first, started], 0, 30)).toBeNull();
});

test("a short log gives no change, and a round that was sat out gives nothing", () => {
  expect(lastRound([first], 1, 30)).toEqual({ card: "9H", left: 60, change: null });
  expect(lastRound([started, first, ended([null, "2C"], [0, 60])], 0, 30)).toBeNull();
});

test("tones count a price in hundreds, tens and ones, one after another", () => {
  const beeps = notesOf("turn", 123).slice(notesOf("turn").length);
  expect(beeps.map(([pitch]) => pitch)).toEqual([196, 330, 330, 880, 880, 880]);
  for (const [n, [, start, length]] of beeps.entries())
    expect(start + length).toBeLessThan(beeps[n + 1]?.[1] ?? Infinity);
});
