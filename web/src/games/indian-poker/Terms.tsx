import "./terms.css";
import { Card } from "../../ui/Card";
import { t } from "./texts";
import type { PartyView, RoundView } from "./view";

/** How this round is won, what it costs, and what changes next. Nothing, in a game where those never differ. */
export function Terms({ table }: { table: RoundView }) {
  const { holdem, twists, rising_ante } = table.room.settings.house_rules;
  if (!holdem && !twists && !rising_ante) return null;
  const { order, shared, ante, round } = table;
  return (
    <div class="terms">
      {shared.length > 0 && (
        <figure aria-label={t.shared}>
          {shared.map((card, at) => (
            <Card key={card} card={card} bold dealt={table.seats.length + at} />
          ))}
        </figure>
      )}
      <p key={`${order} ${ante}`} class="terms-now">
        <b>{t.orders[order]}</b> {rising_ante && <span>{t.ante(ante)}</span>}
      </p>
      {"next" in table && <Next key={round} table={table} />}
    </div>
  );
}

/** A return to the highest card is no news. */
function Next({ table: { next, order, ante, round, rounds } }: { table: PartyView }) {
  if (!next) return null;
  const twist = next.order !== order && next.order !== "high";
  const news = [twist && t.orders[next.order], next.ante > ante && t.ante(next.ante)].filter(
    Boolean,
  );
  const last = round + 1 === rounds;
  if (news.length === 0 && !last) return null;
  return (
    <p class="terms-next">
      <span>{last ? t.nextIsLast : t.nextRound}</span> <b>{news.join(" · ")}</b>
    </p>
  );
}
