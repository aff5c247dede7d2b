// Where each face goes. The tiles fill their box, and keep their order whoever is marked.

export interface Size {
  width: number;
  height: number;
}

/** In pixels, from the box's top left corner. */
export interface Rect extends Size {
  left: number;
  top: number;
}

export interface Emphasis {
  /** Takes one side of the box, and the others share the rest. */
  enlarged?: number;
  /** These grow where they are, if the others can spare it. */
  marked?: number[];
}

const ENLARGED_SHARE = 0.62;
const MARKED_WEIGHT = 1.25;
/** A tile with a shorter side than this has nothing to spare. */
const ROOMY_PX = 150;

export function arrange(count: number, box: Size, { enlarged, marked }: Emphasis = {}): Rect[] {
  const whole = { left: 0, top: 0, ...box };
  if (enlarged === undefined || count < 2) return grid(count, whole, marked ?? []);
  const [start, side] =
    box.width > box.height ? (["left", "width"] as const) : (["top", "height"] as const);
  const taken = box[side] * (count === 2 ? ENLARGED_SHARE : 0.5);
  const rest = grid(count - 1, { ...whole, [start]: taken, [side]: box[side] - taken }, []);
  return [...rest.slice(0, enlarged), { ...whole, [side]: taken }, ...rest.slice(enlarged)];
}

function grid(count: number, box: Rect, marked: number[]): Rect[] {
  if (count === 0) return [];
  const side = (rows: number): number =>
    Math.min(box.width / Math.ceil(count / rows), box.height / rows);
  const rowCount = upTo(count).reduce((best, n) => (side(n + 1) > side(best) ? n + 1 : best), 1);
  const startOf = (row: number): number => Math.floor((row * count) / rowCount);
  const weight = (tile: number): number =>
    marked.includes(tile) && side(rowCount) >= ROOMY_PX ? MARKED_WEIGHT : 1;
  const rows = upTo(rowCount).map((row) =>
    upTo(count)
      .slice(startOf(row), startOf(row + 1))
      .map(weight),
  );
  const heights = rows.map((weights) => Math.max(...weights));
  return share(box.top, box.height, heights).flatMap(([top, height], row) =>
    share(box.left, box.width, rows[row] ?? []).map(([left, width]) => ({
      left,
      top,
      width,
      height,
    })),
  );
}

/** Cuts a length by weight, and gives the start and length of each piece. */
function share(start: number, length: number, weights: number[]): Array<[number, number]> {
  const sum = (some: number[]): number => some.reduce((total, weight) => total + weight, 0);
  const unit = length / sum(weights);
  return weights.map((weight, n) => [start + unit * sum(weights.slice(0, n)), unit * weight]);
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

/** So that the tiles keep up with a box that is changing size. */
export function inPercent(rect: Rect | undefined, { width, height }: Size): Record<string, string> {
  if (!rect) return {};
  const of = (part: number, whole: number): string => `${(100 * part) / (whole || 1)}%`;
  return {
    left: of(rect.left, width),
    top: of(rect.top, height),
    width: of(rect.width, width),
    height: of(rect.height, height),
  };
}
