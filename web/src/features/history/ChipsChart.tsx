import "./chart.css";
import { Name } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { GameSummary } from "../../protocol";
import { courseOf, finalScore, hasScores } from "./seats";
import { t } from "./texts";

const SIZE = 100;

interface LineProps {
  values: number[];
  /** The values at the foot and at the top. */
  range: [number, number];
  class: string;
}

/** One seat's line in a square of `SIZE`. */
function Line({ values, range: [foot, top], class: name }: LineProps) {
  const step = SIZE / Math.max(1, values.length - 1);
  const points = values.map((value, at) => `${at * step},${((top - value) / (top - foot)) * SIZE}`);
  return <polyline class={`chart-line ${name}`} points={points.join(" ")} />;
}

const plot = { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none" };

export function Sparkline({ values }: { values: number[] }) {
  return (
    <svg class="sparkline" aria-hidden="true" {...plot}>
      <Line
        values={values}
        range={[Math.min(0, ...values), Math.max(1, ...values)]}
        class="line-0"
      />
    </svg>
  );
}

/** Every stack or score after each round. `seat` gets the solid line; a screen reader gets a table. */
export function ChipsChart({ game, seat }: { game: GameSummary; seat: number }) {
  const { seats } = game;
  const rounds = seats[0]?.chips_by_round.map((_, round) => round) ?? [];
  const top = Math.ceil(Math.max(1, ...seats.flatMap(courseOf).map(Math.abs)) / 10) * 10;
  const scored = hasScores(game);
  // A score may be negative, so its chart has zero in the middle.
  const foot = scored ? -top : 0;
  const word = scored ? signed : String;
  const style = (index: number): string => `line-${(index - seat + seats.length) % seats.length}`;
  return (
    <div class="stack">
      {rounds.length > 1 && (
        <div class="chart" aria-hidden="true">
          <div class="chart-y">
            <span>{word(top)}</span>
            <span>{(top + foot) / 2}</span>
            <span>{word(foot)}</span>
          </div>
          <svg aria-hidden="true" {...plot}>
            <path class="chart-grid" d={`M0 0h${SIZE}M0 ${SIZE / 2}h${SIZE}M0 ${SIZE}h${SIZE}`} />
            {seats.map((one, index) => (
              <Line key={index} values={courseOf(one)} range={[foot, top]} class={style(index)} />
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
              <Line values={[1, 1]} range={[0, 2]} class={style(index)} />
            </svg>
            {one.player ? (
              <a href={`/players/${one.player}`}>
                <Name of={one} />
              </a>
            ) : (
              <Name of={one} />
            )}
            <b>{word(finalScore(one) ?? one.chips)}</b>
            {game.solo && !one.left ? (
              <span class={`outcome ${game.solo}`}>{t.outcomes[game.solo]}</span>
            ) : game.draw ? (
              <span class="outcome">{t.outcomes.drawn}</span>
            ) : (
              one.won && <span class="outcome won">{t.winner}</span>
            )}
            {one.left && <span class="outcome">{t.outcomes.left}</span>}
          </li>
        ))}
      </ul>
      <div class="visually-hidden">
        <table aria-label={scored ? t.scoreByRound : t.chipsByRound}>
          <thead>
            <tr>
              <th scope="col">{t.round}</th>
              {seats.map((one, index) => (
                <th key={index} scope="col">
                  <Name of={one} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <tr key={round}>
                <th scope="row">{round || t.start}</th>
                {seats.map((one, index) => (
                  <td key={index}>{courseOf(one)[round]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
