import "./result.css";
import { useEffect, useRef } from "preact/hooks";
import { Name } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { Standing, Table } from "../../protocol";
import type { Gameplay } from "../../table/game";
import { useLive } from "../../table/live";
import { victors } from "../../table/outcome";
import { Chips } from "../../ui/Chips";
import { EveningLead } from "../evening/Evening";
import type { RoomProps } from "../store/slots";
import { headline, whyOver } from "./ending";
import { Awards, Forfeit } from "./Honours";
import { Podium } from "./Podium";
import { reasonOf, t } from "./texts";

const CONFETTI = 28;

type Props = RoomProps & { gameplay: Gameplay };

export function Result({ room, table, gameplay }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const pressable = useLive()?.openMenu !== null;
  // The buttons that had the focus are gone.
  useEffect(() => {
    if (document.activeElement?.matches("body, .dock"))
      heading.current?.focus({ preventScroll: true });
  }, []);
  const { result } = table;
  if (!result) return null;
  return (
    <>
      <div class="ending">
        {victors(result).includes(table.you ?? -1) && <Confetti />}
        <div class="result">
          <h2 ref={heading} tabIndex={-1}>
            {headline(table, result)}
          </h2>
          <p>{whyOver(table, result, gameplay)}</p>
        </div>
        {/* The podium in words, which also keeps those who have given up their tiles. */}
        <ol class="standings visually-hidden" aria-label={t.standings}>
          {result.standings.map((standing) => (
            <Place key={standing.seat} table={table} standing={standing} />
          ))}
        </ol>
        <Podium table={table} result={result} />
      </div>
      <div class="honours">
        <Forfeit table={table} result={result} />
        <Awards table={table} result={result} />
        {gameplay.LastCards && <gameplay.LastCards table={table} />}
        {pressable && !table.room.alone && !table.duel && <EveningLead room={room} table={table} />}
      </div>
    </>
  );
}

function Place({ table, standing }: { table: Table; standing: Standing }) {
  const { seat, place, chips, score } = standing;
  const reason = reasonOf(standing);
  return (
    <li>
      {table.result?.cause !== "abandoned" && <span>{place}</span>}
      <span>
        <Name of={table.seats[seat]} />
        {reason && <small>{reason}</small>}
      </span>
      {score === null ? (
        <Chips amount={chips} />
      ) : (
        <b>
          {t.score} {signed(score)}
        </b>
      )}
    </li>
  );
}

function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i key={n} style={{ "--across": (n * 0.618) % 1, "--n": n }} />
      ))}
    </div>
  );
}
