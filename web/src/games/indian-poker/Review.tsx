import "./review.css";
import type { Action, Cost, Decision, Table } from "../../protocol";
import { Card, rankOf } from "../../ui/Card";
import { betLabel } from "./describe";
import { strengthOf, symbolOf } from "./ranking";
import { t } from "./reviewTexts";
import { t as poker } from "./texts";
import { type PokerView, RANKS } from "./view";
import { why } from "./why";

const SIDES = ["lower", "tie", "higher"];

export function Review({ decision }: { decision: Decision }) {
  return (
    <>
      <p class="panel">{why(decision.reason)}</p>
      <Chances decision={decision} />
      <SoundMoves decision={decision} />
    </>
  );
}

export function CostWords({ table, cost }: { table: Table; cost: Cost }) {
  return (
    <>
      <b>{word(cost.played, table)}</b> <small>{t.against(rivalsRank(table))}</small>
    </>
  );
}

/** The cards that the player could have been holding, against the one that they could see. */
function Chances({ decision }: { decision: Decision }) {
  const { table, unseen, higher, tie, card } = decision;
  const round = table as PokerView;
  const strength = (rank: string): number =>
    strengthOf(
      round,
      round.ranking.find((it) => symbolOf(it.rank) === rank),
    );
  const side = (rank: string): string | undefined =>
    SIDES[Math.sign(strength(rank) - strength(rivalsRank(table))) + 1];
  return (
    <section class="panel">
      <h2 class="review-chance">
        <strong>{percent(higher)}</strong> {round.order === "high" ? t.higher : t.better}
      </h2>
      <ol class="review-unseen plain-list" aria-label={t.unseen}>
        {unseen.map((count, rank) => (
          <li key={rank} class={side(symbolOf(rank + 1))}>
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

/** Sound play's mixed strategy, with the player's own move among its rows. */
function SoundMoves({ decision }: { decision: Decision }) {
  const { table, bot, played, timed_out } = decision;
  const isPlayed = (action: Action): boolean => chipsOf(action) === chipsOf(played);
  const rows = bot.some(({ action }) => isPlayed(action))
    ? [...bot]
    : [...bot, { action: played, chance: 0 }];
  rows.sort((a, b) => chipsOf(a.action) - chipsOf(b.action));
  return (
    <section class="panel">
      <h2>{t.soundPlay}</h2>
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

function rivalsRank(table: Table): string {
  return rankOf((table as PokerView).seats.find((seat) => seat.card)?.card ?? "");
}

/** A fold adds none. */
function chipsOf(action: Action): number {
  return typeof action === "object" && "bet" in action ? action.bet : 0;
}

function word(action: Action, table: Table): string {
  return action === "fold" ? poker.fold : betLabel(table, chipsOf(action));
}

/** Rounds to a whole percentage, but never so far that a chance looks like a certainty. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1) return ">99%";
  return `${rounded}%`;
}
