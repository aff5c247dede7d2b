import type { Decision } from "../../../protocol";
import { Card, rankOf } from "../../../ui/Card";
import { percent } from "./percent";
import { t } from "./texts";

const RANKS = "A 2 3 4 5 6 7 8 9 10".split(" ");
const SIDES = ["lower", "tie", "higher"];

/** The cards that the player could have been holding, against the one that they could see. */
export function Chances({ decision }: { decision: Decision }) {
  const { table, unseen, higher, tie, card } = decision;
  const [rivals] = table.seats.flatMap((seat) => ("card" in seat && seat.card ? [seat.card] : []));
  const toBeat = RANKS.indexOf(rankOf(rivals ?? ""));
  return (
    <section class="panel">
      <h2 class="review-chance">
        <strong>{percent(higher)}</strong> {t.higher}
      </h2>
      <ol class="review-unseen plain-list" aria-label={t.unseen}>
        {unseen.map((count, rank) => (
          <li key={rank} class={SIDES[Math.sign(rank - toBeat) + 1]}>
            {Array.from({ length: count }, (_, n) => (
              <i key={n} />
            ))}
            <span>{RANKS[rank]}</span>
            <span class="visually-hidden">{t.copies(count)}</span>
          </li>
        ))}
      </ol>
      <div class="review-held">
        <p class="muted">
          {t.counted(
            unseen.reduce((sum, count) => sum + count),
            percent(tie),
          )}
        </p>
        <figure>
          <Card card={card} bold />
          <figcaption>{t.held}</figcaption>
        </figure>
      </div>
    </section>
  );
}
