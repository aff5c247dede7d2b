// The two checks on a start: a warning for the host, and a countdown when the others are ready.

import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { games } from "../../games";
import type { Table } from "../../protocol";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Countdown } from "../feel/Countdown";
import type { Room } from "../store/room";
import { isHost, people } from "../store/seating";
import { t } from "./texts";

type Props = ComponentProps<typeof Button> & {
  table: Table;
  /** False if pressing it does not start a game yet. */
  starts?: boolean;
  start(): void;
};

/** Asks first if someone is away. */
export function StartButton({ table, start, starts = true, ...button }: Props) {
  const asking = useSignal(false);
  const away = people(table).filter((seat) => !seat.connected);
  const press = (): void => {
    if (starts && away.length > 0) asking.value = true;
    else start();
  };
  const warning = games[table.game].spec.drop_in ? t.awaySitsOut : t.awayLoses;
  return (
    <>
      <Button {...button} onClick={press} />
      {asking.value && (
        <Confirm
          title={away.length > 0 ? t.away(away) : t.allBack}
          warning={away.length > 0 ? warning : ""}
          yes={t.startAnyway}
          no={t.wait}
          onYes={start}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}

/** The host is here, so the wait for them begins again. */
export const sayWait = (room: Room): void => void room.ask({ type: "ready", ready: false });

export function StartsSoon({ room }: { room: Room }) {
  const table = room.table.value;
  if (!table || table.room.starts_in_ms === null) return null;
  return (
    <div class="dock-note">
      <p>
        <span role="status">{isHost(table) ? t.othersReady : t.waitingOnHostAlone}</span>{" "}
        {t.startsIn} <Countdown room={room} ms={table.room.starts_in_ms} />
      </p>
      {isHost(table) && (
        <Button small onClick={() => sayWait(room)}>
          {t.wait}
        </Button>
      )}
    </div>
  );
}
