import "./card.css";
import { defineTexts } from "../i18n";

type Suit = "S" | "H" | "D" | "C";

/** Each is drawn around the origin, 20 units across. */
export const pips: Record<Suit, string> = {
  S: "M0-10C3-5 9.5-2 9.5 3 9.5 7.5 3.5 8.5 1.2 5 1.4 7.5 2.2 9 3.8 10H-3.8C-2.2 9-1.4 7.5-1.2 5-3.5 8.5-9.5 7.5-9.5 3-9.5-2-3-5 0-10",
  H: "M0 10C-3 5-10 1-10-4-10-10.5-2-11 0-5 2-11 10-10.5 10-4 10 1 3 5 0 10",
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5",
  C: "M-3.2-2A4.7 4.7 0 1 1 3.2-2 4.7 4.7 0 1 1 1.2 4.5Q1.4 8.5 3.8 10H-3.8Q-1.4 8.5-1.2 4.5A4.7 4.7 0 1 1-3.2-2",
};

/** A 10 keeps to the left half of its card, which is all that a fan shows. */
const NARROW = { textLength: 27, lengthAdjust: "spacingAndGlyphs" } as const;

const t = defineTexts(
  {
    suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
    card: (rank: string, suit: string) =>
      `${{ A: "Ace", J: "Jack", Q: "Queen", K: "King" }[rank] ?? rank} of ${suit}`,
    hidden: "Hidden card",
  },
  {
    suits: { S: "스페이드", H: "하트", D: "다이아몬드", C: "클로버" },
    card: (rank, suit) => `${suit} ${rank}`,
    hidden: "가려진 카드",
  },
);

export const rankOf = (card: string): string => card.slice(0, -1);
export const suitOf = (card: string): Suit => card.slice(-1) as Suit;

/** "7 of hearts". */
export function cardName(card: string | null): string {
  return card ? t.card(rankOf(card), t.suits[suitOf(card)]) : t.hidden;
}

interface Props {
  /** Such as `10D`; null is face down. A change between the two turns the card over. */
  card: string | null;
  /** One large number, for a card that stands alone. Otherwise it reads from its left edge. */
  bold?: boolean;
  /** Flies in when first drawn, after this many others. */
  dealt?: number;
}

/** A playing card, as wide as `--card`. */
export function Card({ card, bold, dealt }: Props) {
  const classes = ["card", card && "face-up", dealt !== undefined && "dealt"];
  return (
    <span
      class={classes.filter(Boolean).join(" ")}
      style={{ "--order": dealt }}
      role="img"
      aria-label={cardName(card)}
    >
      <span class="card-sides">
        <Back />
        {card && <Front card={card} bold={bold} />}
      </span>
    </span>
  );
}

function Front({ card, bold }: { card: string; bold: boolean | undefined }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const pip = (place: string) => <path d={pips[suit]} transform={place} />;
  return (
    <svg class={`card-front suit-${suit}`} viewBox="0 0 60 84" aria-hidden="true">
      {bold ? (
        <>
          <text x="30" y="46" font-size="44" letter-spacing={rank === "10" ? -3 : 0}>
            {rank}
          </text>
          {pip("translate(30 65) scale(1.1)")}
        </>
      ) : (
        <>
          <text x="16" y="28" font-size="30" {...(rank === "10" && NARROW)}>
            {rank}
          </text>
          {pip("translate(15 42) scale(.8)")}
          {pip("translate(39 64) scale(1.45)")}
        </>
      )}
    </svg>
  );
}

function Back() {
  return (
    <svg viewBox="0 0 60 84" aria-hidden="true">
      <rect x="4" y="4" width="52" height="76" rx="4" fill="#b32a3d" />
      <g fill="none" stroke="#f8d9a0">
        <path d="M30 8 52 42 30 76 8 42zM8 8l9 0-9 14zM52 8h-9l9 14zM8 76h9l-9-14zM52 76h-9l9-14z" />
        <path d="M16 42q14-15 28 0-14 15-28 0z" stroke-width="2" />
      </g>
      <circle cx="30" cy="42" r="4" fill="#f8d9a0" />
    </svg>
  );
}
