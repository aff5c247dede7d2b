import type { Showdown } from "../../table/game";
import { namesOf } from "../../table/names";
import { handName, outcome } from "./describe";
import { momentOf } from "./moment";
import { t } from "./texts";
import { type RoundView, revealOf } from "./view";

export function showdown(table: RoundView): Showdown | null {
  const reveal = revealOf(table);
  // A result keeps its last cards, but not the event that turned them.
  if (!reveal && table.phase !== "over") return null;
  const nameOf = namesOf(table.seats);
  return {
    line: reveal ? momentOf(reveal, null) : "",
    // The names of all who split a pot would crowd out its size.
    pot: reveal && (reveal.ending === "split" ? `${t.pot} ${reveal.pot}` : outcome(reveal, nameOf)),
    seats: table.seats.map(({ card, folded }, index) => ({
      hands: card ? [[card]] : [],
      winner: reveal?.winners.includes(index) ?? false,
      note: card && folded ? t.fold : handName(table, card),
    })),
  };
}
