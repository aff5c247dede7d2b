import type { GameSummary, PastSeat } from "../../protocol";
import { t } from "./texts";

export function nameOf(seat: PastSeat): string {
  return seat.bot || seat.player ? seat.nickname : t.deleted;
}

/** The seat of a player in a game, or the first seat for someone who was not in it. */
export function seatOf(game: GameSummary, player: string | undefined): number {
  return Math.max(
    0,
    game.seats.findIndex((seat) => seat.player === player),
  );
}
