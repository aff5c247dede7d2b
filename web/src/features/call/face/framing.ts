// Where the video and the card go in a square tile. The card keeps up with the head; the video
// drifts after it, as a camera operator would, so that a face fills even a tiny tile.

import type { Head } from "./blazeface";

/** Lengths are fractions of the tile's side, and positions are from its centre. */
export interface Layout {
  video: { x: number; y: number; zoom: number };
  /** The middle of the card's lower edge. Null while it rests at the top of the tile. */
  card: { x: number; y: number; tilt: number; scale: number } | null;
}

export const AT_REST: Layout = { video: { x: 0, y: 0, zoom: 1 }, card: null };

const FACE_WIDTH = 0.52;
const BROW_Y = -0.16;
const MOST_ZOOM = 2;
const DRIFT_MS = 2500;
/** A blink of the detector, or a hand before the face, does not drop the card. */
const PATIENCE_MS = 800;
/** The card's height, and the room that a seat leaves for it above the tile's centre. */
const CARD_HEIGHT = 0.7;
const HEADROOM = 0.9;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export class Framing {
  #layout = AT_REST;
  #seenAt: number | null = null;

  /** `drifts` is false for a viewer who asks for less motion. */
  next(head: Head | null, size: [number, number], nowMs: number, drifts: boolean): Layout {
    const since = nowMs - (this.#seenAt ?? Number.NEGATIVE_INFINITY);
    if (!head) {
      if (since > PATIENCE_MS)
        this.#layout = since > 4 * DRIFT_MS ? AT_REST : { ...this.#layout, card: null };
      return this.#layout;
    }
    this.#seenAt = nowMs;
    // At zoom 1 the picture's shorter side fills the tile.
    const [width, height] = [size[0] / Math.min(...size), size[1] / Math.min(...size)];
    const long = Math.max(width, height);
    const share = drifts ? 1 - Math.exp(-since / DRIFT_MS) : 0;
    const toward = (from: number, to: number): number => from + (to - from) * share;
    const was = this.#layout.video;

    const zoom = toward(was.zoom, clamp(FACE_WIDTH / (head.width * long), 1, MOST_ZOOM));
    const brow = { x: head.x * long * zoom, y: head.y * long * zoom };
    const slack = (side: number): number => (side * zoom - 1) / 2;
    // A quick move may not take the face out of the tile, nor may the picture's edge come into it.
    const pan = (from: number, aim: number, at: number, side: number): number =>
      clamp(
        clamp(toward(from, aim - at), aim - at - 0.25, aim - at + 0.25),
        -slack(side),
        slack(side),
      );
    const video = { x: pan(was.x, 0, brow.x, width), y: pan(was.y, BROW_Y, brow.y, height), zoom };

    const y = clamp(brow.y + video.y, -0.42, 0.4);
    const card = {
      x: clamp(brow.x + video.x, -0.4, 0.4),
      y,
      tilt: clamp(head.tilt, -0.6, 0.6),
      scale: Math.min((HEADROOM + y) / CARD_HEIGHT, 0.92),
    };
    this.#layout = { video, card };
    return this.#layout;
  }
}
