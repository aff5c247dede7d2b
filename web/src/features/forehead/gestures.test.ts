import { beforeEach, expect, test, vi } from "vitest";
import { Fingers, type Gesture, HOLD_MS, unturned } from "./gestures";

let heard: Gesture[];
let fingers: Fingers;
const START = { x: 100, y: 100 };

beforeEach(() => {
  vi.useFakeTimers();
  heard = [];
  fingers = new Fingers((gesture) => heard.push(gesture));
});

test.each([
  [10, 15, 0, "tap"],
  [20, -60, 0, "up"],
  [-20, 60, 0, "down"],
  [0, 35, 0, "unclear"],
  [90, -60, 0, "unclear"],
  [0, 60, 180, "up"],
  [60, 0, 90, "up"],
  [60, 0, 270, "down"],
])("a finger that moves %i, %i on a drawing turned %i° is %s", (x, y, turn, gesture) => {
  fingers.press(1, unturned(START, turn));
  fingers.lift(1, unturned({ x: START.x + x, y: START.y + y }, turn));
  vi.runAllTimers();
  expect(heard).toEqual([gesture]);
});

test("two fingers that land and lift apart are one gesture, and a palm is none", () => {
  for (const ids of [[1, 2], [1, 2, 3], [4]]) {
    for (const id of ids) fingers.press(id, START);
    for (const id of ids) fingers.lift(id, START);
  }
  expect(heard).toEqual(["twoFingers", "unclear", "tap"]);
});

test("a long press is heard before the finger lifts, and a slow swipe is not one", () => {
  fingers.press(1, START);
  vi.advanceTimersByTime(HOLD_MS);
  expect(heard).toEqual(["hold"]);
  fingers.lift(1, START);
  fingers.press(2, START);
  fingers.move(2, { x: 100, y: 60 });
  vi.advanceTimersByTime(HOLD_MS);
  fingers.lift(2, { x: 100, y: 0 });
  expect(heard).toEqual(["hold", "up"]);
});
