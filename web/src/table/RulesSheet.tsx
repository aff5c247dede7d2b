import "./rules.css";
import { defineTexts } from "../i18n";
import { Card } from "../ui/Card";

const t = defineTexts(
  {
    ours: "Our rule",
    oursMeans:
      "“Our rule” marks a point that the common rules leave open and that this site settles.",
  },
  {
    ours: "자체 규칙",
    oursMeans:
      "‘자체 규칙’은 널리 알려진 규칙에 정해져 있지 않아 이 사이트가 따로 정한 부분이에요.",
  },
);

interface Props {
  /** Shown beside the summary. */
  cards: string[];
  bold?: boolean;
  summary: string;
  sections: Record<string, Section>;
}

interface Section {
  title: string;
  /** A point that ends in `*` settles something that the common rules leave open. */
  points: Record<string, string>;
}

/** The layout of a game's rules. */
export function RulesSheet({ cards, bold, summary, sections }: Props) {
  const everyPoint = Object.values(sections).flatMap(({ points }) => Object.values(points));
  return (
    <article class="rules">
      <div class="rules-summary">
        <div>
          {cards.map((card) => (
            <Card key={card} card={card} bold={bold} />
          ))}
        </div>
        <p>{summary}</p>
      </div>
      {Object.values(sections).map((section) => (
        <RulesSection key={section.title} {...section} />
      ))}
      {everyPoint.some((point) => point.endsWith("*")) && <p class="muted">{t.oursMeans}</p>}
    </article>
  );
}

export function RulesSection({ title, points }: Section) {
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {Object.values(points).map((point) => (
          <li key={point}>
            {point.replace(/\*$/, " ")}
            {point.endsWith("*") && <mark>{t.ours}</mark>}
          </li>
        ))}
      </ul>
    </section>
  );
}
