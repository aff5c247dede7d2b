import "./chart.css";
import type { GameSummary } from "../../protocol";
import { nameOf } from "./seats";
import { t } from "./texts";

const SIZE = 100;

/** One stack's line in a square of `SIZE`, from no chips at the foot to `top`. */
function Line({ chips, top, class: name }: { chips: number[]; top: number; class: string }) {
  const step = SIZE / Math.max(1, chips.length - 1);
  const points = chips.map((count, round) => `${round * step},${SIZE - (count / top) * SIZE}`);
  return <polyline class={`chart-line ${name}`} points={points.join(" ")} />;
}

const plot = { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none" };

export function Sparkline({ chips }: { chips: number[] }) {
  return (
    <svg class="sparkline" aria-hidden="true" {...plot}>
      <Line chips={chips} top={Math.max(1, ...chips)} class="line-0" />
    </svg>
  );
}

/** Every stack after each round. `seat` gets the solid line; a screen reader gets a table. */
export function ChipsChart({ game, seat }: { game: GameSummary; seat: number }) {
  const { seats } = game;
  const rounds = seats[0]?.chips_by_round.map((_, round) => round) ?? [];
  const top = Math.ceil(Math.max(1, ...seats.flatMap((one) => one.chips_by_round)) / 10) * 10;
  const style = (index: number): string => `line-${(index - seat + seats.length) % seats.length}`;
  return (
    <div class="stack">
      {rounds.length > 1 && (
        <div class="chart" aria-hidden="true">
          <div class="chart-y">
            <span>{top}</span>
            <span>{top / 2}</span>
            <span>0</span>
          </div>
          <svg aria-hidden="true" {...plot}>
            <path class="chart-grid" d={`M0 0h${SIZE}M0 ${SIZE / 2}h${SIZE}M0 ${SIZE}h${SIZE}`} />
            {seats.map((one, index) => (
              <Line key={index} chips={one.chips_by_round} top={top} class={style(index)} />
            ))}
          </svg>
          <div class="chart-x">
            <span>{t.start}</span>
            <span>{t.roundNumber(rounds.length - 1)}</span>
          </div>
        </div>
      )}
      <ul class="plain-list chart-key">
        {seats.map((one, index) => (
          <li key={index}>
            <svg aria-hidden="true" {...plot}>
              <Line chips={[1, 1]} top={2} class={style(index)} />
            </svg>
            {one.player ? (
              <a href={`/players/${one.player}`}>
                <bdi>{one.nickname}</bdi>
              </a>
            ) : (
              nameOf(one)
            )}
            <b>{one.chips}</b>
            {one.won && <span class="outcome won">{t.winner}</span>}
            {one.left && <span class="outcome">{t.outcomes.left}</span>}
          </li>
        ))}
      </ul>
      <div class="visually-hidden">
        <table aria-label={t.chipsByRound}>
          <thead>
            <tr>
              <th scope="col">{t.round}</th>
              {seats.map((one, index) => (
                <th key={index} scope="col">
                  {nameOf(one)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <tr key={round}>
                <th scope="row">{round || t.start}</th>
                {seats.map((one, index) => (
                  <td key={index}>{one.chips_by_round[round]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
