import "./podium.css";
import { Name } from "../../i18n/names";
import type { Tournament } from "../../protocol";
import { METALS } from "../../room/result/art";
import { Crown } from "../../room/result/Crown";
import { Face } from "../../table/Face";
import { t } from "./boardTexts";
import { duelsOf } from "./field";

/** The first three of a finished tournament. Sized in em, and at most 26 wide. */
export function Podium({ tournament }: { tournament: Tournament }) {
  const { standings, champion, round } = tournament;
  if (champion === null) return null;
  return (
    <>
      <ol class="plain-list champions" aria-label={t.podium}>
        {METALS.map(([light, shade], at) => {
          const standing = standings[at];
          return (
            standing && (
              <li key={standing.player} style={{ "--light": light, "--shade": shade }}>
                {at === 0 && <Crown label={t.champion} />}
                <Face src={standing.avatar} mood={at === 0 ? "pleased" : "calm"} />
                <Name of={standing} />
                <b>{at + 1}</b>
              </li>
            )
          );
        })}
      </ol>
      {duelsOf(tournament, round).some(({ corrected }) => corrected) && (
        <p class="field-note">{t.endCorrected}</p>
      )}
    </>
  );
}
