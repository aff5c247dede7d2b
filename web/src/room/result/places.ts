// Where each face stands at the end, on the screen and in the picture.

import { arrange, type Rect, type Size } from "../../table/arrange";
import { type Ranking, victors } from "../../table/outcome";
import { onSteps } from "./ending";

export interface Spot {
  seat: number;
  tile: Rect;
  /** Under the tile, for the first places. */
  step?: Rect;
}

/** A tile's side and a step's height by place, against the winner's. */
const [SIDE, RISE] = [
  [1, 0.68, 0.62],
  [1, 0.76, 0.56],
];
/** Of the winner's tile: the room for the crown over it, its step, and its tallest shape. */
const [CROWN, STEP, TALLEST] = [0.2, 0.3, 1.25];
/** Of the box's height: a row below the podium, and the gap over it. */
const [ROW, GAP] = [0.25, 0.02];
/** A tile's width against its height, at the most. A small one needs more of it for the name. */
const [WIDEST, WIDEST_BELOW] = [1.4, 1.65];
/** A narrower tile has no room for a name. */
const LEAST_WIDTH_PX = 48;

/** `seats` is best first, and so is the answer. */
export function places(result: Ranking, seats: number[], box: Size): Spot[] {
  const top = onSteps(result, seats);
  if (top.length === 0) return level(seats, victors(result), box);
  const rest = seats.filter((seat) => !top.includes(seat));
  const ranks = top.map(
    (seat) => (result.standings.find((it) => it.seat === seat)?.place ?? 1) - 1,
  );
  const sides = ranks.map((rank) => SIDE[rank] ?? 1);
  const across = sides.reduce((sum, side) => sum + side);

  const rows = Math.ceil(rest.length / Math.max(Math.floor(box.width / LEAST_WIDTH_PX), 1));
  const columns = Math.ceil(rest.length / rows) || 1;
  const tallestRow = Math.min(
    (box.height * ROW) / Math.sqrt(rows || 1),
    (box.width / across) * 0.7,
  );
  const small = {
    width: Math.min(box.width / columns, tallestRow * WIDEST_BELOW),
    height: tallestRow,
  };
  const gap = rows > 0 ? box.height * GAP : 0;
  const above = box.height - gap - rows * small.height;

  // The winner's tile is square if it can be, and stretches a little towards the room that is left.
  const side = Math.min(box.width / across, above / (CROWN + 1 + STEP));
  const width = Math.min(box.width / across, side * WIDEST);
  const height = Math.min(side * TALLEST, above - side * (CROWN + STEP));
  const floor = (above + height + side * (CROWN + STEP)) / 2;

  // A sole winner of three has the middle.
  const order = top.length === 3 && ranks[1] !== 0 ? [1, 0, 2] : [0, 1, 2];
  const podium = top.map((seat, n): Spot => {
    const before = order.slice(0, order.indexOf(n)).reduce((sum, at) => sum + (sides[at] ?? 0), 0);
    const column = {
      left: box.width / 2 + (before - across / 2) * width,
      width: width * (sides[n] ?? 1),
    };
    const [rise, tall] = [side * STEP * (RISE[ranks[n] ?? 0] ?? 1), height * (sides[n] ?? 1)];
    return {
      seat,
      tile: { ...column, top: floor - rise - tall, height: tall },
      step: { ...column, top: floor - rise, height: rise },
    };
  });
  const below = rest.map((seat, n): Spot => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, rest.length - row * columns);
    const left = box.width / 2 + ((n % columns) - inRow / 2) * small.width;
    return { seat, tile: { ...small, left, top: floor + gap + row * small.height } };
  });
  return [...podium, ...below];
}

/** With no winner, or too many for the steps, the faces share the box as they do in play. */
function level(seats: number[], winners: number[], box: Size): Spot[] {
  const width = Math.min(box.width, box.height * seats.length * WIDEST);
  const marked = winners.map((seat) => seats.indexOf(seat));
  return arrange(seats.length, { ...box, width }, { marked }).map((tile, n) => ({
    seat: seats[n] ?? n,
    tile: { ...tile, left: tile.left + (box.width - width) / 2 },
  }));
}
