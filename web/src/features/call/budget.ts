// Shares a player's upload among those who watch them.

import type { Size } from "./tiles";

/** All that a player uploads, in bits a second, with a margin under 1.5 Mbit/s. */
const UPLOAD = 1_400_000;
export const AUDIO_BITRATE = 24_000;
/** The headers of 50 audio packets a second, with reports and connectivity checks. */
const OVERHEAD = 40_000;
/** Video's own headers and repairs take the rest. */
const VIDEO_SHARE = 0.9;
/** A picture that is stretched this little looks no worse. */
const STRETCH = 1.1;
/** For a viewer that does not say how large it shows the picture. */
const UNTOLD_LINES = 480;
/** The most that a strained processor is asked to encode. */
const HOT = { lines: 360, frames: 12 };
/** The players come first, so the big screen gets no more than this, however large it is. */
const SCREEN_LINES = 360;

interface Step {
  /** Pixels on the picture's shorter side. */
  lines: number;
  frames: number;
  /** In bits a second: below `least` the next step looks better, and above `most` nothing is gained. */
  least: number;
  most: number;
}

const SMALLEST: Step = { lines: 120, frames: 15, least: 0, most: 70_000 };
const STEPS: Step[] = [
  SMALLEST,
  { lines: 180, frames: 15, least: 90_000, most: 150_000 },
  { lines: 240, frames: 20, least: 170_000, most: 260_000 },
  { lines: 360, frames: 24, least: 280_000, most: 500_000 },
  { lines: 480, frames: 24, least: 600_000, most: 800_000 },
  { lines: 720, frames: 24, least: 900_000, most: 1_200_000 },
];

export interface VideoBudget {
  active: boolean;
  maxBitrate: number;
  maxFramerate: number;
  scaleResolutionDownBy: number;
}

/** The size that the big screen counts as, whatever it says. */
export function onScreen([width, height]: Size = [SCREEN_LINES, SCREEN_LINES]): Size {
  return [Math.min(width, SCREEN_LINES), Math.min(height, SCREEN_LINES)];
}

/** What each viewer is sent, given the size that each has to cover, if it has said. */
export function videoBudgets(
  shown: Array<Size | undefined>,
  camera: Size,
  hot: boolean,
): VideoBudget[] {
  const cameraLines = Math.min(...camera);
  const wishes = shown.map((size) => {
    const needed = size ? linesToCover(size, camera) : UNTOLD_LINES;
    const lines = Math.min(needed, cameraLines, hot ? HOT.lines : Number.POSITIVE_INFINITY);
    return lines > 0 ? (STEPS.find((step) => step.lines * STRETCH >= lines) ?? STEPS.at(-1)) : null;
  });
  const pool = (UPLOAD - shown.length * (AUDIO_BITRATE + OVERHEAD)) * VIDEO_SHARE;
  const ceiling = fairCeiling(
    wishes.map((wish) => wish?.most ?? 0),
    pool,
  );
  return wishes.map((wish) => {
    const { lines, most } = wish ?? SMALLEST;
    const maxBitrate = Math.floor(Math.min(most, ceiling));
    const step = STEPS.findLast((it) => it.lines <= lines && it.least <= maxBitrate) ?? SMALLEST;
    return {
      active: Boolean(wish),
      maxBitrate,
      maxFramerate: hot ? HOT.frames : step.frames,
      scaleResolutionDownBy: Math.max(cameraLines / step.lines, 1),
    };
  });
}

/** A tile crops the picture to its own shape, so the side that is enlarged more decides. */
function linesToCover([width, height]: Size, camera: Size): number {
  if (width === 0 || height === 0) return 0;
  return Math.min(...camera) * Math.max(width / camera[0], height / camera[1]);
}

/** The most that any one may have, when those who want less leave the rest to the others. */
function fairCeiling(wants: number[], pool: number): number {
  let left = pool;
  for (const [served, want] of wants.toSorted((a, b) => a - b).entries()) {
    const share = left / (wants.length - served);
    if (want > share) return share;
    left -= want;
  }
  return Number.POSITIVE_INFINITY;
}
