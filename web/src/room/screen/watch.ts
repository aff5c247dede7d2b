// A screen's connections. Nobody is there to press Retry, so one stops only when its link ends.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../../protocol";
import { nudgeWhenOverdue } from "../store/nudge";
import { type Gameplays, Room, type Status } from "../store/room";
import { EMPTY_SLOTS, type RoomSlots } from "../store/slots";
import { RoomSocket } from "../store/socket";

/** What `app/` lends to a screen. */
export interface Kit extends Pick<RoomSlots, "attach" | "Face"> {
  gameplays: Gameplays;
}

/** After a refusal that may pass, such as a full gallery. */
const TRY_AGAIN_MS = 10_000;

export const hasEnded = (status: Status, refusal: Refusal | null): boolean =>
  status === "removed" ||
  status === "expired" ||
  (status === "refused" && refusal?.code === "unknown_screen");

interface Connection {
  status: ReadonlySignal<Status>;
  refusal: ReadonlySignal<Refusal | null>;
}

/** Holds what `open` gives for a `secret`, and runs its undo once the secret or the caller goes. */
export function useConnection<T extends Connection>(
  secret: string | null,
  open: (secret: string) => [connection: T, undo: () => void],
): T | null {
  const current = useSignal<T | null>(null);
  const tries = useSignal(0);
  useLayoutEffect(() => {
    current.value = null;
    if (secret === null) return;
    const [connection, undo] = open(secret);
    const retry = setInterval(() => {
      const status = connection.status.value;
      if (status === "refused" && !hasEnded(status, connection.refusal.value)) tries.value++;
    }, TRY_AGAIN_MS);
    current.value = connection;
    return () => {
      clearInterval(retry);
      undo();
    };
  }, [secret, tries.value]);
  return current.value;
}

export function useWatched(secret: string | null, { gameplays, ...slots }: Kit): Room | null {
  return useConnection(secret, (screen) => {
    const entry = { code: "", invite: null, watch: true, resumes: false, screen };
    const room = new Room(entry, { ...EMPTY_SLOTS, ...slots });
    room.connect(RoomSocket, gameplays);
    const undos = [...slots.attach, nudgeWhenOverdue].map((attach) => attach(room));
    const close = (): void => {
      for (const undo of undos) undo();
      room.close();
    };
    return [room, close];
  });
}
