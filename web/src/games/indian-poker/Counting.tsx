import "./counting.css";
import { rankOf } from "../../ui/Card";
import { winningRanks } from "./ranking";
import { t } from "./texts";
import { RANKS, type RoundView, revealOf } from "./view";

const COPIES = [0, 1, 2, 3];

/** Suits never matter, so the cards already seen are counted by rank. */
export function Seen({ table }: { table: RoundView }) {
  // Shared cards join those seen only when their round ends, but a counter wants them at once.
  const cards = [...new Set([...table.seen, ...table.shared])];
  const winning =
    table.order === "high" || revealOf(table) || table.seats[table.you ?? -1]?.folded
      ? null
      : winningRanks(table);
  return (
    <figure class="seen">
      <figcaption>
        {t.seen}{" "}
        {winning && (
          <b class={winning.length > 0 ? "wins" : undefined}>
            {winning.length > 0 ? t.winningRanks : t.noWinningRank}
          </b>
        )}
      </figcaption>
      <div>
        {RANKS.map((rank) => {
          const count = cards.filter((card) => rankOf(card) === rank).length;
          const wins = winning?.includes(rank);
          const label = t.seenOf(rank, count) + (wins ? `, ${t.wouldWin}` : "");
          return (
            <span
              key={rank}
              class={wins ? "wins" : undefined}
              role="img"
              aria-label={label}
              title={label}
              data-seen={count}
            >
              {rank}
              <span>
                {COPIES.map((copy) => (
                  <i key={copy} class={copy < count ? "gone" : undefined} />
                ))}
              </span>
            </span>
          );
        })}
      </div>
    </figure>
  );
}
