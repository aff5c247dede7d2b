import { t as poker } from "../../../games/indian-poker/texts";
import type { Action, Decision, Table } from "../../../protocol";
import { percent } from "./percent";
import { t } from "./texts";

/** The top bot's mixed strategy, with the player's own move among its rows. */
export function BotMoves({ decision }: { decision: Decision }) {
  const { table, bot, played, timed_out } = decision;
  const isPlayed = (action: Action): boolean => chipsOf(action) === chipsOf(played);
  const rows = bot.some(({ action }) => isPlayed(action))
    ? [...bot]
    : [...bot, { action: played, chance: 0 }];
  rows.sort((a, b) => chipsOf(a.action) - chipsOf(b.action));
  return (
    <section class="panel">
      <h2>{t.botWould}</h2>
      <ul class="review-moves plain-list">
        {rows.map(({ action, chance }) => (
          <li key={chipsOf(action)} style={{ "--chance": chance }}>
            <span>{word(action, table)}</span>
            {isPlayed(action) && <mark>{timed_out ? t.timedOut : t.yourMove}</mark>}
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      <p class="muted">{t.mixes}</p>
    </section>
  );
}

/** A fold adds none. */
function chipsOf(action: Action): number {
  return typeof action === "object" ? action.bet : 0;
}

function word(action: Action, { seats, you }: Table): string {
  const chips = chipsOf(action);
  if (chips === 0) return poker.fold;
  const own = seats[you ?? -1];
  const highest = Math.max(...seats.map((seat) => seat.bet));
  if (highest === (own?.bet ?? 0) + chips) return `${poker.match} ${chips}`;
  if (chips === own?.chips) return `${poker.allIn} ${chips}`;
  return `${highest === 0 ? poker.bet : poker.raise} ${chips}`;
}
