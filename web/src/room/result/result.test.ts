import { expect, test } from "vitest";
import type { GameResult, Table } from "../../protocol";
import type { Rect } from "../../table/arrange";
import { lastPlace, moodOf, onSteps, seatsToDraw } from "./ending";
import { places } from "./places";

/** Seat n has the nth place given. */
function resultOf(ranking: number[], changes: Partial<GameResult> = {}): GameResult {
  const standings = ranking.map((place, seat) => ({ seat, place }));
  const winners = standings.flatMap(({ seat, place }) => (place === 1 ? seat : []));
  return { standings, winners, solo: null, ...changes } as GameResult;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

test.each([
  ["a duel", [1, 2], [0, 1], [1]],
  ["a draw", [1, 1], [], []],
  ["a shared win", [1, 1, 3, 4], [0, 1, 2], [3]],
  ["a shared third and last place", [1, 2, 3, 3], [0, 1], [2, 3]],
  ["three in second place", [1, 2, 2, 2, 5], [0], [4]],
  ["more winners than steps", [1, 1, 1, 1, 5], [], [4]],
])("who has a step, and who is last, in %s", (_, ranking, steps, last) => {
  const result = resultOf(ranking);
  expect(onSteps(result, upTo(ranking.length))).toEqual(steps);
  expect(lastPlace(result)).toEqual(last);
});

test("an abandoned game has no steps and no last place", () => {
  const result = resultOf([1, 2, 3], { winners: [] });
  expect([onSteps(result, upTo(3)), lastPlace(result)]).toEqual([[], []]);
});

test("winners and losers look it, alone too", () => {
  const result = resultOf([1, 2, 3]);
  expect(upTo(4).map((seat) => moodOf(result, seat))).toEqual(["pleased", "calm", "sorry", "calm"]);
  const lost = resultOf([1], { winners: [], solo: "lost" });
  expect([moodOf(lost, 0), lastPlace(lost)]).toEqual(["sorry", []]);
});

test("leavers give way to a newcomer, but a winner does not", () => {
  const drawn = (...left: boolean[]): number[] => {
    const table = { seats: left.map((left) => ({ left })), you: null, room: { rail: [] } };
    return seatsToDraw(table as unknown as Table, resultOf([1, 2, 3]));
  };
  expect(drawn(true, true, false)).toEqual([0, 1, 2]);
  expect(drawn(true, true, false, false)).toEqual([0, 2, 3]);
});

/** Every way to rank `count` players, ties included. */
function rankings(count: number): number[][] {
  if (count === 1) return [[1]];
  return rankings(count - 1).flatMap((rest) => [
    [...rest, count],
    [...rest, rest.at(-1) ?? 1],
  ]);
}

const area = ({ width, height }: Rect): number => width * height;
const overlap = (a: Rect, b: Rect): number =>
  Math.max(0, Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top));

test.each([
  [240, 215],
  [312, 200],
  [382, 450],
  [1110, 470],
])("in %i by %i every ranking fits, and the winners' faces are largest", (width, height) => {
  const box = { left: 0, top: 0, width, height };
  for (const ranking of upTo(8).flatMap((n) => rankings(n + 1))) {
    const spots = places(resultOf(ranking), upTo(ranking.length), box);
    expect(spots.map(({ seat }) => seat)).toEqual(upTo(ranking.length));
    const rects = spots.flatMap(({ tile, step }) => (step ? [tile, step] : [tile]));
    const astray = rects.filter(
      (rect, n) =>
        area(rect) - overlap(rect, box) > 0.01 ||
        rects.slice(0, n).some((other) => overlap(rect, other) > 0.01),
    );
    expect(astray, `${ranking}`).toEqual([]);
    // More than three winners share the box evenly with the others.
    if (ranking[3] === 1) continue;
    const sizes = (won: boolean): number[] =>
      spots.flatMap(({ seat, tile }) => ((ranking[seat] === 1) === won ? area(tile) : []));
    expect(Math.min(...sizes(true)), `${ranking}`).toBeGreaterThan(Math.max(...sizes(false)));
  }
});
