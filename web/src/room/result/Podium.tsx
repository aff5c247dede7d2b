import "./podium.css";
import { useRef } from "preact/hooks";
import type { GameResult, Table } from "../../protocol";
import { inPercent } from "../../table/arrange";
import { victors } from "../../table/outcome";
import { Seat } from "../../table/Seat";
import { t as tableTexts } from "../../table/texts";
import { Icon } from "../../ui/Icon";
import { useSize } from "../../ui/useSize";
import { FORFEIT_ICON } from "../lobby/Forfeit";
import { METALS } from "./art";
import { Crown } from "./Crown";
import { lastPlace, moodOf, seatsToDraw } from "./ending";
import { places, type Spot } from "./places";
import { reasonOf, t } from "./texts";

interface Props {
  table: Table;
  result: GameResult;
}

/** Everyone's live face: the first three on steps, and the others below them. */
export function Podium({ table, result }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const box = useSize(frame);
  const seats = seatsToDraw(table, result);
  // By member, so that a camera stays on as others come and go. A winner may have left and come back.
  const keyOf = (seat: number): string => `${table.seats[seat]?.member} ${table.seats[seat]?.left}`;
  return (
    <div class="podium" ref={frame} style={{ "--faces": seats.length }}>
      {box &&
        places(result, seats, box).map((spot) => {
          const { tile, step } = spot;
          const height = tile.height + (step?.height ?? 0);
          return (
            <div key={keyOf(spot.seat)} style={inPercent({ ...tile, height }, box)}>
              <Finisher table={table} result={result} spot={spot} />
            </div>
          );
        })}
    </div>
  );
}

function Finisher({ table, result, spot: { seat: index, step } }: Props & { spot: Spot }) {
  const seat = table.seats[index];
  const standing = result.standings.find((each) => each.seat === index);
  const winner = victors(result).includes(index);
  // A leaver's plate already says so.
  const reason = standing && !seat?.left && reasonOf(standing);
  const ranked = victors(result).length > 0 && !result.solo;
  const owes = table.room.settings.forfeit && lastPlace(result).includes(index);
  const [light, shade] = METALS[(standing?.place ?? 1) - 1] ?? [];
  return (
    <>
      <div class={owes ? "finisher owes" : "finisher"}>
        <Seat
          table={table}
          index={index}
          place={ranked && !step ? standing?.place : undefined}
          score={standing?.score}
          stackless={standing?.score !== null}
          winner={winner}
          mood={moodOf(result, index)}
          status={seat?.wants_rematch ? t.wantsRematch : standing ? null : t.cameAfter}
        >
          {reason && <small class="seat-reason">{reason}</small>}
        </Seat>
        {winner && <Crown label={t.winner} />}
        {owes && (
          <b class="owes-tag" aria-hidden="true">
            <Icon path={FORFEIT_ICON} />
            <span>{t.forfeit}</span>
          </b>
        )}
      </div>
      {step && standing && (
        <div
          class="step"
          role="img"
          aria-label={tableTexts.place(standing.place)}
          style={{ "--rise": `${step.height}px`, "--light": light, "--shade": shade }}
        >
          {standing.place}
        </div>
      )}
    </>
  );
}
