import type { ComponentType } from "preact";
import type { Event, RoomEvent, Table } from "../protocol";
import type { RoomLink } from "./live";

export type GameEvent = Exclude<Event, RoomEvent>;

/** A table that is held on screen for `ms`, such as a reveal, before play is shown again. */
export interface Scene<T = Table> {
  table: T;
  ms: number;
  /** Part of the scene before it, so the two are skipped together. */
  continues?: boolean;
}

/** All that the room needs from a game. `T` is that game's own form of `Table`. */
export interface Game<T = Table> {
  /** The felt and what is on it. It needs no room, so it also draws old games. */
  Table: ComponentType<{ table: T }>;
  /** A seated player's buttons. They get the scene, if one is showing. */
  Controls: ComponentType<{ table: T; room: RoomLink }>;
  /** The event's line in the chat, which screen readers are told; null for none. */
  describe(event: GameEvent, nameOf: (seat: number) => string): string | null;
  /** What to show on the way from one table to the next, worked out from `next.events`. */
  scenes(previous: T, next: T): Scene<T>[];
  isYourTurn(table: T): boolean;
  /** What a screen reader is told when your turn comes: all that you need in order to decide. */
  summary?(table: T): string;
}

/** The room hands a game only its own tables. */
export function defineGame<T>(game: Game<T>): Game {
  return game as unknown as Game;
}
