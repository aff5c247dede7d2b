import { effect, signal, untracked } from "@preact/signals";
import { stored } from "../../lib/storage";
import type { Table } from "../../protocol";
import type { Room } from "../store/room";

/** The invite of a room that was paused for its hidden page. A phone may discard the page meanwhile. */
const pausedRoom = stored("paused-room", "");
/** The table on which the pause was asked for. It cannot say whether the room has paused. */
let askedOn: Table | undefined;

/** Pauses a game alone once each time that the page is hidden, and resumes it on return. */
export function waitWhileHidden(room: Room): () => void {
  const hidden = signal(document.hidden);
  const look = (): void => {
    hidden.value = document.hidden;
  };
  document.addEventListener("visibilitychange", look);
  const stop = effect(() => {
    const [table, away] = [room.table.value, hidden.value];
    if (table?.phase !== "playing" || room.status.value !== "open") return;
    untracked(() => follow(room, table, away));
  });
  return () => {
    document.removeEventListener("visibilitychange", look);
    stop();
  };
}

function follow(room: Room, table: Table, hidden: boolean): void {
  const { invite } = table.room;
  const isOurs = pausedRoom.value === invite;
  if (hidden && !isOurs && !table.paused && table.room.alone) {
    if (!room.send({ type: "pause", paused: true })) return;
    pausedRoom.value = invite;
    askedOn = table;
  } else if (!hidden && isOurs) {
    // A phone's socket may have died unnoticed, so it is asked again until a table shows it running.
    if (table.paused) room.send({ type: "pause", paused: false });
    else if (table !== askedOn) pausedRoom.value = "";
  }
}
