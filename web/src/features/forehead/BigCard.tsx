import "./bigCard.css";
import { pips, rankOf, suitOf } from "../../ui/Card";

/** Strokes in a box of 60 by 100. They are no text, so nothing can select, translate or read them out. */
const NUMERALS: Record<string, string> = {
  A: "M0 100 30 0l30 100M11 70h38",
  2: "M5 24C5-6 55-8 55 25 55 52 14 68 5 100h52",
  3: "M6 16C16-8 54-4 53 23 52 42 36 46 26 46c18 0 30 10 30 27 0 31-44 35-52 9",
  4: "M45 100V0L0 70h62",
  5: "M52 0H12L8 45c22-14 48-3 48 23 0 36-42 40-52 16",
  6: "M46 1C20 8 3 40 3 72M30 45a27 27.5 0 1 0 .01 0M2 122h56",
  7: "M3 0h54L22 100",
  8: "M30 0a22 22 0 1 0 .01 0M30 45a27 27.5 0 1 0 .01 0",
  9: "M14 99c26-7 43-39 43-71M30 0a27 27.5 0 1 0 .01 0M2 122h56",
  10: "M-16 14-2 0v100M50 0C18 0 18 100 50 100S82 0 50 0",
};

const STAR = "m30 8 12 30 32 2-25 21 8 31-27-17L3 92l8-31-25-21 32-2z";

interface Props {
  /** Null is the practice card. */
  card: string | null;
  /** For a phone that cannot tell which way up it is. */
  twoEnded: boolean;
}

/** A card for across a room. A 6 and a 9 stand on a bar. A screen reader is told nothing of it. */
export function BigCard({ card, twoEnded }: Props) {
  const end = (
    <div class="big-end">
      <svg class="big-rank" viewBox="-26 -12 112 144" aria-hidden="true">
        <path d={card ? NUMERALS[rankOf(card)] : STAR} />
      </svg>
      {card && (
        <svg class={`big-pip suit-${suitOf(card)}`} viewBox="-11 -11 22 22" aria-hidden="true">
          <path d={pips[suitOf(card)]} />
        </svg>
      )}
    </div>
  );
  return (
    <div class={twoEnded ? "big-card two-ended" : "big-card"} aria-hidden="true">
      {end}
      {twoEnded && end}
    </div>
  );
}
