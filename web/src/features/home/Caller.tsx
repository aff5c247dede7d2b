import "./caller.css";
import type { ComponentChildren } from "preact";
import { Card } from "../../ui/Card";

/** On a square of 100, with the brow 45 down, as the table's faces have it. */
const looks = {
  sly: {
    colours: ["#2f8f83", "#f0b48a", "#3b2320", "#f5c451"],
    behind: "M19 52Q17 14 50 14t31 38l3 30q-34 10-68 0z",
    hair: "M23 52Q20 18 50 18t27 34Q73 38 63 29 48 42 29 42z",
    brows: "M33 50q5-1 11 1M56 49q5-5 11-1",
    mouth: "M41 70q10 2 19-3-2 9-10 9-6 0-9-6z",
    gaze: "1.8 0",
  },
  worried: {
    colours: ["#5a64c8", "#f6cfa8", "#1f2233", "#d1404f"],
    behind: "",
    hair: "M24 54Q15 20 44 17l-2-5q38 0 34 42-3-12-7-18H31q-4 6-7 18z",
    brows: "M33 51q6 0 10-4M57 47q4 4 10 4",
    mouth: "M43 72q7-4 14 0 1 4-3 3h-8q-4 1-3-3z",
    gaze: "0 -2",
  },
  gleeful: {
    colours: ["#d9774f", "#a86a45", "#1c1514", "#f4f1e8"],
    behind:
      "M24 56a12 12 0 0 1-5-22 15 15 0 0 1 17-18 18 18 0 0 1 28 0 15 15 0 0 1 17 18 12 12 0 0 1-5 22z",
    hair: "M24 48q0-26 26-26t26 26Q70 33 50 33T24 48z",
    brows: "M33 49q5-4 11-1M56 48q6-3 11 1",
    mouth: "M39 67q11 3 22 0-2 11-11 11T39 67z",
    gaze: "-1.6 -1",
  },
};

interface Props {
  look: keyof typeof looks;
  /** Null is face down, as your own is. */
  card: string | null;
  /** The card is on a phone's screen. */
  phone?: boolean;
  children?: ComponentChildren;
}

/** A drawing of someone on a video call, with a card on their forehead. */
export function Caller({ look, card, phone, children }: Props) {
  const { colours, behind, hair, brows, mouth, gaze } = looks[look];
  const [wall, skin, locks, shirt] = colours;
  return (
    <div class={phone ? "caller with-phone" : "caller"} style={{ backgroundColor: wall }}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={behind} fill={locks} />
        <path d="M12 101q2-17 38-18 36 1 38 18" fill={shirt} />
        <path d="M42 76v9q8 9 16 0v-9M25 53a5 6 0 0 0 1 12h48a5 6 0 0 0 1-12" fill={skin} />
        <path d="M42 76v7q8 5 16 0v-7" fill="#0002" />
        <rect x="25" y="22" width="50" height="61" rx="25" fill={skin} />
        <path d={hair} fill={locks} />
        <path d="M33 63a5 3 0 1 0 .01 0M67 63a5 3 0 1 0 .01 0" fill="#e5484d30" />
        <path d="M39 53a5 4.3 0 1 0 .01 0M61 53a5 4.3 0 1 0 .01 0" fill="#fff" />
        <g stroke="#2a1a14" stroke-linecap="round" stroke-linejoin="round" fill="none">
          <path d="M39 57.5h.01M61 57.5h.01" stroke-width="5" transform={`translate(${gaze})`} />
          <path d={brows} stroke-width="2" />
          <path d="M48 64q2 1.5 4 0" opacity=".4" />
          <path d={mouth} fill="#fff" stroke-width="1.3" />
        </g>
      </svg>
      <Card card={card} bold dealt={2} />
      {children}
    </div>
  );
}

export function BotCaller({ card }: Pick<Props, "card">) {
  return (
    <div class="caller">
      <img src="/bot.svg" alt="" />
      <Card card={card} bold dealt={2} />
    </div>
  );
}
