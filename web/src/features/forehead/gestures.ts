/** `unclear` is a touch that was none of the others, so that every touch ends in exactly one. */
export type Gesture = "tap" | "twoFingers" | "up" | "down" | "hold" | "unclear";

export const HOLD_MS = 600;
/** A finger that cannot be seen wanders more than one that can. */
const TAP_PX = 24;
const SWIPE_PX = 48;

interface Point {
  x: number;
  y: number;
}

/** Reads one gesture from the first finger down to the last one up. Give it points with the sky at −y. */
export class Fingers {
  readonly #heard: (gesture: Gesture) => void;
  /** Where each finger that is down began. */
  readonly #down = new Map<number, Point>();
  #most = 0;
  #furthest: Point = { x: 0, y: 0 };
  #hold: ReturnType<typeof setTimeout> | undefined;

  constructor(heard: (gesture: Gesture) => void) {
    this.#heard = heard;
  }

  press(id: number, at: Point): void {
    if (this.#down.size === 0) {
      this.#most = 0;
      this.#furthest = { x: 0, y: 0 };
      this.#hold = setTimeout(() => this.#end("hold"), HOLD_MS);
    }
    this.#down.set(id, at);
    this.#most = Math.max(this.#most, this.#down.size);
  }

  move(id: number, to: Point): void {
    const from = this.#down.get(id);
    if (!from) return;
    const way = { x: to.x - from.x, y: to.y - from.y };
    if (lengthOf(way) > lengthOf(this.#furthest)) this.#furthest = way;
    if (lengthOf(way) > TAP_PX) clearTimeout(this.#hold);
  }

  lift(id: number, at: Point): void {
    this.move(id, at);
    if (this.#down.delete(id) && this.#down.size === 0) this.#end(this.#read());
  }

  cancel(): void {
    if (this.#down.size > 0) this.#end("unclear");
  }

  #read(): Gesture {
    const { x, y } = this.#furthest;
    if (Math.abs(y) >= SWIPE_PX && Math.abs(y) > Math.abs(x)) return y < 0 ? "up" : "down";
    if (lengthOf(this.#furthest) > TAP_PX || this.#most > 2) return "unclear";
    return this.#most === 2 ? "twoFingers" : "tap";
  }

  #end(gesture: Gesture): void {
    clearTimeout(this.#hold);
    this.#down.clear();
    this.#heard(gesture);
  }
}

const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

/** A point of the page, as it lies on a drawing that is turned `degrees` clockwise. */
export function unturned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}
