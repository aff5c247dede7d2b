import "./evening.css";
import { Name, type Words } from "../../i18n/names";
import { orNameless } from "../../i18n/site";
import { signed } from "../../lib/numbers";
import { me } from "../../lib/session";
import type { EveningScore } from "../../protocol";
import { t } from "./texts";

export const areLevel = (one: EveningScore, other: EveningScore): boolean =>
  one.wins === other.wins && one.chips === other.chips;

/** Everyone's totals, best first. */
export function Scores({ caption, scores }: { caption: Words; scores: EveningScore[] }) {
  return (
    <table class="evening-scores">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {t.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <tr key={score.player} class={score.player === me.value?.id ? "yours" : ""}>
            <th scope="row">
              <span class="place">{scores.findIndex((it) => areLevel(it, score)) + 1}</span>&nbsp;
              <Name of={orNameless(score.nickname)} />
            </th>
            <td>{score.games}</td>
            <td>{score.wins}</td>
            <td>{signed(score.chips)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
