import { GAMES } from "../../protocol";
import type { Scene } from "../../table/game";
import { isReveal, type PokerView } from "./view";

// The server adds the same time to the next turn for each reveal.
const { cards, scene_ms } = GAMES["indian-poker"];

/** The server's table is already in the next round, so each reveal is rebuilt from its event. */
export function scenes(next: PokerView): Scene<PokerView>[] {
  const reveals = next.events.filter(isReveal).filter((reveal) => reveal.ending !== "void");
  return reveals.map((reveal, at) => {
    const shownLater = reveals.slice(at + 1).flatMap((later) => later.cards);
    const seen = next.seen.filter((card) => !shownLater.includes(card));
    const table: PokerView = {
      ...next,
      phase: "playing",
      round: reveal.round,
      to_act: null,
      legal: null,
      pot: reveal.pot,
      carried: 0,
      seen,
      cards_left: cards - seen.length,
      events: [reveal],
      seats: next.seats.map((seat, index) => ({
        ...seat,
        chips: reveal.chips[index] ?? seat.chips,
        bet: 0,
        card: reveal.cards[index] ?? null,
        folded: reveal.folded.includes(index),
        knocked_out: !reveal.cards[index],
      })),
    };
    return { table, ms: scene_ms.reveal };
  });
}
