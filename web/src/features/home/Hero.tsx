import { Card } from "../../ui/Card";
import { Chips } from "../../ui/Chips";

const players = [
  { card: "7S", skin: "#f0b48a", shirt: "#3f86dd", look: 3, mouth: "M40 77q12 8 22-3" },
  { card: null, skin: "#f5c451", shirt: "#d1404f", look: 0, mouth: "M42 78q4-4 8 0t8 0" },
  { card: "10H", skin: "#b97b52", shirt: "#7a5bd6", look: -3, mouth: "M40 75q10 10 20 0" },
];

/** Three players with cards on their foreheads; the one in the middle is you. */
export function Hero() {
  return (
    <div class="hero" aria-hidden="true">
      {players.map(({ card, skin, shirt, look, mouth }, n) => (
        <div key={skin} class="hero-player">
          <svg viewBox="0 0 100 130" aria-hidden="true">
            <path d="M4 130q0-40 46-40t46 40" fill={shirt} />
            <circle cx="50" cy="55" r="40" fill={skin} />
            <path d="M35 52a8 9 0 1 0 .01 0M65 52a8 9 0 1 0 .01 0" fill="#fff" />
            <g fill="#231a03" transform={`translate(${look} ${look ? -1 : -4})`}>
              <circle cx="35" cy="61" r="4" />
              <circle cx="65" cy="61" r="4" />
            </g>
            <path d={mouth} transform="translate(0 3)" class="hero-mouth" />
          </svg>
          <Card card={card} bold dealt={n * 2} />
        </div>
      ))}
      <div class="hero-table">
        <Chips amount={18} pile />
        <Chips amount={94} pile />
      </div>
    </div>
  );
}
