import "./raised.css";
import { useComputed } from "@preact/signals";
import { Name } from "../../i18n/names";
import { Countdown } from "../../room/feel/Countdown";
import type { RoomProps } from "../../room/store/slots";
import { SCREEN_ICON } from "../../room/TopBar";
import { Card } from "../../ui/Card";
import { Icon } from "../../ui/Icon";
import { BigCard } from "./BigCard";
import { TAKE_BACK_MS } from "./blindTurn";
import { Facing } from "./Facing";
import { LastRoundLine } from "./LastRoundLine";
import type { Held, Phone } from "./phone";
import { asRound, priceOf } from "./round";
import { pose } from "./sensor";
import { t } from "./texts";

type Props = RoomProps & { phone: Phone };

/** The phone as the others see it: the countdown, the card, and its back once the round is over. */
export function Raised({ held, ...props }: Props & { held: Held }) {
  const { room, table, phone } = props;
  const hasSensor = useComputed(() => pose.value !== null).value;
  return (
    <Facing
      label={t.raised}
      glows={room.yourTurn.value !== null}
      blind={held.shows === "card"}
      onTouch={() => phone.turn.touch()}
      onGesture={(gesture) => phone.hear(gesture)}
      onClose={() => phone.cover()}
    >
      {held.shows === "count" && (
        <div class="facing-words">
          <h2>{held.count > 0 ? t.toForehead : t.holdUpright}</h2>
          {/* Hollow and gold, so that nobody takes it for a card. */}
          <p class="facing-count" aria-hidden="true">
            {held.count || "↑"}
          </p>
          <Legend hasSensor={hasSensor} />
        </div>
      )}
      {held.shows === "back" && (
        <div class="facing-words">
          <LastRoundLine room={room} table={table} />
          <Card card={null} />
          <h2>{t.tapForNext}</h2>
        </div>
      )}
      {held.shows === "card" && (
        <>
          <Terms {...props} />
          <BigCard card={held.card} twoEnded={!hasSensor} />
          <Stakes {...props} />
        </>
      )}
    </Facing>
  );
}

function Legend({ hasSensor }: { hasSensor: boolean }) {
  const rows = [...t.legend, hasSensor ? t.coverByLowering : t.coverByHolding];
  return (
    <dl class="facing-legend">
      {rows.map(([gesture, meaning]) => (
        <div key={gesture}>
          <dt>{gesture}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Terms({ room, table }: Props) {
  const order = room.gameplays[table.game].onForehead?.order(table);
  return (
    <div class="facing-terms" data-twist={Boolean(order)}>
      {asRound(table).shared.map((card) => (
        <Card key={card} card={card} bold />
      ))}
      <b>{order ?? <Name of={table.seats[table.you ?? -1]} />}</b>
      {table.room.screen?.live && (
        <span role="img" aria-label={t.onScreen}>
          <Icon path={SCREEN_ICON} />
        </span>
      )}
    </div>
  );
}

function Stakes(props: Props) {
  const { room, table } = props;
  const round = asRound(table);
  const own = round.seats[table.you ?? -1];
  const price = own?.folded ? 0 : priceOf(round);
  const clock = room.yourTurn.value !== null && !table.hold && room.table.value?.clock;
  return (
    <div class="facing-stakes" data-folded={own?.folded && !room.stage.scene.value}>
      <Doing {...props} />
      <p class="facing-stack">
        <b>{t.stack(own?.chips ?? 0)}</b>
        {price > 0 && <span>{t.toPay(price)}</span>}
        {clock && <Countdown room={room} ms={clock.remaining_ms} />}
      </p>
    </div>
  );
}

/** The largest line after the card: the dial, the move on its way, or how the round went. */
function Doing({ room, table, phone }: Props) {
  const { legal, seats, you, events } = asRound(table);
  const own = seats[you ?? -1];
  const line = (words: string, kind = "") => <p class={`facing-doing ${kind}`}>{words}</p>;
  const move = phone.turn.pending.value;
  const reveal = room.stage.scene.value && events.find((event) => event.kind === "round_ended");
  if (reveal?.winners.includes(you ?? -1))
    return line(reveal.ending === "tie" ? t.tie : t.wins, "lit");
  if (room.status.value !== "open") return line(t.offline, "long");
  if (table.hold) return line(t.paused, "long");
  if (move) {
    return (
      <p
        key={move}
        class={`facing-doing pending ${move.type}`}
        style={{ "--wait": `${TAKE_BACK_MS}ms` }}
      >
        {phone.turn.nameOf(table, move)}
      </p>
    );
  }
  if (legal) return line(`+${phone.turn.amount(table, legal)}?`, "dial");
  if (own?.folded) return line(t.fold);
  return line(own?.bet ? t.hasBet(own.bet) : t.pot(table.pot), "quiet");
}
