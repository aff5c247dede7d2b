import "./coach.css";
import { Button } from "../../ui/Button";
import { rankOf } from "../../ui/Card";
import { t } from "./coachTexts";
import { countOuts } from "./odds";
import { type PokerView, revealOf } from "./view";

const LESSONS = 3;

/** Talks a new player through the first three rounds of a real game. */
export function Coach({ table, dismiss }: { table: PokerView; dismiss(): void }) {
  // Its lessons are about the highest card.
  if (table.order !== "high") return null;
  const finished = table.phase === "over" || table.round > LESSONS;
  return (
    <section class="coach" aria-label={t.guide}>
      <p aria-live="polite">
        <b>{finished ? t.doneTitle : t.step(Math.max(table.round, 1), LESSONS)}</b>{" "}
        {finished ? t.done : tip(table)}
      </p>
      <Button small kind={finished ? "primary" : "quiet"} onClick={dismiss}>
        {finished ? t.gotIt : t.skip}
      </Button>
    </section>
  );
}

function tip(table: PokerView): string {
  const reveal = revealOf(table);
  const own = table.seats[table.you ?? -1]?.card;
  if (reveal && own) {
    const won = reveal.winners.includes(table.you ?? -1);
    if (reveal.ending === "fold") return (won ? t.botFolded : t.youFolded)(rankOf(own));
    return reveal.winners.length > 1 ? t.tied : (won ? t.won : t.lost)(rankOf(own));
  }
  // The first round can turn on an ace, whoever opens it.
  return table.round === 1 ? `${t.order} ${advice(table)}` : advice(table);
}

function advice(table: PokerView): string {
  const rival = table.seats.find((_, seat) => seat !== table.you);
  if (!rival?.card || !table.legal) return t.waiting;
  const { higher, unseen } = countOuts(rival.card, table);
  const rank = rankOf(rival.card);
  if (table.round === LESSONS) return t.counting(rank, higher, unseen);
  if (rival.bet > 0) return t.facingBet(table.legal.min);
  const move = higher * 2 > unseen ? t.likelyAhead : t.likelyBehind;
  return `${t.opening(rank)} ${move}`;
}
