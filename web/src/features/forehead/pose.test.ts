import { expect, test } from "vitest";
import { isLowered, isUpright, type Pose, poseOf, topEdge } from "./pose";

const held = (alpha: number | null, beta: number, gamma = 0): Pose =>
  poseOf({ alpha, beta, gamma });
const raised = held(180, 80);

test.each([
  ["on a forehead", raised, true],
  ["leaning on a glass", held(0, 68), true],
  ["upside down", held(0, -85), true],
  ["on its side", held(0, 5, 85), true],
  ["being read", held(0, 55), false],
  ["flat", held(0, 0), false],
  ["face down", held(0, 180), false],
])("a phone %s is upright or not", (_, pose, upright) => {
  expect(isUpright(pose)).toBe(upright);
});

test.each([
  ["a nod", held(180, 125), false],
  ["a look at each neighbour", held(290, 80), false],
  ["the jump of the angles at upright", held(120, 90, 60), false],
  ["a look at the screen", held(180, 45), true],
  ["a drop of the hand", held(180, 150), true],
  ["a turn to face its owner, still upright", held(10, 85), true],
  ["no heading", held(null, 85), false],
])("%s covers the card or not", (_, pose, covers) => {
  expect(isLowered(pose, raised)).toBe(covers);
});

test("the top edge follows the sky, but not a wobble or a flat phone", () => {
  const edges = [held(0, 80), held(0, 0, -80), held(0, -80), held(0, 0, 80)];
  expect(edges.map((pose) => topEdge(pose, 0))).toEqual([0, 90, 180, 270]);
  const askew = held(0, 42, -89);
  expect([0, 90].map((before) => topEdge(askew, before))).toEqual([0, 90]);
  expect(topEdge(held(0, -5), 0)).toBe(0);
});
