import { games } from "../../games";
import { isMasked } from "../../lib/mask";
import type { RailView, SeatView, Table } from "../../protocol";

export const present = (table: Table): number => table.seats.filter((seat) => !seat.left).length;

export const isHost = (table: Table): boolean =>
  table.you !== null && table.you === table.room.host;

/** The host's page does, and goes on doing so if the room passes to another while it is streamed. */
export const hidesCode = (table: Table): boolean =>
  Boolean(table.room.code_hidden) && (isHost(table) || isMasked());

export const freeSeats = (table: Table): number => table.room.settings.max_players - present(table);

/** The seated people, without bots and leavers. */
export const people = (table: Table): SeatView[] =>
  table.seats.filter((seat) => seat.player !== null && !seat.left);

/** Those at the rail who are there and want a seat, in the order that they get one. */
export const queue = (table: Table): RailView[] =>
  table.room.rail.filter((person) => person.connected && person.wants_seat);

export const canStart = (table: Table): boolean =>
  present(table) >= games[table.game].spec.players.min;
