// What a room lends to a table and its controls, so that neither has to know of a socket.

import type { ReadonlySignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { ClientMessage, SeatView, ServerMessage } from "../protocol";

export interface FaceProps {
  seat: SeatView;
  /** The player's picture, which fills the tile. */
  picture: ComponentChildren;
  /** The card on the forehead, if any. */
  card: ComponentChildren;
}

/** What a table has in a room and lacks in a replay. */
export interface Live {
  /** The amounts being dialled on this turn, by seat. */
  previews: ReadonlySignal<Record<number, number>>;
  /** Whose turn it is, and for how long. */
  clock(): ComponentChildren;
  /** Fills a seat's tile. */
  face(props: FaceProps): ComponentChildren;
  /** What the seat at `index` has just said, and its reaction, for its tile. */
  remarks(index: number): ComponentChildren;
  /** Null on the big screen, where there is nothing to press. */
  openMenu: ((seat: SeatView) => void) | null;
}

export const LiveContext = createContext<Live | null>(null);

/** Null where a table is only being looked at. */
export function useLive(): Live | null {
  return useContext(LiveContext);
}

export type TurnMessage = Extract<ClientMessage, { turn: number }>;

/** All that a game's controls may ask of the room. */
export interface RoomLink {
  /** False while offline, during a scene, and between an action and its answer. */
  canAct: ReadonlySignal<boolean>;
  /** Plays a turn once, however often its button is pressed, and shows it before the answer. */
  act(message: TurnMessage): void;
  /** False when offline. Nothing is kept for later. */
  send(message: ClientMessage): boolean;
  /** As `send`, for what the game may overtake through no fault of the player's: a refusal is not shown. */
  venture(message: ClientMessage): boolean;
  /** Calls `listener` with each message, after the room has taken it in. Returns the undo. */
  subscribe(listener: (message: ServerMessage) => void): () => void;
}

/** Hears the room from the moment a component is on the page. `useEffect` would miss a frame's worth. */
export function useMessages(room: RoomLink, listener: (message: ServerMessage) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => room.subscribe((message) => latest.current(message)), [room]);
}
