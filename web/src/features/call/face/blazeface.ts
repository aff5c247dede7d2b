// Turns the output of MediaPipe's short-range BlazeFace model into one head.

/** The side of the square picture that the model takes, in pixels. */
export const SIDE = 128;

/** Lengths are fractions of the picture's longer side, and positions are from its centre. */
export interface Head {
  /** The middle of the brow. */
  x: number;
  y: number;
  width: number;
  /** Clockwise, in radians. */
  tilt: number;
}

/** A score of about 60%. */
const LEAST_LOGIT = 0.4;
/** From the eyes up to the brow, as a share of the way from the mouth up to the eyes. */
const BROW = 0.45;
/** Each guess is a box (centre, size), then six points: two eyes, nose, mouth, two ears. */
const NUMBERS = 16;

/** Each guess is relative to a cell's centre: two a cell on a fine grid, six on a coarse one. */
const anchors = (
  [
    [16, 2],
    [8, 6],
  ] as const
).flatMap(([cells, guesses]) =>
  Array.from({ length: cells * cells * guesses }, (_, n) => {
    const cell = Math.floor(n / guesses);
    return [cell % cells, Math.floor(cell / cells)].map((at) => (at + 0.5) / cells - 0.5);
  }),
);

/** RGBA bytes as the model's RGB, from -1 to 1. */
export function toInput(rgba: Uint8ClampedArray): Float32Array {
  const input = new Float32Array(SIDE * SIDE * 3);
  for (let n = 0; n < input.length; n++) input[n] = (rgba[n + Math.floor(n / 3)] ?? 0) / 127.5 - 1;
  return input;
}

export function toHead([guesses, logits]: Float32Array[]): Head | null {
  if (!guesses || !logits) return null;
  const best = logits.indexOf(Math.max(...logits));
  if ((logits[best] ?? 0) < LEAST_LOGIT) return null;

  const length = (guess: number, n: number) => (guesses[guess * NUMBERS + n] ?? 0) / SIDE;
  const place = (guess: number, n: number) => length(guess, n) + (anchors[guess]?.[n % 2] ?? 0);
  const width = length(best, 2);
  const apart = (guess: number) =>
    Math.hypot(place(guess, 0) - place(best, 0), place(guess, 1) - place(best, 1));
  // The mean of all the good guesses at the same face trembles less than the best alone.
  const same = [...logits.keys()].filter((n) => (logits[n] ?? 0) > 0 && apart(n) <= width / 3);
  const mean = (n: number) => same.reduce((sum, guess) => sum + place(guess, n), 0) / same.length;

  const eyes = { x: (mean(4) + mean(6)) / 2, y: (mean(5) + mean(7)) / 2 };
  return {
    x: eyes.x + (eyes.x - mean(10)) * BROW,
    y: eyes.y + (eyes.y - mean(11)) * BROW,
    width,
    tilt: Math.atan2(mean(7) - mean(5), mean(6) - mean(4)),
  };
}
