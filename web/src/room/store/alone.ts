// A game against bots, with nobody else expected: it has no code to share, and it waits for you.

import { stored } from "../../lib/storage";
import type { Table } from "../../protocol";
import { people } from "./seating";

/** The invite of the room that was last made to play a bot in. */
export const aloneRoom = stored("alone-room", "");

/** The lobby of such a room is where it becomes an ordinary one. */
export function isAlone(table: Table): boolean {
  if (table.challenge) return true;
  const hasCompany = people(table).length > 1 || table.room.rail.length > 0;
  return aloneRoom.value === table.room.invite && table.phase !== "lobby" && !hasCompany;
}
