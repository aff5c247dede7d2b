/** The detector gets at most this share of one core. */
const DUTY = 0.4;
const FASTEST_ROUND_MS = 66;
/** A card that follows later than this looks broken, so it rests instead. */
const SLOWEST_ROUND_MS = 600;
const RETRY_MS = 5000;

export interface Pace {
  /** From one look at a face to the next. */
  roundMs: number;
  tooSlow: boolean;
}

/** How often to look at each face, from what the latest looks cost. */
export function pace(costsMs: number[], faces: number): Pace {
  const round = (cost: number): number => (cost * Math.max(faces, 1)) / DUTY;
  // Judged by the best look, so that one hiccup does not stop the cards.
  if (costsMs.length >= 3 && round(Math.min(...costsMs)) > SLOWEST_ROUND_MS) {
    return { roundMs: RETRY_MS, tooSlow: true };
  }
  const median = costsMs.toSorted((a, b) => a - b)[(costsMs.length - 1) >> 1] ?? 0;
  return { roundMs: Math.max(FASTEST_ROUND_MS, round(median)), tooSlow: false };
}
