import "./result.css";
import { useEffect, useRef } from "preact/hooks";
import { games } from "../../games";
import { Name, type Words } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { GameResult, Standing, Table } from "../../protocol";
import { Felt } from "../../table/Felt";
import type { Gameplay } from "../../table/game";
import { namesOf } from "../../table/names";
import { isDraw, victors } from "../../table/outcome";
import { Seat } from "../../table/Seat";
import { Card } from "../../ui/Card";
import { Chips } from "../../ui/Chips";
import { EveningLead } from "../evening/Evening";
import type { RoomProps } from "../store/slots";
import { t } from "./texts";

const CONFETTI = 28;

type Props = RoomProps & { gameplay: Gameplay };

export function Result({ room, table, gameplay }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The buttons that had the focus are gone.
  useEffect(() => {
    if (document.activeElement?.matches("body, .dock"))
      heading.current?.focus({ preventScroll: true });
  }, []);
  const { result } = table;
  if (!result) return null;
  return (
    <Felt
      class="over"
      table={table}
      seats={seatsToDraw(table, result)}
      marked={victors(result)}
      seat={(index) => <FinalSeat table={table} gameplay={gameplay} index={index} />}
    >
      {victors(result).includes(table.you ?? -1) && <Confetti />}
      <div class="result">
        <h2 ref={heading} tabIndex={-1}>
          {headline(table, result)}
        </h2>
        <p>{result.cause === "played_out" ? gameplay.whyOver(table) : cause(table, result)}</p>
      </div>
      {gameplay.LastCards && <gameplay.LastCards table={table} seat={null} />}
      <ol class="standings plain-list" aria-label={t.standings}>
        {result.standings.map((standing) => (
          <Place key={standing.seat} table={table} standing={standing} />
        ))}
      </ol>
      {!table.room.alone && <EveningLead room={room} table={table} />}
    </Felt>
  );
}

/** A seat with its place, and the cards that the game ended on. */
function FinalSeat({ table, gameplay, index }: Omit<Props, "room"> & { index: number }) {
  const seat = table.seats[index];
  const standing = table.result?.standings.find((each) => each.seat === index);
  const card = seat && standing && gameplay.foreheadCard?.(seat);
  // A leaver's plate already says so.
  const reason = standing && !seat?.left && reasonOf(standing);
  return (
    <Seat
      table={table}
      index={index}
      card={card && <Card card={card} bold />}
      hands={gameplay.LastCards && <gameplay.LastCards table={table} seat={index} />}
      place={standing?.place}
      score={standing?.score}
      winner={table.result !== null && victors(table.result).includes(index)}
      status={seat?.wants_rematch ? t.wantsRematch : null}
    >
      {reason && <small class="seat-reason">{reason}</small>}
    </Seat>
  );
}

/** Why a place does not follow from the chips. */
function reasonOf({ forfeited, knocked_out_in }: Standing): string | null {
  return forfeited ? t.forfeited : knocked_out_in === null ? null : t.knockedOut(knocked_out_in);
}

/** Once others have come, the seats are about the next game, and the leavers' tiles give way. */
function seatsToDraw({ seats, you, room }: Table, { standings }: GameResult): number[] {
  const othersCame = seats.length > standings.length || room.rail.length > 0;
  return seats.flatMap(({ left }, index) => (left && othersCame && index !== you ? [] : [index]));
}

function headline(table: Table, result: GameResult): Words {
  const { winners, solo, standings } = result;
  const players = standings.length;
  const nameOf = namesOf(table.seats);
  if (solo) return table.you === 0 ? t.yourSolo[solo] : t.theirSolo[solo](nameOf(0));
  if (winners.length === 0) return t.noWinner;
  if (isDraw(result)) return t.draw;
  if (winners.includes(table.you ?? -1)) return winners.length > 1 ? t.youShare(players) : t.youWin;
  return winners.length > 2 ? t.manyWin(winners.length) : t.wins(winners.map(nameOf), players);
}

function cause(table: Table, { cause, solo }: GameResult): string {
  if (cause === "abandoned") return t.abandoned;
  return games[table.game].spec.drop_in && !solo ? t.tooFew : t.endedByLeave;
}

function Place({ table, standing }: { table: Table; standing: Standing }) {
  const { seat, place, chips, score, forfeited } = standing;
  const reason = reasonOf(standing);
  return (
    <li class={seat === table.you ? "yours" : undefined} data-forfeited={forfeited}>
      <span class="place">{place}</span>
      <span class="who">
        <Name of={table.seats[seat]} />
        {reason && <small>{reason}</small>}
      </span>
      {score === null ? (
        <Chips amount={chips} />
      ) : (
        <b>
          <span class="visually-hidden">{t.score} </span>
          {signed(score)}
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
