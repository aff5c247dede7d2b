// The deal check's places in a room.

import "./fair.css";
import { effect, untracked, useSignal } from "@preact/signals";
import { withOwnCard } from "../../room/store/ownCard";
import type { Room } from "../../room/store/room";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { DealDialog } from "./DealDialog";
import { Mark } from "./Mark";
import { keepSeeded } from "./notes";
import { t } from "./texts";
import { type DealChecks, Witness } from "./witness";

const witnesses = new WeakMap<Room, Witness>();

export function witnessDeals(room: Room, checks: DealChecks): () => void {
  const witness = new Witness(
    () => room.code,
    (message) => room.send(message),
    checks,
  );
  witnesses.set(room, witness);
  const stopMessages = room.subscribe((message) => {
    if (message.type !== "table") return;
    // The card on your forehead is checked like any other.
    const own = room.ownCard.peek();
    witness.see(own ? withOwnCard(message, own) : message);
  });
  const stopStatus = effect(() => {
    if (room.status.value !== "open") witness.disconnected();
    // The player has been told that the room is gone, and its next deal with it.
    if (room.status.value === "expired") untracked(() => keepSeeded(room.code, null));
  });
  return () => {
    stopMessages();
    stopStatus();
  };
}

/** Under a game's result. */
export function DealMark({ room, table }: RoomProps) {
  const verdict = witnesses.get(room)?.verdict.value;
  if (!verdict || verdict.notes.commitment !== table.commitment) return null;
  return <Mark verdict={verdict} />;
}

export function DealAlarm({ room }: RoomProps) {
  const open = useSignal(false);
  const alarm = witnesses.get(room)?.alarm;
  const verdict = alarm?.value;
  if (!alarm || verdict?.kind !== "failed") return null;
  return (
    <>
      <Notice tone="error">
        <p class="deal-alarm">
          <strong>{t.marks.failed}.</strong> {t.faults[verdict.fault]}
        </p>
        <div class="row">
          <Button small kind="danger" onClick={() => (open.value = true)}>
            {t.details}
          </Button>
          <Button small onClick={() => (alarm.value = null)}>
            {t.dismiss}
          </Button>
        </div>
      </Notice>
      {open.value && <DealDialog verdict={verdict} onClose={() => (open.value = false)} />}
    </>
  );
}
