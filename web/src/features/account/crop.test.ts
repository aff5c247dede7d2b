import { expect, test } from "vitest";
import { CENTRED, dragged, square } from "./crop";

const portrait = { width: 3000, height: 4000 };

test("the first crop is the largest square, in the middle", () => {
  expect(square(portrait, CENTRED)).toEqual({ left: 0, top: 500, side: 3000 });
});

test("the photo follows the finger", () => {
  const zoomed = { ...CENTRED, zoom: 2 };
  const { left, top } = square(portrait, dragged(portrait, zoomed, 0.25, -0.5));
  expect([left, top]).toEqual([750 - 375, 1250 + 750]);
});

test("no drag leaves the photo", () => {
  expect(square(portrait, dragged(portrait, CENTRED, 9, -9))).toEqual({
    left: 0,
    top: 1000,
    side: 3000,
  });
});
