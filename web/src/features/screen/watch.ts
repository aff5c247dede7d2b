// A screen's connection to a room. Nobody is there to press Retry, so it only stops when its link ends.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../../protocol";
import { nudgeWhenOverdue } from "../../room/store/nudge";
import { type Gameplays, Room, type Status } from "../../room/store/room";
import type { RoomSlots } from "../../room/store/slots";

/** What `app/` lends to a screen. */
export interface Kit extends Pick<RoomSlots, "attach" | "Face"> {
  gameplays: Gameplays;
}

/** After a refusal that may pass, such as a full gallery. */
export const TRY_AGAIN_MS = 10_000;

const NO_CONTROLS: Omit<RoomSlots, keyof Kit> = {
  toolbar: [],
  banners: [],
  lobby: [],
  scene: [],
  result: [],
  resultMore: [],
  afterDuel: [],
  menu: [],
  evening: [],
  playerMenu: [],
  isSilenced: () => false,
  quietRefusals: [],
};

export const hasEnded = (status: Status, refusal: Refusal | null): boolean =>
  status === "removed" ||
  status === "expired" ||
  (status === "refused" && refusal?.code === "unknown_screen");

/** The room of a screen's `secret`, for as long as the caller is on the page. */
export function useWatched(secret: string | null, { gameplays, ...slots }: Kit): Room | null {
  const current = useSignal<Room | null>(null);
  const tries = useSignal(0);
  useLayoutEffect(() => {
    current.value = null;
    if (secret === null) return;
    const entry = { code: "", invite: null, watch: true, resumes: false, screen: secret };
    const room = new Room(entry, gameplays, { ...NO_CONTROLS, ...slots });
    const undos = [...slots.attach, nudgeWhenOverdue].map((attach) => attach(room));
    const retry = setInterval(() => {
      const status = room.status.value;
      if (status === "refused" && !hasEnded(status, room.refusal.value)) tries.value++;
    }, TRY_AGAIN_MS);
    current.value = room;
    return () => {
      clearInterval(retry);
      for (const undo of undos) undo();
      room.close();
    };
  }, [secret, tries.value]);
  return current.value;
}
