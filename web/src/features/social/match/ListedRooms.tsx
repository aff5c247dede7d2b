import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { RoomSummary } from "../../../protocol";
import { lazy } from "../../../ui/lazy";
import { sought } from "../links";
import { openHallSocket } from "./hallSocket";

const Listings = lazy(async () => (await import("./Listings")).Listings);

export function ListedRooms() {
  const rooms = useSignal<RoomSummary[]>([]);
  useEffect(() => watchHall((latest) => (rooms.value = latest)), [rooms]);
  if (rooms.value.length === 0) return null;
  return <Listings rooms={rooms.value} />;
}

/** Listens only while the page is in view, so that a forgotten tab costs the operator nothing. */
function watchHall(show: (rooms: RoomSummary[]) => void): () => void {
  let close: (() => void) | undefined;
  const follow = (): void => {
    close?.();
    if (document.hidden) return;
    close = openHallSocket("/api/hall/socket", {
      message(message) {
        if (message.type !== "hall") return;
        show(message.rooms);
        sought.value = message.sought;
      },
    });
  };
  follow();
  document.addEventListener("visibilitychange", follow);
  return () => {
    document.removeEventListener("visibilitychange", follow);
    close?.();
    sought.value = [];
  };
}
