import "./standings.css";
import { signed } from "../../lib/numbers";
import type { Tournament } from "../../protocol";
import { t } from "./boardTexts";
import { inHalves, stillPlaying } from "./field";
import { Person } from "./Person";

interface Props {
  tournament: Tournament;
  /** The rows to draw, as `slice` takes them. */
  from?: number;
  to?: number;
}

/** Sized in em. Where it is narrow, it leaves out the tie-breaks. */
export function Standings({ tournament, from = 0, to }: Props) {
  const { standings, plan, phase, you } = tournament;
  const lastThrough = phase === "swiss" && stillPlaying(tournament)[plan.knockout_players - 1];
  const hasPoints = plan.swiss_rounds > 0;
  return (
    <div class="league">
      <table aria-label={t.standings}>
        <thead>
          <tr>
            <th scope="col" aria-label={t.place}>
              #
            </th>
            <th scope="col">{t.player}</th>
            {hasPoints && <th scope="col">{t.points}</th>}
            {hasPoints && <TieBreak {...t.opponents} />}
            {hasPoints && <TieBreak {...t.chips} />}
          </tr>
        </thead>
        <tbody>
          {standings.slice(from, to).map((standing, at) => (
            <tr
              key={standing.player}
              aria-current={standing.player === you}
              data-status={phase === "over" ? undefined : standing.status}
              data-cut={standing === lastThrough || undefined}
            >
              <td>{from + at + 1}</td>
              <th scope="row">
                <div>
                  <Person of={standing} />
                  {standing.status !== "playing" &&
                    (standing.status !== "out" || phase !== "over") && (
                      <small class="board-tag">{t.statuses[standing.status]}</small>
                    )}
                </div>
              </th>
              {hasPoints && <td class="points">{inHalves(standing.points)}</td>}
              {hasPoints && <td class="tie-break">{inHalves(standing.opponents_points)}</td>}
              {hasPoints && <td class="tie-break">{signed(standing.net_chips)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function TieBreak({ short, long }: { short: string; long: string }) {
  return (
    <th scope="col" class="tie-break" aria-label={long} title={long}>
      {short}
    </th>
  );
}
