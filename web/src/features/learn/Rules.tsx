import "./rules.css";
import { defineTexts } from "../../i18n";
import type { GameKind } from "../../protocol";
import { Card } from "../../ui/Card";
import { en } from "./rules.en";
import { ko } from "./rules.ko";

/** A point that ends in `*` settles something that the common rules leave open. */
export type RulesTexts = typeof en;

const t = defineTexts(en, ko);

const examples: Record<GameKind, string[]> = {
  "indian-poker": ["AS", "4D", "7C", "10H"],
  blackjack: ["AS", "KH"],
};

export function Rules({ game }: { game: GameKind }) {
  const { summary, sections } = t[game];
  return (
    <article class="rules">
      <div class="rules-summary">
        <div>
          {examples[game].map((card) => (
            <Card key={card} card={card} bold={game === "indian-poker"} />
          ))}
        </div>
        <p>{summary}</p>
      </div>
      {Object.values<{ title: string; points: object }>(sections).map(({ title, points }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>
            {Object.values(points).map((point: string) => (
              <li key={point}>
                {point.replace(/\*$/, " ")}
                {point.endsWith("*") && <mark>{t.ours}</mark>}
              </li>
            ))}
          </ul>
        </section>
      ))}
      {game === "indian-poker" && <p class="muted">{t.oursMeans}</p>}
    </article>
  );
}
