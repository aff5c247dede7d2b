import "./seat.css";
import "./portrait.css";
import "./plate.css";
import type { Signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { bare, Name } from "../i18n/names";
import { signed } from "../lib/numbers";
import type { SeatView, Table } from "../protocol";
import { Avatar, pictureOf } from "../ui/Avatar";
import { Chips } from "../ui/Chips";
import { Icon } from "../ui/Icon";
import { Face, type Mood } from "./Face";
import { useLive } from "./live";
import { t } from "./texts";

/** The member whose tile is enlarged. A seat that has no more room to take is given no signal. */
export const Enlarged = createContext<Signal<number | null> | null>(null);

interface Props {
  table: Table;
  index: number;
  /** Worn on the forehead. */
  card?: ComponentChildren;
  /** Lies across the top of the tile. */
  hands?: ComponentChildren;
  /** Being waited for. By default, the seat to act. */
  active?: boolean;
  /** Out of the round. */
  dimmed?: boolean;
  winner?: boolean;
  /** For a drawn face. Without one it is a still picture. */
  mood?: Mood;
  /** A word such as "Fold". */
  status?: string | null | undefined;
  /** In a game that is won by score. */
  score?: number | null | undefined;
  /** Its chips say nothing: the score decided, or it has not played. */
  stackless?: boolean;
  /** In the standings of a finished game. */
  place?: number | undefined;
  /** What the seat has put forward, at the end of its plate. */
  children?: ComponentChildren;
}

/** A tile of any shape: a face, its card, and a plate along the bottom with everything else. */
export function Seat(props: Props) {
  const { table, index, card, hands, dimmed, winner } = props;
  const live = useLive();
  const enlarged = useContext(Enlarged);
  const seat = table.seats[index];
  if (!seat) return null;
  const you = index === table.you;
  // The ladder moves its own characters.
  const mood = live && table.challenge && !you ? undefined : props.mood;
  const active = props.active ?? table.to_act === index;
  const absence = seat.bot ? null : seat.left ? t.left : seat.connected ? null : t.away;
  const flags = { you, active, winner, dimmed: dimmed || absence };
  const classes = Object.entries(flags).flatMap(([name, on]) => (on ? [name] : []));
  const picture = (
    <div class="seat-picture" style={{ borderImageSource: `url("${pictureOf(seat.avatar)}")` }}>
      <div class="portrait">
        {mood ? <Face src={seat.avatar} mood={mood} /> : <Avatar src={seat.avatar} />}
      </div>
    </div>
  );
  const worn = card && <div class="seat-card">{card}</div>;
  const label = seat.program ? t.program : null;
  const plate = <Plate {...props} seat={seat} status={absence ?? props.status ?? label} />;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      class={`seat ${classes.join(" ")}`}
      role="group"
      aria-label={bare(you ? t.you(seat) : seat)}
    >
      <div class="seat-tile">
        {live ? (
          live.face({ seat, picture, card: worn })
        ) : (
          <>
            {picture}
            <div class="portrait">{worn}</div>
          </>
        )}
        {hands && <div class="seat-hands">{hands}</div>}
        {live?.openMenu && !you ? (
          <button
            type="button"
            class="seat-plate"
            aria-haspopup="dialog"
            onClick={() => live.openMenu?.(seat)}
          >
            {plate}
          </button>
        ) : (
          <div class="seat-plate">{plate}</div>
        )}
        {enlarged && (
          <button
            type="button"
            class="seat-enlarge"
            aria-label={t.enlarge}
            aria-pressed={enlarged.value === seat.member}
            onClick={() => (enlarged.value = enlarged.value === seat.member ? null : seat.member)}
          />
        )}
        {live?.remarks(index)}
      </div>
    </div>
  );
}

function Plate(props: Props & { seat: SeatView }) {
  const { table, index, seat, status, score, stackless, place, children } = props;
  return (
    <>
      <span class="seat-who">
        {place !== undefined && (
          <span class="seat-place" role="img" aria-label={t.place(place)}>
            {place}
          </span>
        )}
        {table.room.host === index && table.phase !== "playing" && !table.challenge && (
          <span role="img" aria-label={t.host} title={t.host}>
            <Icon name="host" />
          </span>
        )}
        {seat.bot && seat.player && <Icon name="bot" />}
        {seat.program && (
          <span role="img" aria-label={t.program} title={t.program}>
            <Icon name="bot" />
          </span>
        )}
        <Name class="seat-name" of={seat} />{" "}
        {status && (
          <span key={status} class="seat-status">
            {status}
          </span>
        )}
      </span>{" "}
      {table.phase !== "lobby" && (
        <span class="seat-money">
          {!stackless && (
            <span class="seat-stack">
              <span class="visually-hidden">{t.stack} </span>
              <Chips amount={seat.chips} />
            </span>
          )}
          {typeof score === "number" && (
            <span class="seat-score" data-sign={Math.sign(score)} title={t.score}>
              <span class="visually-hidden"> {t.score} </span>
              {signed(score)}
            </span>
          )}{" "}
          <span class="seat-front">{children}</span>
        </span>
      )}
    </>
  );
}
