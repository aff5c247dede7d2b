import type { GameSummary, PastSeat } from "../../protocol";
import type { t } from "./texts";

/** The seat of a player in a game, or the first seat for someone who was not in it. */
export function seatOf(game: GameSummary, player: string | undefined): number {
  return Math.max(
    0,
    game.seats.findIndex((seat) => seat.player === player),
  );
}

/** What decides the game, at the start and after each round: the score if it has one, or chips. */
export const courseOf = (seat: PastSeat): number[] => seat.score_by_round ?? seat.chips_by_round;

export const finalScore = (seat: PastSeat): number | undefined => seat.score_by_round?.at(-1);

export const hasScores = (game: GameSummary): boolean =>
  game.seats.some((seat) => seat.score_by_round);

export function outcomeOf(game: GameSummary, seat: PastSeat): keyof typeof t.outcomes {
  if (game.cause === "abandoned") return "abandoned";
  // Where there are scores, a leaver keeps theirs and may still win.
  if (seat.left && !seat.won) return "left";
  if (game.draw) return "drawn";
  return game.solo ?? (seat.won ? "won" : "lost");
}
