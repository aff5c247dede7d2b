// The deal check's places in a room.

import "./fair.css";
import { effect, useSignal } from "@preact/signals";
import type { Room } from "../../room/store/room";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { DealDialog } from "./DealDialog";
import { t } from "./texts";
import { type DealChecks, Witness } from "./witness";

const SHIELD = "M12 3 4 6v6q0 6 8 9 8-3 8-9V6z";
const SIGNS = { verified: "M8.5 12l2.5 2.5 4.5-5", failed: "M12 8v5M12 16v.01", other: "M9 12h6" };

const witnesses = new WeakMap<Room, Witness>();

export function witnessDeals(room: Room, checks: DealChecks): () => void {
  const witness = new Witness((message) => room.send(message), checks);
  witnesses.set(room, witness);
  const stopMessages = room.subscribe((message) => {
    if (message.type === "table") witness.see(message);
  });
  const stopStatus = effect(() => {
    if (room.status.value !== "open") witness.disconnected();
  });
  return () => {
    stopMessages();
    stopStatus();
  };
}

/** Under a game's result. */
export function DealMark({ room, table }: RoomProps) {
  const open = useSignal(false);
  const verdict = witnesses.get(room)?.verdict.value;
  if (!verdict || verdict.notes.commitment !== table.commitment) return null;
  const { kind } = verdict;
  const sign = kind === "verified" || kind === "failed" ? SIGNS[kind] : SIGNS.other;
  return (
    <>
      <Button kind="quiet" small class={`deal-mark ${kind}`} onClick={() => (open.value = true)}>
        <Icon path={SHIELD + sign} />
        {t.marks[kind]}
      </Button>
      {open.value && <DealDialog verdict={verdict} onClose={() => (open.value = false)} />}
    </>
  );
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
