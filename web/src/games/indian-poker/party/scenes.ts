import type { Scene } from "../../../table/game";
import { reveals } from "../scenes";
import type { PartyView } from "../view";

export function scenes(next: PartyView, previous?: PartyView): Scene<PartyView>[] {
  return reveals(next, previous, (index, reveal, later, earlier) => {
    const score = later.find((event) => event.kind === "round_scored")?.scores[index];
    const before = previous?.round === reveal.round ? previous.seats[index]?.guess : null;
    // The next deal has wiped the guesses from the table.
    const guess = earlier.reduce((guess, event) => {
      if (event.kind === "round_started") return null;
      return event.kind === "guessed" && event.seat === index ? event.rank : guess;
    }, before ?? null);
    if (score !== undefined) return { dealt_in: Boolean(reveal.cards[index]), score, guess };
    // They sat down after the reveal, and the table has already taken their ante.
    return { dealt_in: false, score: 0, guess, chips: next.room.settings.chips };
  });
}
