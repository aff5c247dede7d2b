import { expect, test } from "vitest";
import { Framing } from "./framing";
import { pace } from "./pace";

const WIDE: [number, number] = [640, 480];
const head = (x: number, y: number, width = 0.25) => ({ x, y, width, tilt: 0 });

test("a small face is framed larger, with the card on its brow", () => {
  const { video, card } = new Framing().next(head(0.1, -0.1), WIDE, 0, true);
  expect(video.zoom).toBeCloseTo(1.56);
  expect([card?.x, card?.y]).toEqual([expect.closeTo(0), expect.closeTo(-0.16)]);
});

test("the card moves at once, and the picture only drifts", () => {
  const framing = new Framing();
  const before = framing.next(head(0, -0.1), WIDE, 0, true);
  const after = framing.next(head(0.08, -0.1), WIDE, 100, true);
  expect(after.card?.x).toBeGreaterThan(0.15);
  expect(Math.abs(after.video.x - before.video.x)).toBeLessThan(0.01);
});

test("the picture always covers the tile, and the card stays in its seat", () => {
  for (const size of [WIDE, [480, 640], [1280, 720]] as Array<[number, number]>) {
    const framing = new Framing();
    for (let n = 0; n < 500; n++) {
      const seen = head(Math.sin(n * 1.7) / 2, Math.cos(n * 0.9) / 2, 0.05 + (n % 9) / 10);
      const { video, card } = framing.next(seen, size, n * 300, true);
      const [width = 0, height = 0] = size.map((side) => (side / Math.min(...size)) * video.zoom);
      expect(width / 2 - Math.abs(video.x)).toBeGreaterThan(0.4999);
      expect(height / 2 - Math.abs(video.y)).toBeGreaterThan(0.4999);
      expect((card?.y ?? -1) - 0.7 * (card?.scale ?? 1)).toBeGreaterThan(-0.9001);
    }
  }
});

test("the card outlasts a missed look, and rests once the face is gone", () => {
  const framing = new Framing();
  framing.next(head(0, 0), WIDE, 0, true);
  expect(framing.next(null, WIDE, 300, true).card).not.toBeNull();
  expect(framing.next(null, WIDE, 2000, true).card).toBeNull();
});

test("a slow device rests the cards, and one hiccup does not", () => {
  expect(pace([10, 10, 10], 1)).toEqual({ roundMs: 66, tooSlow: false });
  expect(pace([10, 900, 10], 8)).toEqual({ roundMs: 200, tooSlow: false });
  expect(pace([50, 60, 55], 2).tooSlow).toBe(false);
  expect(pace([50, 60, 55], 8).tooSlow).toBe(true);
});
