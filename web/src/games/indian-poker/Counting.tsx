import "./counting.css";
import { rankOf } from "../../ui/Card";
import { t } from "./texts";
import { RANKS } from "./view";

const COPIES = [0, 1, 2, 3];

interface Props {
  cards: string[];
  /** The ranks to light up, as those that would win. */
  winning: string[] | null;
}

/** Suits never matter, so the cards already seen are counted by rank. */
export function Seen({ cards, winning }: Props) {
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
