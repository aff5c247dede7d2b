import type { Standing } from "../protocol";

/** All that a podium needs of a result. */
export interface Ranking {
  winners: number[];
  standings: Pick<Standing, "seat" | "place">[];
}

/** Everyone came first, so nobody has won. */
export const isDraw = ({ winners, standings }: Ranking): boolean =>
  standings.length > 1 && winners.length === standings.length;

/** The seats to celebrate. */
export const victors = (result: Ranking): number[] => (isDraw(result) ? [] : result.winners);
