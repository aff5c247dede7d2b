import type { Cue } from "../../table/game";
import { isSteal } from "./ranking";
import { isAllIn, type RoundView, revealOf } from "./view";

const allIns = ({ seats }: RoundView): number => seats.filter(isAllIn).length;

export function cue(before: RoundView, table: RoundView): Cue | null {
  const reveal = revealOf(table);
  if (reveal) {
    if (isSteal(reveal)) return "steal";
    return reveal.ending !== "tie" && reveal.winners.includes(table.you ?? -1) ? "take" : null;
  }
  if (table.last_round && !before.last_round) return "lastRound";
  if (table.round === before.round) return allIns(table) > allIns(before) ? "allIn" : null;
  return table.order !== before.order && table.order !== "high" ? "twist" : null;
}
