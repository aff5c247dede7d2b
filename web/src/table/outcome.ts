import type { GameResult } from "../protocol";

/** Everyone came first, so nobody has won. */
export const isDraw = ({ winners, standings }: GameResult): boolean =>
  standings.length > 1 && winners.length === standings.length;

/** The seats to celebrate. */
export const victors = (result: GameResult): number[] => (isDraw(result) ? [] : result.winners);
