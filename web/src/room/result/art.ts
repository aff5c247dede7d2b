// The result's drawings, as paths that both an SVG and a canvas take.

import type { AwardKind } from "../../protocol";

/** Layers of a path and its fill, 60 by 40. Only a winner wears it. */
export const CROWN: Array<[path: string, fill: string]> = [
  ["M9 35 4 11l15 10L30 5l11 16 15-10-5 24z", "#f5c451"],
  ["M30 5l11 16 15-10-5 24H30z", "#e3a92f"],
  ["M4 7a3.5 3.5 0 1 0 .01 0M30 1a4 4 0 1 0 .01 0M56 7a3.5 3.5 0 1 0 .01 0", "#ffe9ad"],
  ["M10 32h40a3 3 0 0 1 0 7H10a3 3 0 0 1 0-7", "#ffe08a"],
  ["m30 18 4 5.5-4 5.5-4-5.5z", "#d1404f"],
];

/** The light and the shade of each step, by place. */
export const METALS: Array<[string, string]> = [
  ["#ffdc7f", "#d49a26"],
  ["#e3e9f4", "#93a1ba"],
  ["#eeb489", "#b9784a"],
];

/** Line drawings on the icons' grid. */
export const AWARD_ICONS: Record<AwardKind, string> = {
  bluff: "M4 4q8 3 16 0v8a8 9 0 0 1-16 0zM8 10h2M14 10h2M9 15q4 3 7-1",
  fold: "M12 20C0 12 3 2 12 6c9-4 12 6 0 14M12 6l-2 4 4 2-2 4",
  guesser: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.01",
  comeback: "m3 10 5 8 4-6 3 2 6-9M15 5h6v6",
  pot: "M4 7a8 3 0 1 0 16 0A8 3 0 1 0 4 7v10a8 3 0 0 0 16 0V7M4 12a8 3 0 0 0 16 0",
};
