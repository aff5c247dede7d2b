// What a drawn face does. It goes by bets, folds and the reveal, and reads no card until all are
// up: a face that knew more would tell its owner's card, or a neighbour's.

import type { Mood } from "../../table/Face";
import { guessedRight } from "./ranking";
import { isAllIn, isDealtIn, isSuspense, type RoundView, revealOf } from "./view";

export function moodOf(table: RoundView, index: number): Mood {
  const seat = table.seats[index];
  if (!seat || !isDealtIn(seat)) return "calm";
  const reveal = revealOf(table);
  if (reveal) {
    if (reveal.winners.includes(index)) return reveal.ending === "tie" ? "startled" : "pleased";
    if (!seat.folded) return "sorry";
    return guessedRight(seat) ? "pleased" : "resting";
  }
  if (seat.folded) return "resting";
  if (isSuspense(table) || isAllIn(seat)) return "tense";
  const takesAll = table.seats.some(({ bet }) => bet >= seat.bet + seat.chips);
  if (takesAll || table.seats.some(isAllIn)) return "startled";
  return table.to_act === index ? "thinking" : "watching";
}
