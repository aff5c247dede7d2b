import "./inHand.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { LastRoundLine } from "./LastRoundLine";
import { Practice } from "./Practice";
import { isHurried, Phone } from "./phone";
import { Raised } from "./Raised";
import { t } from "./texts";

/** What a room round one table adds to the usual screen, on which every live card is face down. */
export function InHand({ room, table: settled }: RoomProps) {
  const table = room.shown.value ?? settled;
  const phone = useMemo(() => new Phone(room), [room]);
  useLayoutEffect(() => phone.attach(), [phone]);
  const practising = useSignal(false);
  const isPlaying = table.phase === "playing";
  const stopPractising = (): void => {
    practising.value = false;
  };
  useLayoutEffect(stopPractising, [isPlaying]);

  const practise = async (): Promise<void> => {
    await phone.prepare();
    practising.value = true;
  };
  const raise = async (): Promise<void> => {
    await phone.prepare();
    phone.raise();
  };
  const held = phone.held.value;
  const plays = isPlaying && table.you !== null;
  if (table.phase === "over") return null;
  return (
    <div class="in-hand">
      <LastRoundLine room={room} table={table} />
      {plays && (
        <Button
          kind="primary"
          class="raise-it"
          icon="up"
          disabled={!room.ownCard.value}
          onClick={raise}
        >
          {t.raiseIt}
        </Button>
      )}
      {plays && <Waiting room={room} table={room.table.value ?? table} phone={phone} />}
      {table.member !== null && (
        <Button
          class="practise"
          small={plays}
          kind={plays ? "quiet" : "plain"}
          aria-haspopup="dialog"
          onClick={practise}
        >
          {t.practise}
        </Button>
      )}
      {held && <Raised room={room} table={table} phone={phone} held={held} />}
      {practising.value && <Practice onClose={stopPractising} />}
    </div>
  );
}

/** A swipe that can still be taken back, or the countdown on someone who has wandered off. */
function Waiting({ room, table, phone }: RoomProps & { phone: Phone }) {
  const move = phone.turn.pending.value;
  if (move) {
    return (
      <Button small onClick={() => phone.turn.takeBack()}>
        {t.takeBack(phone.turn.nameOf(table, move))}
      </Button>
    );
  }
  if (isHurried(table)) {
    // Any touch answers, but a screen reader's may be a click alone.
    return (
      <Button small kind="danger" onClick={() => room.venture({ type: "here" })}>
        {t.here}
      </Button>
    );
  }
  const acting = table.seats[table.to_act ?? -1];
  if (!acting || table.to_act === table.you || table.clock || table.hold) return <span />;
  return (
    <Button small onClick={() => room.venture({ type: "hurry", turn: table.turn })}>
      {t.hurry(acting)}
    </Button>
  );
}
