import { useLayoutEffect, useRef } from "preact/hooks";
import type { ServerMessage } from "../protocol";
import type { Room } from "./store/room";

/** Hears the room from the moment a component is on the page. `useEffect` would miss a frame's worth. */
export function useMessages(room: Room, listener: (message: ServerMessage) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => room.subscribe((message) => latest.current(message)), [room]);
}
