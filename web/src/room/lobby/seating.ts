import { games } from "../../games";
import type { Table } from "../../protocol";

const present = (table: Table): number => table.seats.filter((seat) => !seat.left).length;

export const isHost = (table: Table): boolean =>
  table.you !== null && table.you === table.room.host;

export const freeSeats = (table: Table): number => table.room.settings.max_players - present(table);

export const canStart = (table: Table): boolean =>
  present(table) >= games[table.game].spec.players.min;
